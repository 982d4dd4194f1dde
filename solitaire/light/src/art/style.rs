//! The choices that a player has over the look of the table.

use parlour_dark::Suit;
use serde::{Deserialize, Serialize};

use crate::layout::{Direction, Table};

/// Declares a preference whose first choice is the default.
macro_rules! choices {
    ($(#[$doc:meta])* $type:ident { $($choice:ident = $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum $type {
            $($choice,)+
        }

        impl $type {
            /// Every choice, the default first.
            pub const ALL: &'static [$type] = &[$($type::$choice),+];

            /// The name to show.
            pub const fn name(self) -> &'static str {
                match self {
                    $($type::$choice => $name,)+
                }
            }
        }

        impl Default for $type {
            fn default() -> $type {
                $type::ALL[0]
            }
        }
    };
}

choices! {
    /// The design on the back of the cards.
    Back {
        Sapphire = "Sapphire",
        Garnet = "Garnet",
        Peacock = "Peacock",
        Midnight = "Midnight",
        Sunburst = "Sunburst",
    }
}

choices! {
    /// The cloth on the table.
    Felt {
        Green = "Green",
        Teal = "Teal",
        Blue = "Blue",
        Wine = "Wine",
        Slate = "Slate",
        Walnut = "Walnut",
    }
}

/// The colours in which the suits are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Inks {
    #[default]
    RedAndBlack,
    /// Red and orange against black and navy.
    WarmAndDark,
    /// Black, red, blue and green.
    FourColour,
}

impl Felt {
    /// The cloth's colour in sRGB, away from its darker edges.
    pub const fn colour(self) -> [u8; 3] {
        match self {
            Felt::Green => [0x1f, 0x6f, 0x47],
            Felt::Teal => [0x16, 0x66, 0x6c],
            Felt::Blue => [0x27, 0x4f, 0x7e],
            Felt::Wine => [0x6b, 0x24, 0x35],
            Felt::Slate => [0x36, 0x3c, 0x47],
            Felt::Walnut => [0x63, 0x45, 0x30],
        }
    }
}

impl Inks {
    /// The inks for a game. Four unrelated colours would hide which suits are red and which
    /// black, so a game that builds by colour gets two warm inks and two dark ones.
    pub const fn choose(four_colours: bool, builds_by_colour: bool) -> Inks {
        match (four_colours, builds_by_colour) {
            (false, _) => Inks::RedAndBlack,
            (true, true) => Inks::WarmAndDark,
            (true, false) => Inks::FourColour,
        }
    }
}

/// How a face shows its rank and suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Indices {
    /// Small, round the pips or the figure.
    #[default]
    Standard,
    /// Large along the top, over one large pip or head. It suits small cards that fan only down.
    LargeAbove,
    /// Large in all four corners, for small cards that fan other ways.
    LargeInCorners,
}

/// How the cards are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    /// The colours of the suits.
    pub inks: Inks,
    /// The design on the back.
    pub back: Back,
    /// Pure white paper, deeper inks, heavier edges and stronger placeholders.
    pub high_contrast: bool,
    /// The size and places of rank and suit.
    pub indices: Indices,
    /// Prints the lower corners the right way up, for tables whose fans show only those.
    pub upright_corners: bool,
}

/// The colours of one suit: its pips, and its courts' clothes.
#[derive(Clone, Copy)]
pub(super) struct SuitColours {
    pub ink: &'static str,
    strong_ink: &'static str,
    pub main: &'static str,
    pub deep: &'static str,
    pub second: &'static str,
    pub panel: &'static str,
}

const fn palette([ink, strong_ink, main, deep, second, panel]: [&'static str; 6]) -> SuitColours {
    SuitColours { ink, strong_ink, main, deep, second, panel }
}

const CRIMSON: SuitColours =
    palette(["#c81e2e", "#b80014", "#cf2f3c", "#8c1a2c", "#5b2a5e", "#fbe9e0"]);
const SCARLET: SuitColours = SuitColours { main: "#d9452f", second: "#7a2338", ..CRIMSON };
const ORANGE: SuitColours =
    palette(["#dd6600", "#c25400", "#ea7d1e", "#a8480e", "#8c2a22", "#fdeed6"]);
const SABLE: SuitColours =
    palette(["#1c1c26", "#000000", "#3a4466", "#20243c", "#6d86b8", "#e7ebf2"]);
const PINE: SuitColours =
    SuitColours { main: "#27565e", deep: "#17323c", second: "#5d929c", ..SABLE };
const BLUE: SuitColours =
    palette(["#1656b8", "#0040b0", "#2c68c8", "#193c80", "#5b9bd8", "#e2edfb"]);
const NAVY: SuitColours =
    SuitColours { ink: "#1b4a9c", strong_ink: "#10388c", main: "#2a58ac", ..BLUE };
const GREEN: SuitColours =
    palette(["#12793a", "#00662a", "#278a4c", "#155230", "#6fa85a", "#e5f2e0"]);

impl Style {
    /// The style in which a table's cards can be read, with none of the player's choices.
    pub fn for_table(table: &Table) -> Style {
        let backwards = table.has_fan(Direction::Left) || table.has_fan(Direction::Up);
        let indices = match (table.is_compact(), backwards || table.has_fan(Direction::Right)) {
            (false, _) => Indices::Standard,
            (true, false) => Indices::LargeAbove,
            (true, true) => Indices::LargeInCorners,
        };
        Style { indices, upright_corners: backwards || table.is_compact(), ..Style::default() }
    }

    pub(super) fn palette(self, suit: Suit) -> SuitColours {
        let palette = match (suit, self.inks) {
            (Suit::Hearts, _) => CRIMSON,
            (Suit::Spades, _) => SABLE,
            (Suit::Diamonds, Inks::RedAndBlack) => SCARLET,
            (Suit::Diamonds, Inks::WarmAndDark) => ORANGE,
            (Suit::Diamonds, Inks::FourColour) => BLUE,
            (Suit::Clubs, Inks::RedAndBlack) => PINE,
            (Suit::Clubs, Inks::WarmAndDark) => NAVY,
            (Suit::Clubs, Inks::FourColour) => GREEN,
        };
        match self.high_contrast {
            true => SuitColours { ink: palette.strong_ink, panel: "#ffffff", ..palette },
            false => palette,
        }
    }
}

/// A blank joker is neither red nor black.
pub(super) const MOTLEY: SuitColours =
    palette(["#6a2f9c", "#6a2f9c", "#7a3bb0", "#4c2173", "#1f9187", "#f3ecf8"]);
