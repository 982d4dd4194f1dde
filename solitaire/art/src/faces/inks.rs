//! The colour of each suit, which is the same in every game and every design.

use parlour_dark::{Colour, Face, Suit};

use crate::style::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Red,
    Orange,
    Black,
    Blue,
    /// A blank joker is neither red nor black.
    Purple,
}

impl Hue {
    pub fn of(face: Face, style: Style) -> Hue {
        match (face.suit().filter(|_| style.four_colours), face.colour()) {
            (Some(Suit::Diamonds), _) => Hue::Orange,
            (Some(Suit::Clubs), _) => Hue::Blue,
            (_, Some(Colour::Red)) => Hue::Red,
            (_, Some(Colour::Black)) => Hue::Black,
            (_, None) => Hue::Purple,
        }
    }

    pub fn ink(self, style: Style) -> &'static str {
        let (usual, strong) = match self {
            Hue::Red => ("#c81e2e", "#b80014"),
            Hue::Orange => ("#dd6a00", "#c25400"),
            Hue::Black => ("#1c1c26", "#000000"),
            Hue::Blue => ("#1656b8", "#0040b0"),
            Hue::Purple => ("#6a2f9c", "#5a1c90"),
        };
        if style.high_contrast { strong } else { usual }
    }
}
