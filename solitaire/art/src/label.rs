//! Keeps a card from a player's deck readable when a long column covers its index.
//!
//! Most decks print the suit under the rank, which takes more room than a column has. So the deck's
//! own pip is repeated at the top right, and its rank at the left if it is not there. Where its index is too small or cannot be found, ours is
//! printed over it.

use glam::{UVec2, Vec2};
use parlour_dark::Face;

use crate::bitmap::Bitmap;
use crate::deck::drawn::DrawnDeck;
use crate::deck::part::DeckPart;
use crate::faces::index;
use crate::style::{Indices, Style};
use crate::svg::Drawing;

/// The paper between a repeated mark and the card's edge, in card widths.
const INSET: f32 = 0.045;
/// The heights that a repeated pip may have, in the same units.
const PIP_HEIGHTS: [f32; 2] = [0.15, 0.2];

/// The card with no margin, or nothing if the deck lacks it.
pub(crate) fn labelled(deck: &DrawnDeck, face: Face, style: Style, size: UVec2) -> Option<Bitmap> {
    let part = DeckPart::of(face);
    let mut card = deck.part(part)?;
    let (Some(places), DeckPart::Card(_, suit), Indices::Standard) =
        (deck.index_places(), part, style.indices)
    else {
        let mut card = card.resized(size);
        let blank = Drawing::from_top(size, deck.shape());
        card.overlay(&index::label(blank, face, style, paper_of(&card)).render_bare(), UVec2::ZERO);
        return Some(card);
    };
    let width = card.size.x as f32;
    let inset = (INSET * width) as u32;
    if let Some(rank) = places.rank_on_the_right.filter(|_| !places.rank.is_on_the_left()) {
        card.overlay(&rank.of(&card), UVec2::new(inset, rank.on(&card).0.y));
    }
    if let Some(patch) = places.suit {
        let pip = patch.of(&deck.part(DeckPart::Card(2, suit))?);
        if let Some((corner, size)) = places.rank_on_the_right.map(|rank| rank.on(&card)) {
            // The card's own edge may be as near as that.
            let (corner, end) = (corner.with_y(corner.y.max(inset * 2 / 3)), corner + size);
            let size = end.with_x(end.x.min(card.size.x - inset * 2 / 3)).saturating_sub(corner);
            let paper = pip.pixel(UVec2::ZERO);
            card.overlay(&Bitmap::from_fn(size.max(UVec2::ONE), |_| paper), corner);
        }
        let height = (pip.size.y as f32).clamp(PIP_HEIGHTS[0] * width, PIP_HEIGHTS[1] * width);
        let pip = pip.resized(Vec2::new(height / pip.proportions(), height).ceil().as_uvec2());
        card.overlay(&pip, UVec2::new(card.size.x.saturating_sub(inset + pip.size.x), inset));
    }
    Some(card.resized(size))
}

/// The colour of a card's paper, if that is pale enough to print on.
fn paper_of(card: &Bitmap) -> [u8; 3] {
    let row = card.size.y / 12;
    let mut pixels: Vec<_> = (0..card.size.x).map(|x| card.pixel(UVec2::new(x, row))).collect();
    pixels.sort_by_key(|pixel| pixel[1]);
    match pixels[pixels.len() * 3 / 4] {
        [red, green @ 200..=255, blue, _] => [red, green, blue],
        _ => [0xfe, 0xfd, 0xf9],
    }
}
