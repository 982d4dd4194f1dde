use serde::{Deserialize, Serialize};

use crate::vector::smooth;

/// What a region is like. Generator 1 has the first four.
// Goals are stored by the place of a kind in this list, so add to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum RegionKind {
    /// Slopes of any length, either way.
    Embers,
    /// Waves.
    Tides,
    /// Level runs, joined by steep steps.
    Steps,
    /// Long climbs and dives.
    Deeps,
    /// Lit only by the ship and by crystals.
    Dark,
    /// Half full of water, on which the ship floats.
    Lake,
    /// Vents that blow the ship upwards.
    Vents,
    /// A great hall of broken pillars.
    Pillars,
    /// Ribs that breathe in and out.
    Throat,
}

impl RegionKind {
    /// Every kind.
    pub const ALL: [Self; 9] = [
        Self::Embers,
        Self::Tides,
        Self::Steps,
        Self::Deeps,
        Self::Dark,
        Self::Lake,
        Self::Vents,
        Self::Pillars,
        Self::Throat,
    ];

    /// Its name for players.
    pub fn name(self) -> &'static str {
        match self {
            Self::Embers => "The Embers",
            Self::Tides => "The Tides",
            Self::Steps => "The Amethyst Steps",
            Self::Deeps => "The Green Deeps",
            Self::Dark => "The Long Dark",
            Self::Lake => "The Sunken Lake",
            Self::Vents => "The Sulphur Vents",
            Self::Pillars => "The Hall of Pillars",
            Self::Throat => "The Throat",
        }
    }

    /// How to fly it, in a line.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Embers => "Short slopes, either way",
            Self::Tides => "Find the rhythm of the waves",
            Self::Steps => "Turn before each step",
            Self::Deeps => "Long climbs and dives",
            Self::Dark => "Crystals mark the tight places",
            Self::Lake => "Let go, and the ship floats",
            Self::Vents => "Let go over a vent",
            Self::Pillars => "Aim for the breaks",
            Self::Throat => "Keep to the middle as it breathes",
        }
    }
}

/// A length of cave of one kind, calm at both ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Region {
    /// Its place in the cave, from 0.
    pub number: u64,
    /// What it is like.
    pub kind: RegionKind,
    /// Where it starts.
    pub start: f64,
    /// Where the next one starts.
    pub end: f64,
}

impl Region {
    /// How far ahead of the ship its lamp shows the rock in the dark.
    pub const LAMP_REACH: f64 = 30.0;

    pub(crate) fn new(number: u64, kind: RegionKind, length: f64) -> Self {
        Self { number, kind, start: number as f64 * length, end: (number + 1) as f64 * length }
    }

    /// How dark it is at `x`, from 0 to 1. The light fades in and out at a dark region's ends.
    pub fn darkness(&self, x: f64) -> f64 {
        let from_border = (x - self.start).min(self.end - x);
        if self.kind == RegionKind::Dark { smooth(from_border / 30.0) } else { 0.0 }
    }
}
