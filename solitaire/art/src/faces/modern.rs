//! The Modern design: the whole card in its suit's colour, and flat shapes.

use parlour_dark::{Face, Suit};

use super::index::{self, pip};
use super::inks::Hue;
use super::subject::Subject;
use crate::assets;
use crate::style::{Indices, Style};
use crate::svg::Drawing;

pub fn front(mut drawing: Drawing, face: Face, style: Style) -> Drawing {
    let hue = Hue::of(face, style);
    let [ground, light, deep] = match hue {
        Hue::Red => ["#d42a3c", "#e84a55", "#971a33"],
        Hue::Orange => ["#dd6a00", "#f08a24", "#a04300"],
        Hue::Black => ["#262a40", "#4c5478", "#12141f"],
        Hue::Blue => ["#1a5cc8", "#3b7fe4", "#103a86"],
        Hue::Purple => ["#6f33a8", "#8c52c6", "#471c74"],
    };
    let (ground, ink) =
        if style.high_contrast { (hue.ink(style), "#fff") } else { (ground, "#fff6e6") };
    drawing.add(assets::MODERN_SIGNS);
    index::define_pip(&mut drawing, face);
    drawing.add(format!(
        r#"<style>{} .ground{{fill:{ground}}} .light{{fill:{light}}} .deep{{fill:{deep}}}
            .ink{{fill:{ink}}} .rank{{stroke:{ink}}} .knocked-out{{stroke:{ground}}}</style>
           <clipPath id="card">"#,
        assets::MODERN_PAINTS
    ));
    drawing.add_shape(2.0, "");
    drawing.add(r#"</clipPath><g clip-path="url(#card)">"#);
    drawing.add_shape(0.0, r#"class="ground""#);
    let rank = face.rank().map_or_else(|| "joker".to_owned(), |rank| rank.to_string());
    let middle = match (Subject::of(face), style.indices) {
        (Subject::Court(_, id), _) => figure(&id, style),
        (Subject::Joker, _) => figure("joker", style),
        (Subject::Ace(_), Indices::Standard) => echoes(style) + &ace(),
        (Subject::Pips(_), Indices::Standard) => echoes(style) + &numbered_pip(&rank, face),
        _ => index::large_pip(style),
    };
    drawing.add(middle + "</g>");
    // A pale edge parts one card from the next, and all of them from a cloth of their own colour.
    let edge = if style.high_contrast { 5.0 } else { 3.2 };
    drawing.add_shape(edge, &format!(r#"fill="none" stroke="{ink}""#));
    let glyph = format!(r##"<use href="#rank-{rank}" class="rank" transform="scale(.92)"/>"##);
    index::corners(&mut drawing, face, &glyph, style);
    drawing
}

fn layer(class: &str, scale: f32, opacity: f32) -> String {
    format!(
        r##"<use href="#pip" class="{class}" fill-opacity="{opacity}" transform="scale({scale})"/>"##
    )
}

/// The pip again and again, larger and fainter, out to the card's edge.
fn echoes(style: Style) -> String {
    let echo = |scale| layer("deep", scale, 0.26);
    if style.high_contrast { String::new() } else { [3.5, 2.9, 2.3].map(echo).concat() }
}

fn numbered_pip(rank: &str, face: Face) -> String {
    // Each is widest at another height.
    let y = match face.suit() {
        Some(Suit::Hearts) => -8,
        Some(Suit::Clubs | Suit::Spades) => 4,
        _ => 0,
    };
    let pip = pip(0.0, 0.0, 172.0, false);
    format!(
        r##"{pip}<use href="#rank-{rank}" class="rank knocked-out" transform="translate(0 {y}) scale(1.34)"/>"##
    )
}

fn ace() -> String {
    let layers = [("ink", 1.72), ("ground", 0.84), ("gold", 0.5)];
    layers.map(|(class, scale)| layer(class, scale, 1.0)).concat()
}

fn figure(id: &str, style: Style) -> String {
    // Large indices take the place of its crown.
    let (y, scale) = match style.indices {
        Indices::Standard => (0.0, 1.0),
        Indices::LargeAbove => (72.0, 1.0),
        Indices::LargeInCorners => (30.0, 0.72),
    };
    format!(
        r##"{}<g transform="translate(0 {y}) scale({scale})"><circle class="light" cy="-14" r="106"/><use href="#{id}"/></g>"##,
        assets::MODERN_COURTS
    )
}
