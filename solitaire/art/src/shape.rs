//! The proportions of a card.

use serde::{Deserialize, Serialize};

/// What a table needs to know of a deck's cards. Lengths are in card widths.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardShape {
    /// A card's height.
    pub height: f32,
    /// The radius of its corners.
    pub corner: f32,
    /// The strip along its top that shows both rank and suit, if there is one.
    pub strip: Option<f32>,
    /// Whether a strip along its left side shows the rank.
    pub rank_on_the_left: bool,
}

impl CardShape {
    /// The shape of Parlour's own cards.
    pub const OWN: CardShape =
        CardShape { height: 1.4, corner: 0.068, strip: Some(0.28), rank_on_the_left: true };
}
