//! How the cave tightens with distance. Each figure nears a limit, and never reaches it.

use std::f64::consts::TAU;

use crate::{
    random::{Noise, Purpose},
    seed::Seed,
    vector::lerp,
};

/// The air is still as far as this.
const FIRST_GUST: f64 = 1200.0;
/// The usual metres from one upward gust to the next.
const GUST_LENGTH: f64 = 32.0;

/// From 0 at the mouth towards 1.
pub(crate) fn strain(x: f64) -> f64 {
    nearing(x, 4000.0)
}

pub(crate) fn cruise_speed(x: f64) -> f64 {
    lerp(17.0, 30.0, strain(x))
}

/// The push of the air at `x`, upwards, in metres a second squared. Gravity is 36.
pub(crate) fn gust(seed: Seed, x: f64) -> f64 {
    let strength = 21.0 * nearing(x - FIRST_GUST, 2200.0);
    let gusts = Noise::new(seed, Purpose::Gusts, 0);
    // Gusts blow up and down in turn, so that none lasts long enough to take the ship from its pilot.
    let turns = x / GUST_LENGTH + 0.5 * gusts.swell(x / 70.0);
    strength * (0.8 + 0.2 * gusts.swell(-x / 45.0)) * libm::sin(turns * TAU)
}

/// The room between the walls, before rock.
pub(super) fn aperture(x: f64) -> f64 {
    lerp(18.5, 10.5, nearing(x, 2000.0))
}

/// The least gap that an obstacle leaves.
pub(super) fn gap(x: f64) -> f64 {
    lerp(11.5, 3.1, nearing(x, 1200.0))
}

/// From 0 towards 1, and a half at `halfway`.
fn nearing(x: f64, halfway: f64) -> f64 {
    let share = x.max(0.0) / halfway;
    let grown = share * (1.0 + share) / 2.0;
    grown / (grown + 1.0)
}
