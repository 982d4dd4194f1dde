//! The two sides of a card.

use bevy::math::UVec2;
use parlour_dark::{Colour, Face, Suit};

use super::style::{Indices, MOTLEY, Style, SuitColours};
use super::svg::{self, Drawing};

/// How strongly a resolved joker prints the rank that it stands for.
const FADED: f32 = 0.62;

pub(super) fn back(style: Style, card: UVec2) -> Drawing {
    let mut drawing = paper(style, card);
    drawing.add(svg::BACKS);
    drawing.add(format!(r##"<use href="#{}"/>"##, style.back.name().to_lowercase()));
    drawing
}

pub(super) fn front(face: Face, style: Style, card: UVec2) -> Drawing {
    let mut drawing = paper(style, card);
    drawing.add(svg::SUITS);
    let (Some(rank), Some(suit)) = (face.rank(), face.suit()) else {
        joker(&mut drawing, face, style);
        return drawing;
    };
    let palette = style.palette(suit);
    define_pip(&mut drawing, suit.name(), palette);
    let title = ["jack", "queen", "king"].get(usize::from(rank).wrapping_sub(11));
    match (style.indices, title) {
        (Indices::Standard, Some(title)) => court(&mut drawing, title, suit),
        (Indices::Standard, None) if rank == 1 => ace(&mut drawing, suit),
        (Indices::Standard, None) => pips(&mut drawing, rank),
        (_, Some(title)) => portrait(&mut drawing, &format!("{title}-{}", suit.name()), style),
        (Indices::LargeAbove, None) => drawing.add(pip(0.0, 52.0, 190.0, false)),
        (Indices::LargeInCorners, None) => drawing.add(pip(0.0, 0.0, 126.0, false)),
    }
    corners(&mut drawing, &svg::rank_text(rank), 1.0, style);
    drawing
}

fn paper(style: Style, card: UVec2) -> Drawing {
    let mut drawing = Drawing::new(card);
    match style.high_contrast {
        true => drawing.add_shape(4.0, r##"fill="#fff" stroke="#000""##),
        false => drawing.add_shape(1.2, r##"fill="#fefdf9" stroke="#8f8c86""##),
    }
    drawing
}

/// Binds `#pip` and the classes that the drawings leave to the suit.
fn define_pip(drawing: &mut Drawing, shape: &str, palette: SuitColours) {
    let SuitColours { ink, main, deep, second, panel, .. } = palette;
    drawing.add(format!(
        r##"<style>{} .ink{{fill:{ink}}} .main{{fill:{main}}} .deep{{fill:{deep}}}
            .second{{fill:{second}}} .panel{{fill:{panel}}}</style>
            <defs><use id="pip" href="#{shape}"/></defs>"##,
        svg::PAINTS
    ));
}

fn pip(x: f32, y: f32, height: f32, upside_down: bool) -> String {
    let scale = if upside_down { -height } else { height } / 100.0;
    format!(r##"<use href="#pip" class="ink" transform="translate({x} {y}) scale({scale})"/>"##)
}

/// Ranks and suits alternate round the corners, so that a strip along any edge shows one of each.
fn corners(drawing: &mut Drawing, rank: &str, opacity: f32, style: Style) {
    // The middle of a corner's rank and of its suit, from the middle of the card, and their sizes.
    let (rank_x, pip_x, y, rank_scale, pip_height) = match style.indices {
        Indices::Standard => (90.0, 90.0, 139.0, 1.0, 47.0),
        _ => (if rank.contains(">10<") { 62.0 } else { 74.0 }, 74.0, 127.0, 1.5, 80.0),
    };
    let sides = if style.indices == Indices::LargeAbove { &[1.0][..] } else { &[1.0, -1.0] };
    for &side in sides {
        let y = y * side;
        let upside_down = side < 0.0 && !style.upright_corners;
        let turn = if upside_down { 180 } else { 0 };
        drawing.add(format!(
            r#"<g fill-opacity="{opacity}"><g class="ink" transform="translate({} {}) rotate({turn}) scale({rank_scale})">{rank}</g>{}</g>"#,
            -rank_x * side,
            -y,
            pip(pip_x * side, -y, pip_height, upside_down),
        ));
    }
}

fn pips(drawing: &mut Drawing, rank: u8) {
    const COLUMN: f32 = 50.0;
    const END: f32 = 81.0;
    let (sides, middle): (&[f32], &[f32]) = match rank {
        2 => (&[], &[-0.8, 0.8]),
        3 => (&[], &[-0.88, 0.0, 0.88]),
        4 => (&[-0.85, 0.85], &[]),
        5 => (&[-0.85, 0.85], &[0.0]),
        6 => (&[-0.92, 0.0, 0.92], &[]),
        7 => (&[-0.94, 0.0, 0.94], &[-0.47]),
        8 => (&[-0.94, 0.0, 0.94], &[-0.47, 0.47]),
        9 => (&[-1.0, -0.333, 0.333, 1.0], &[0.0]),
        _ => (&[-1.0, -0.333, 0.333, 1.0], &[-0.667, 0.667]),
    };
    let height = match rank {
        2 => 74.0,
        3..=5 => 65.0,
        6 => 60.0,
        7 | 8 => 55.0,
        _ => 50.0,
    };
    for (x, rows) in [(-COLUMN, sides), (0.0, middle), (COLUMN, sides)] {
        for row in rows {
            drawing.add(pip(x, row * END, height, *row > 0.0));
        }
    }
}

fn ace(drawing: &mut Drawing, suit: Suit) {
    drawing.add(r##"<use href="#wreath"/>"##);
    drawing.add(pip(0.0, -6.0, 136.0, false));
    drawing.add(format!(r##"<use href="#{}-inlay" y="-6"/>"##, suit.name()));
}

fn court(drawing: &mut Drawing, title: &str, suit: Suit) {
    let figure = format!("#{title}-{}", suit.name());
    figures(
        drawing,
        &format!(
            r##"<use href="{figure}"/><use href="{figure}" transform="scale(-1)"/><use href="#sash"/>"##
        ),
    );
}

fn figures(drawing: &mut Drawing, markup: &str) {
    svg::FIGURES.iter().for_each(|parts| drawing.add(parts));
    drawing.add(format!(r##"<use href="#panel" class="panel"/><g class="figure">{markup}</g>"##));
}

/// The head and shoulders of a figure, in what the large indices leave of the card.
fn portrait(drawing: &mut Drawing, figure: &str, style: Style) {
    // The panel's top and height, and the figure's scale. Its head starts 166 units above its waist.
    let (top, height, scale) = match style.indices {
        Indices::LargeAbove => (-76.0, 238.0, 1.42),
        _ => (-80.0, 160.0, 0.95),
    };
    svg::FIGURES.iter().for_each(|parts| drawing.add(parts));
    let frame = format!(r#"x="-112" y="{top}" width="224" height="{height}" rx="12""#);
    drawing.add(format!(
        r##"<clipPath id="frame"><rect {frame}/></clipPath><rect {frame} class="panel"/>
            <g clip-path="url(#frame)"><g class="figure" transform="translate(0 {}) scale({scale})"><use href="#{figure}"/></g></g>"##,
        top + 168.0 * scale
    ));
}

fn joker(drawing: &mut Drawing, face: Face, style: Style) {
    let palette = match face.colour() {
        None => MOTLEY,
        Some(Colour::Red) => style.palette(Suit::Hearts),
        Some(Colour::Black) => style.palette(Suit::Spades),
    };
    define_pip(drawing, "star", palette);
    match style.indices {
        Indices::Standard => figures(drawing, r##"<use href="#joker"/>"##),
        _ => portrait(drawing, "joker", style),
    }
    match face.rank() {
        Some(rank) => corners(drawing, &svg::rank_text(rank), FADED, style),
        None => corners(drawing, r##"<use href="#cap"/>"##, 1.0, style),
    }
}
