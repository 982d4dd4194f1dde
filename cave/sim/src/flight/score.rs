use serde::Serialize;

use crate::{generator::Generator, seed::Seed};

/// The points of a flight, by where they came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// For the metres flown.
    pub distance: u64,
    /// For coins.
    pub coins: u64,
    /// For rings.
    pub rings: u64,
    /// For flying close to the rock.
    pub skimming: u64,
    /// For the metres gained by boosting.
    pub boosting: u64,
}

impl Score {
    /// All the points.
    pub fn total(self) -> u64 {
        self.distance + self.coins + self.rings + self.skimming + self.boosting
    }
}

/// The figures of a flight so far.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FlightSummary {
    /// The cave's seed.
    pub seed: Seed,
    /// Metres from the mouth.
    pub distance: f64,
    /// All the points.
    pub score: u64,
    /// Coins taken.
    pub coins: u32,
    /// Ticks flown, up to any crash.
    pub ticks: u32,
    /// Whether the ship has hit the rock.
    pub crashed: bool,
    /// The cave's generator.
    pub generator: Generator,
    /// Rings flown through.
    pub rings: u32,
}
