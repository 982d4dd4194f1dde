//! All that a region holds between its walls.

use std::ops::Range;

use super::obstacle::Obstacle;
use crate::{
    time::TICK,
    vector::{Vector, smooth},
};

/// A vent's push, in metres a second squared. Gravity is 36.
const UPDRAFT: f64 = 60.0;
/// The water's push on a ship that is wholly under, which floats it half under.
const BUOYANCY: f64 = 72.0;
/// The share of its climb that such a ship loses in a second, as an exponent.
const WATER_DRAG: f64 = 9.0;

/// How far along its life the ship or a treasure is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    /// In play.
    Alive,
    /// Out of play, and this share, from 0 to 1, of the way through its exit.
    Dying(f64),
    /// Gone.
    Dead,
}

impl Life {
    pub(crate) fn aged(self, dying_time: f64) -> Self {
        match self {
            Self::Alive => Self::Alive,
            Self::Dying(share) if share + TICK / dying_time < 1.0 => {
                Self::Dying(share + TICK / dying_time)
            }
            Self::Dying(_) | Self::Dead => Self::Dead,
        }
    }
}

/// What a [`Treasure`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreasureKind {
    /// A coin.
    Coin,
    /// A ring to fly through.
    Ring,
}

/// Something to take for points.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Treasure {
    /// What it is.
    pub kind: TreasureKind,
    /// Its centre.
    pub position: Vector,
    /// Whether it is there to take, being taken, or gone.
    pub life: Life,
}

impl Treasure {
    /// How near to a ring's centre the ship's must come.
    pub const RING_RADIUS: f64 = 1.5;

    pub(crate) fn new(kind: TreasureKind, position: Vector) -> Self {
        Self { kind, position, life: Life::Alive }
    }
}

/// A column of rising air, from floor to ceiling.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vent {
    /// Its middle.
    pub x: f64,
}

impl Vent {
    /// How far to each side of its middle it blows.
    pub const HALF_WIDTH: f64 = 5.0;
}

/// Where the cave parts round an island, into a wide way and a narrow, rich one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fork {
    /// From one tip of the island to the other.
    pub span: Range<f64>,
    /// The height of both tips.
    pub y: f64,
    /// 1 if the narrow way is above the island, and −1 if it is below.
    pub narrow_side: f64,
}

/// What air or water does to a ship, beyond the usual drag.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Medium {
    pub cruise_speed: f64,
    /// Upwards, in metres a second squared.
    pub push: f64,
    pub damping: f64,
}

/// All that a region holds between its walls. Each list is in order of x.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RegionContents {
    /// Coins and rings.
    pub treasures: Vec<Treasure>,
    /// Islands, pillars and things that move.
    pub obstacles: Vec<Obstacle>,
    /// Its forks.
    pub forks: Vec<Fork>,
    /// Its vents.
    pub vents: Vec<Vent>,
    /// Places on the walls that give light in the dark.
    pub crystals: Vec<Vector>,
    /// The height up to which it is flooded.
    pub water: Option<f64>,
}

impl RegionContents {
    /// The obstacles that reach between two values of x.
    pub fn obstacles_between(&self, left: f64, right: f64) -> impl Iterator<Item = &Obstacle> {
        self.obstacles.iter().filter(move |obstacle| {
            obstacle.centre.x + obstacle.half_width >= left
                && obstacle.centre.x - obstacle.half_width <= right
        })
    }

    /// How hard a vent blows at `x`, from 0 to 1.
    pub fn updraft(&self, x: f64) -> f64 {
        self.vents.iter().map(|vent| smooth((Vent::HALF_WIDTH - (x - vent.x).abs()) / 1.5)).sum()
    }

    /// How much of a ship at the height `y` is under water, from 0 to 1.
    pub fn submerged(&self, y: f64) -> f64 {
        self.water.map_or(0.0, |level| (level - y + 0.5).clamp(0.0, 1.0))
    }

    pub(crate) fn medium(&self, at: Vector, cruise_speed: f64) -> Medium {
        let wet = self.submerged(at.y);
        let push = BUOYANCY * wet + UPDRAFT * self.updraft(at.x);
        Medium { cruise_speed, push, damping: WATER_DRAG * wet }
    }
}
