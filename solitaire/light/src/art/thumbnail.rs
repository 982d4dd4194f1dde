//! A small picture of a table, for choosing a game.

use bevy::math::{Rect, UVec2, Vec2};
use parlour_dark::{Card, Position};
use resvg::tiny_skia::Transform;

use super::bitmap::Bitmap;
use super::style::{Felt, Style};
use super::svg;
use crate::layout::{Layout, Place, Viewport};

/// The table is fitted this many times larger, since whole pixels would coarsen so small a one.
const FINENESS: f32 = 8.0;

/// Draws a position on its cloth, with each card reduced to its suit.
pub fn thumbnail(layout: &Layout, position: &Position, felt: Felt, size: UVec2) -> Bitmap {
    let size = size.max(UVec2::ONE);
    let cloth = size.as_vec2() * FINENESS;
    let area = Rect::from_corners(Vec2::ZERO, cloth).inflate(-0.03 * cloth.min_element());
    let table = layout.fit(Viewport::new(area));
    let scale = table.card_size().x as f32 / svg::CARD.x;
    let [red, green, blue] = felt.colour();

    let mut markup = format!(
        r#"{}<defs><rect id="card" x="-125" y="-175" width="250" height="350" rx="26" stroke-width="12"/></defs>
           <rect width="{}" height="{}" fill="rgb({red},{green},{blue})"/>"#,
        svg::SUITS,
        cloth.x,
        cloth.y
    );
    let mut draw = |Place { centre: Vec2 { x, y }, degrees }: Place, picture: &str| {
        markup += &format!(
            r#"<g transform="translate({x} {y}) rotate({degrees}) scale({scale})">{picture}</g>"#
        );
    };
    for pile in table.piles() {
        let cards = position.pile(pile);
        if cards.is_empty() && table.has_placeholder(pile) {
            draw(table.base(pile), SPACE);
        }
        for (card, place) in table.exposed(pile, cards) {
            draw(place, &miniature(card, cards.last() == Some(&card)));
        }
    }
    svg::rasterise(&markup, size, Transform::from_scale(FINENESS.recip(), FINENESS.recip()))
}

const SPACE: &str =
    r##"<use href="#card" fill-opacity=".15" stroke="#fff" stroke-opacity=".35"/>"##;

fn miniature(card: Card, on_top: bool) -> String {
    if !card.is_face_up() {
        return r##"<use href="#card" fill="#2f5cb8" stroke="#dfe6f5"/>"##.to_owned();
    }
    let paper = r##"<use href="#card" fill="#fefdf9" stroke="#77756f"/>"##;
    match card.face().suit().filter(|_| on_top) {
        Some(suit) => {
            let (shape, ink) = (suit.name(), Style::default().palette(suit).ink);
            format!(r##"{paper}<use href="#{shape}" fill="{ink}" transform="scale(1.6)"/>"##)
        }
        None => paper.to_owned(),
    }
}
