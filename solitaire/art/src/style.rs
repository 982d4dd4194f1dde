//! The choices that a player has over the look of the table.

use serde::{Deserialize, Serialize};

/// Declares a preference whose first choice is the default.
macro_rules! choices {
    ($(#[$doc:meta])* $type:ident { $($choice:ident = $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum $type {
            $(#[doc = $name] $choice,)+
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
    /// One of Parlour's own sets of faces.
    Design {
        Parlour = "Parlour",
        Traditional = "Traditional",
        Modern = "Modern",
    }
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
    /// The design of the faces.
    pub design: Design,
    /// Prints diamonds in orange and clubs in blue, so that red suits stay warm and black ones dark.
    pub four_colours: bool,
    /// The design on the back.
    pub back: Back,
    /// Pure white paper, deeper inks, heavier edges and stronger placeholders.
    pub high_contrast: bool,
    /// The size and places of rank and suit.
    pub indices: Indices,
    /// Prints the lower corners the right way up, for tables whose fans show only those.
    pub upright_corners: bool,
}
