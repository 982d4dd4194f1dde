//! Ships and trails. They change the look, and never the flight.

use serde::{Deserialize, Serialize};

/// What unlocks a look. Nothing is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// This many goals met.
    Goals(u32),
    /// This many coins taken, in all runs together.
    Coins(u64),
}

/// A ship.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShipLook {
    /// White, with orange fins.
    #[default]
    Rocket,
    /// A slim blue wedge.
    Dart,
    /// A flying saucer.
    Saucer,
    /// A fish with a lantern.
    Angler,
    /// The rocket, in gold.
    Gilded,
}

impl ShipLook {
    /// Every ship, the cheapest first.
    pub const ALL: [Self; 5] = [Self::Rocket, Self::Dart, Self::Saucer, Self::Angler, Self::Gilded];

    /// Its name for players.
    pub fn name(self) -> &'static str {
        ["Rocket", "Dart", "Saucer", "Angler", "Gilded"][self as usize]
    }

    /// What unlocks it.
    pub fn price(self) -> Price {
        Price::Goals([0, 5, 15, 30, 50][self as usize])
    }
}

/// What a ship leaves behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TrailLook {
    /// The colour of the region.
    #[default]
    Glow,
    /// Ice blue.
    Frost,
    /// Two strands that twist.
    Braid,
    /// Stars.
    Stardust,
    /// Every colour.
    Rainbow,
}

impl TrailLook {
    /// Every trail, the cheapest first.
    pub const ALL: [Self; 5] =
        [Self::Glow, Self::Frost, Self::Braid, Self::Stardust, Self::Rainbow];

    /// Its name for players.
    pub fn name(self) -> &'static str {
        ["Glow", "Frost", "Braid", "Stardust", "Rainbow"][self as usize]
    }

    /// What unlocks it.
    pub fn price(self) -> Price {
        Price::Coins([0, 150, 600, 2000, 5000][self as usize])
    }
}
