//! What the sounds are built from.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::noise::Dice;

/// A struck note that starts at time zero without a click.
pub fn bell(hertz: f32, time: f32, decay: f32) -> f32 {
    let time = time.max(0.0);
    let phase = TAU * hertz * time;
    let overtone = 0.3 * (2.0 * phase).sin() * (-decay * time).exp();
    (phase.sin() + overtone) * (time * 400.0).min(1.0) * (-decay * time).exp()
}

/// White noise through a one-pole low-pass filter, given its openness from 0 to 1.
pub fn rumble() -> impl FnMut(f32) -> f32 {
    let (mut dice, mut level) = (Dice::default(), 0.0_f32);
    move |openness| {
        level = level.lerp(dice.between(-1.0, 1.0), openness);
        level
    }
}

pub fn tone(hertz: f32, time: f32) -> f32 {
    (TAU * (hertz * time).fract()).sin()
}

/// How many times as high as a note the one `semitones` above it is.
pub fn raised(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// From 0 up to 1 and back, once in each `period`.
pub fn swell(time: f32, period: f32) -> f32 {
    0.5 - 0.5 * (TAU * time / period).cos()
}
