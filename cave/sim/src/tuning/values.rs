//! The shape of `tuning.ron`, where each value is explained.

use serde::{Deserialize, Serialize};

use crate::vector::{Vector, lerp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TuningValues {
    pub cave: CaveTuning,
    pub coins: CoinTuning,
    pub ship: ShipTuning,
    pub camera: CameraTuning,
    pub score: ScoreTuning,
}

/// A value that moves with difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ramp {
    pub start: f64,
    pub end: f64,
}

impl Ramp {
    pub fn at(self, difficulty: f64) -> f64 {
        lerp(self.start, self.end, difficulty)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub least: Ramp,
    pub greatest: Ramp,
}

impl Bounds {
    /// The value that is `share` of the way from the least to the greatest.
    pub fn at(self, difficulty: f64, share: f64) -> f64 {
        lerp(self.least.at(difficulty), self.greatest.at(difficulty), share)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CaveTuning {
    pub full_difficulty: f64,
    pub lowest: f64,
    pub highest: f64,
    pub region_length: f64,
    pub calm_length: f64,
    pub run_in: f64,
    pub calm_widening: f64,
    pub aperture: Ramp,
    pub carving_reach: f64,
    pub roughness: Ramp,
    pub roughness_wavelength: f64,
    pub spikes: SpikeTuning,
    pub random: StyleTuning,
    pub sinusoidal: StyleTuning,
    pub square_wave: StyleTuning,
    pub long_slopes: StyleTuning,
}

impl CaveTuning {
    /// From 0 at the mouth to 1. It climbs fastest at first, so that a short run feels it too.
    pub fn difficulty(&self, x: f64) -> f64 {
        let share = (x / self.full_difficulty).clamp(0.0, 1.0);
        share * (2.0 - share)
    }

    /// The height of the path in every calm stretch.
    pub fn middle(&self) -> f64 {
        (self.lowest + self.highest) / 2.0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SpikeTuning {
    pub chance: Ramp,
    pub least_section: f64,
    pub height: Ramp,
    pub shrink_on_slopes: f64,
    pub half_width: f64,
    pub hollow: f64,
    pub hollow_half_width: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StyleTuning {
    pub flat: Bounds,
    pub slant: Bounds,
    pub slope: Bounds,
    pub rounding: f64,
    pub aperture: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CoinTuning {
    pub radius: f64,
    pub spacing: f64,
    pub chance: f64,
    pub least_in_line: u32,
    pub greatest_in_line: u32,
    pub stray: f64,
    pub dying_time: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ShipTuning {
    pub mass: f64,
    pub hitbox_radius: f64,
    pub gravity: f64,
    pub lift: f64,
    pub drag: Vector,
    pub cruise_speed: Ramp,
    pub least_speed: f64,
    pub boost: f64,
    pub brake: f64,
    pub ease_in_time: f64,
    pub dying_time: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CameraTuning {
    pub mass: f64,
    pub stiffness: f64,
    pub friction: f64,
    pub greatest_pull: f64,
    pub lead: f64,
    pub view: Vector,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScoreTuning {
    pub per_metre: f64,
    pub per_coin: f64,
    pub skim_range: f64,
    pub skim_per_metre: f64,
    pub skim_step_time: f64,
    pub skim_grace_time: f64,
    pub greatest_multiplier: u32,
}
