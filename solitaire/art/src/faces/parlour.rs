//! The Parlour design: large indices, and painted courts.

use parlour_dark::{Face, Suit};

use super::index::{self, pip};
use super::inks::Hue;
use super::subject::Subject;
use crate::assets;
use crate::style::{Indices, Style};
use crate::svg::Drawing;

/// How far a figure reaches above its waist.
const FIGURE: f32 = 168.0;

pub fn front(mut drawing: Drawing, face: Face, style: Style) -> Drawing {
    drawing.add_paper("#fefdf9", style);
    drawing.add(assets::SUITS);
    drawing.add(paints(face, style));
    index::define_pip(&mut drawing, face);
    let subject = Subject::of(face);
    if matches!(subject, Subject::Court(..) | Subject::Joker) {
        assets::PARLOUR_FIGURES.iter().for_each(|parts| drawing.add(parts));
    }
    drawing.add(match (style.indices, subject) {
        (Indices::Standard, Subject::Ace(suit)) => ace(suit),
        (Indices::Standard, Subject::Pips(rank)) => pips(rank),
        (Indices::Standard, Subject::Court(_, id)) => on_panel(&format!(
            r##"<use href="#{id}"/><use href="#{id}" transform="scale(-1)"/><use href="#sash"/>"##
        )),
        (Indices::Standard, Subject::Joker) => on_panel(r##"<use href="#joker"/>"##),
        (_, Subject::Ace(_) | Subject::Pips(_)) => index::large_pip(style),
        (_, Subject::Court(_, id)) => index::portrait(&id, FIGURE, style),
        (_, Subject::Joker) => index::portrait("joker", FIGURE, style),
    });
    index::corners(&mut drawing, face, &index::rank(face), style);
    drawing
}

/// Binds the classes that the drawings leave to the suit.
fn paints(face: Face, style: Style) -> String {
    let hue = Hue::of(face, style);
    let [main, deep, second, panel] = match (hue, face.suit()) {
        (Hue::Red, Some(Suit::Diamonds)) => ["#d9452f", "#8c1a2c", "#7a2338", "#fbe9e0"],
        (Hue::Red, _) => ["#cf2f3c", "#8c1a2c", "#5b2a5e", "#fbe9e0"],
        (Hue::Black, Some(Suit::Clubs)) => ["#27565e", "#17323c", "#5d929c", "#e7ebf2"],
        (Hue::Black, _) => ["#3a4466", "#20243c", "#6d86b8", "#e7ebf2"],
        (Hue::Orange, _) => ["#ea7d1e", "#a8480e", "#8c2a22", "#fdeed6"],
        (Hue::Blue, _) => ["#2c68c8", "#193c80", "#5b9bd8", "#e2edfb"],
        (Hue::Purple, _) => ["#7a3bb0", "#4c2173", "#1f9187", "#f3ecf8"],
    };
    let (ink, panel) = (hue.ink(style), if style.high_contrast { "#fff" } else { panel });
    format!(
        "<style>{} .ink{{fill:{ink}}} .main{{fill:{main}}} .deep{{fill:{deep}}}
            .second{{fill:{second}}} .panel{{fill:{panel}}}</style>",
        assets::PARLOUR_PAINTS
    )
}

/// The fewer they are, the larger.
fn pips(rank: u8) -> String {
    let (end, height) = match rank {
        2 => (65.0, 74.0),
        3..=5 => (70.0, 65.0),
        6 => (75.0, 60.0),
        7 | 8 => (76.0, 55.0),
        _ => (81.0, 50.0),
    };
    index::pips(rank, 50.0, end, height)
}

fn ace(suit: Suit) -> String {
    let (pip, suit) = (pip(0.0, -6.0, 136.0, false), suit.name());
    format!(r##"<use href="#wreath"/>{pip}<use href="#{suit}-inlay" y="-6"/>"##)
}

fn on_panel(figure: &str) -> String {
    format!(r##"<use href="#panel" class="panel"/><g class="figure">{figure}</g>"##)
}
