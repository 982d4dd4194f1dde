//! The Traditional design: small indices, large pips, and courts like woodcuts.

use parlour_dark::{Face, Suit};

use super::index::{self, pip};
use super::inks::Hue;
use super::subject::Subject;
use super::trims;
use crate::assets;
use crate::style::{Indices, Style};
use crate::svg::Drawing;

/// How far a figure reaches above its waist, which is where its frame is.
const FIGURE: f32 = 150.0;

pub fn front(mut drawing: Drawing, face: Face, style: Style) -> Drawing {
    drawing.add_paper("#fdfaf0", style);
    drawing.add(assets::SUITS);
    drawing.add(paints(face, style));
    index::define_pip(&mut drawing, face);
    let subject = Subject::of(face);
    let figures = match subject {
        Subject::Court(rank, _) => Some(assets::TRADITIONAL_COURTS[usize::from(rank - 11)]),
        Subject::Joker => Some(assets::TRADITIONAL_JOKER),
        _ => None,
    };
    for parts in figures.into_iter().flat_map(|it| [assets::TRADITIONAL_HEADS, it]) {
        drawing.add(trims::expand(parts));
    }
    drawing.add(match (style.indices, subject) {
        (Indices::Standard, Subject::Ace(suit)) => ace(suit, Hue::of(face, style).ink(style)),
        (Indices::Standard, Subject::Pips(rank)) => {
            index::pips(rank, 52.0, 112.0, if rank < 9 { 63.0 } else { 57.0 })
        }
        (Indices::Standard, Subject::Court(_, id)) => court(&id),
        (Indices::Standard, Subject::Joker) => r##"<use href="#joker" class="figure"/>"##.into(),
        (_, Subject::Ace(_) | Subject::Pips(_)) => index::large_pip(style),
        (_, Subject::Court(_, id)) => index::portrait(&id, FIGURE, style),
        (_, Subject::Joker) => index::portrait("joker", FIGURE, style),
    });
    match style.indices {
        Indices::Standard => corners(&mut drawing, face, style),
        _ => index::corners(&mut drawing, face, &index::rank(face), style),
    }
    drawing
}

/// A robe is mostly of its suit's colour.
fn paints(face: Face, style: Style) -> String {
    let hue = Hue::of(face, style);
    let (main, second) = match hue {
        Hue::Red => ("#cb2131", "#274b9f"),
        Hue::Orange => ("#e8730c", "#7c2a1c"),
        Hue::Black if style.four_colours => ("#2b2b3a", "#cb2131"),
        Hue::Black => ("#274b9f", "#cb2131"),
        Hue::Blue => ("#1f5cc0", "#5b9bd8"),
        Hue::Purple => ("#7a3bb0", "#1f9187"),
    };
    format!(
        "<style>{} .ink{{fill:{}}} .main{{fill:{main}}} .second{{fill:{second}}} .panel{{fill:none}}
            .main-line{{stroke:{main}}} .second-line{{stroke:{second}}}</style>",
        assets::TRADITIONAL_PAINTS,
        hue.ink(style)
    )
}

/// A rank over a suit in every corner, within the strip that a fan leaves in view.
fn corners(drawing: &mut Drawing, face: Face, style: Style) {
    // A small card cannot spare the pixels.
    let size = if style.high_contrast || drawing.pixel() > 2.5 { 0.66 } else { 0.58 };
    let (rank, opacity) = (index::rank(face), index::opacity(face));
    let suit = pip(0.0, 17.0, 42.0 * size, false);
    for (x, y) in [(-105, -137), (105, -137), (-105, 137), (105, 137)] {
        let turn = if y > 0 && !style.upright_corners { 180 } else { 0 };
        drawing.add(format!(
            r#"<g opacity="{opacity}" transform="translate({x} {y}) rotate({turn})"><g class="ink" transform="translate(0 -15) scale({} {size})">{rank}</g>{suit}</g>"#,
            size * 0.9
        ));
    }
}

fn ace(suit: Suit, ink: &str) -> String {
    // By custom the Ace of Spades is the largest.
    let scale = if suit == Suit::Spades { 1.0 } else { 0.78 };
    format!(
        r##"{}<g transform="scale({scale})"><use href="#rosette" color="{ink}"/>{}</g>"##,
        assets::TRADITIONAL_ACES,
        pip(0.0, if suit == Suit::Hearts { 5.0 } else { -2.0 }, 98.0, false)
    )
}

fn court(id: &str) -> String {
    format!(
        r##"<use href="#{id}" class="figure"/>{}{}
            <rect x="-86" y="-150" width="172" height="300" class="line" stroke-width="1.4"/>"##,
        pip(-59.0, -120.0, 46.0, false),
        pip(59.0, 120.0, 46.0, true)
    )
}
