//! All that is drawn in the shape of a card.

use parlour_dark::Face;

use crate::placeholder::Placeholder;

/// Something of a card's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// A card that lies face up.
    Face(Face),
    /// A card from a player's deck that is covered too far to be read, with its rank and suit
    /// printed along its top.
    Labelled(Face),
    /// A card that lies face down.
    Back,
    /// The mark on the cloth where a pile is empty.
    Placeholder(Placeholder),
    /// A number printed on the cloth.
    Numeral(u8),
    /// The wide shadow of a card in the air.
    LiftedShadow,
    /// A white halo outside the card's edge, to be tinted.
    Glow,
    /// A crisp white ring round the card, to be tinted.
    Outline,
    /// The card's shape in white, to be tinted.
    Veil,
}
