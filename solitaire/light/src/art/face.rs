//! The two sides of a card.

use bevy::math::UVec2;
use parlour_dark::{Colour, Face, Suit};

use super::Style;
use super::style::{MOTLEY, Palette};
use super::svg::{self, Drawing};

/// How far the middle of a corner's index lies from the middle of the card.
const CORNER_X: f32 = 90.0;
const CORNER_Y: f32 = 139.0;
/// Cards narrower than this many pixels get larger indices.
const SMALL_CARD: f32 = 64.0;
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
    match rank {
        1 => ace(&mut drawing, suit),
        11 => court(&mut drawing, "jack", suit),
        12 => court(&mut drawing, "queen", suit),
        13 => court(&mut drawing, "king", suit),
        _ => pips(&mut drawing, rank),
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
fn define_pip(drawing: &mut Drawing, shape: &str, palette: Palette) {
    let Palette { ink, main, deep, second, panel, .. } = palette;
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
    let small = drawing.pixel() > svg::CARD.x / SMALL_CARD;
    let (rank_scale, pip_height) = if small { (1.14, 60.0) } else { (1.0, 47.0) };
    for side in [1.0, -1.0] {
        let (x, y) = (CORNER_X * side, CORNER_Y * side);
        let upside_down = side < 0.0 && !style.upright_corners;
        let turn = if upside_down { 180 } else { 0 };
        drawing.add(format!(
            r#"<g fill-opacity="{opacity}"><g class="ink" transform="translate({} {}) rotate({turn}) scale({rank_scale})">{rank}</g>{}</g>"#,
            -x,
            -y,
            pip(x, -y, pip_height, upside_down),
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

fn joker(drawing: &mut Drawing, face: Face, style: Style) {
    let palette = match face.colour() {
        None => MOTLEY,
        Some(Colour::Red) => style.palette(Suit::Hearts),
        Some(Colour::Black) => style.palette(Suit::Spades),
    };
    define_pip(drawing, "star", palette);
    figures(drawing, r##"<use href="#joker"/>"##);
    match face.rank() {
        Some(rank) => corners(drawing, &svg::rank_text(rank), FADED, style),
        None => corners(drawing, r##"<use href="#cap"/>"##, 1.0, style),
    }
}
