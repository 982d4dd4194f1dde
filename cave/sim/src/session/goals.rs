//! Things to do in one run, which teach the game.

use std::fmt;

use super::tally::FlightTally;
use crate::{
    flight::Flight,
    terrain::{ObstacleKind, RegionKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Measure {
    Distance,
    Points,
    Coins,
    Rings,
    Skim,
    Multiplier,
    Narrow,
    Boost,
    Float,
    Clear,
    Ghost,
    Pass(ObstacleKind),
    Through(RegionKind),
}

/// Something to do within one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CaveGoal(Measure, u32);

impl CaveGoal {
    /// Every goal, in the order in which they are set.
    #[rustfmt::skip]
    pub const ALL: [Self; 66] = {
        use {CaveGoal as G, Measure::*, ObstacleKind::*, RegionKind::*};
        [
            G(Distance, 150), G(Coins, 10), G(Pass(Stalactite), 1), G(Narrow, 1), G(Rings, 1),
            G(Skim, 15), G(Distance, 400), G(Boost, 100), G(Points, 1500), G(Multiplier, 3),
            G(Clear, 200), G(Coins, 40), G(Ghost, 1), G(Rings, 3), G(Distance, 800),
            G(Skim, 40), G(Float, 40), G(Pass(Pillar), 4), G(Through(Embers), 1), G(Points, 3000),
            G(Narrow, 2), G(Pass(Drifter), 1), G(Through(Tides), 1), G(Boost, 400), G(Multiplier, 5),
            G(Through(Vents), 1), G(Coins, 80), G(Through(Steps), 1), G(Distance, 1200), G(Through(Lake), 1),
            G(Rings, 6), G(Through(Deeps), 1), G(Clear, 500), G(Through(Dark), 1), G(Points, 6000),
            G(Skim, 100), G(Through(Pillars), 1), G(Pass(Stalactite), 3), G(Through(Throat), 1), G(Multiplier, 8),
            G(Pass(Jaw), 1), G(Narrow, 3), G(Distance, 2000), G(Boost, 1000), G(Coins, 150),
            G(Float, 150), G(Rings, 10), G(Points, 10_000), G(Pass(Drifter), 3), G(Skim, 200),
            G(Distance, 3000), G(Pass(Jaw), 3), G(Coins, 250), G(Boost, 2000), G(Points, 15_000),
            G(Rings, 16), G(Distance, 4000), G(Narrow, 5), G(Pass(Stalactite), 8), G(Skim, 400),
            G(Coins, 400), G(Points, 25_000), G(Pass(Jaw), 8), G(Rings, 25), G(Distance, 6000),
            G(Points, 40_000),
        ]
    };

    /// The name under which it is stored.
    pub(super) fn id(self) -> String {
        let measure = match self.0 {
            Measure::Distance => "distance",
            Measure::Points => "points",
            Measure::Coins => "coins",
            Measure::Rings => "rings",
            Measure::Skim => "skim",
            Measure::Multiplier => "multiplier",
            Measure::Narrow => "narrow",
            Measure::Boost => "boost",
            Measure::Float => "float",
            Measure::Clear => "clear",
            Measure::Ghost => "ghost",
            Measure::Pass(kind) => return format!("pass-{}-{}", kind as u8, self.1),
            Measure::Through(kind) => return format!("region-{}", kind as u8),
        };
        format!("{measure}-{}", self.1)
    }

    /// The amount that meets it.
    pub fn target(self) -> u32 {
        self.1
    }

    /// How much of the target a flight has done.
    pub fn done(self, flight: &Flight, tally: &FlightTally) -> u32 {
        let summary = flight.summary();
        let amount = match self.0 {
            Measure::Distance => summary.distance as u32,
            Measure::Points => summary.score.try_into().unwrap_or(u32::MAX),
            Measure::Coins => summary.coins,
            Measure::Rings => summary.rings,
            Measure::Skim => tally.longest_skim as u32,
            Measure::Multiplier => tally.greatest_multiplier,
            Measure::Narrow => tally.narrow_ways,
            Measure::Boost => tally.boosted as u32,
            Measure::Float => tally.floated as u32,
            Measure::Clear => tally.longest_clear as u32,
            Measure::Ghost => tally.beat_ghost.into(),
            Measure::Pass(kind) => tally.passed.get(&kind).copied().unwrap_or_default(),
            Measure::Through(kind) => {
                tally.regions.iter().rev().skip(1).any(|&each| each == kind).into()
            }
        };
        amount.min(self.1)
    }
}

impl fmt::Display for CaveGoal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(measure, count) = *self;
        let n = if count < 1000 {
            count.to_string()
        } else {
            format!("{},{:03}", count / 1000, count % 1000)
        };
        match (measure, count) {
            (Measure::Distance, _) => write!(f, "Fly {n} m"),
            (Measure::Points, _) => write!(f, "Score {n}"),
            (Measure::Coins, _) => write!(f, "Take {n} coins"),
            (Measure::Rings, 1) => write!(f, "Fly through a ring"),
            (Measure::Rings, _) => write!(f, "Fly through {n} rings"),
            (Measure::Skim, _) => write!(f, "Skim {n} m in one streak"),
            (Measure::Multiplier, _) => write!(f, "Skim up to ×{n}"),
            (Measure::Narrow, 1) => write!(f, "Take the narrow way"),
            (Measure::Narrow, _) => write!(f, "Take the narrow way {n} times"),
            (Measure::Boost, _) => write!(f, "Boost for {n} m"),
            (Measure::Float, _) => write!(f, "Float {n} m on the lake"),
            (Measure::Clear, _) => write!(f, "Keep clear of the rock for {n} m"),
            (Measure::Ghost, _) => write!(f, "Fly a cave again, and beat the ghost"),
            (Measure::Pass(kind), 1) => write!(f, "Get past {}", kind.name()),
            (Measure::Pass(kind), _) => write!(f, "Get past {} {n} times", kind.name()),
            (Measure::Through(kind), _) => write!(f, "Fly through {}", kind.name()),
        }
    }
}
