//! All that is drawn in the shape of a card.

use bevy::math::UVec2;
use parlour_dark::Face;

use super::bitmap::Bitmap;
use super::face;
use super::halo::Halo;
use super::placeholder::{self, Placeholder};
use super::style::Style;

/// Something of a card's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// A card that lies face up.
    Face(Face),
    /// A card that lies face down.
    Back,
    /// The mark on the cloth where a pile is empty.
    Placeholder(Placeholder),
    /// A number printed on the cloth.
    Numeral(u8),
    /// The tight shadow of a card at rest.
    Shadow,
    /// The wide shadow of a card in the air.
    LiftedShadow,
    /// A white halo outside the card's edge, to be tinted.
    Glow,
    /// A crisp white ring round the card, to be tinted.
    Outline,
    /// The card's shape in white, to be tinted.
    Veil,
}

/// Draws a picture for cards of `card` pixels.
///
/// The bitmap shares the card's centre but is larger: its transparent margin holds any blur, and
/// lets the sampler smooth the edges of a rotated card.
pub fn render(picture: Picture, style: Style, card: UVec2) -> Bitmap {
    let card = card.max(UVec2::ONE);
    match picture {
        Picture::Face(face) => face::front(face, style, card).render(),
        Picture::Back => face::back(style, card).render(),
        Picture::Placeholder(placeholder) => placeholder.drawing(style, card).render(),
        Picture::Numeral(number) => placeholder::numeral(number, style, card).render(),
        Picture::Shadow => Halo::Shadow.render(card),
        Picture::LiftedShadow => Halo::LiftedShadow.render(card),
        Picture::Glow => Halo::Glow.render(card),
        Picture::Outline => Halo::Outline.render(card),
        Picture::Veil => Halo::Veil.render(card),
    }
}
