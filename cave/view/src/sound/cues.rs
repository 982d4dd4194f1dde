//! The sound of the ship, and of each thing that happens.

use std::f32::consts::TAU;

use parlour_host::prelude::*;

use super::synth::{bell, rumble, swell, tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CaveCue {
    Engine,
    Scrape,
    Coin,
    Blip,
    Crash,
    Fanfare,
    Ring,
    Splash,
    Thud,
    /// The warnings, which differ in rhythm and in pitch.
    Rattle,
    Grind,
    Hum,
    Gasp,
}

impl CaveCue {
    pub const ALL: [Self; 13] = {
        use CaveCue::*;
        [Engine, Scrape, Coin, Blip, Crash, Fanfare, Ring, Splash, Thud, Rattle, Grind, Hum, Gasp]
    };

    pub fn sound(self) -> Sound {
        let mut noise = rumble();
        match self {
            Self::Engine => Sound::synth(2.0, engine()),
            Self::Scrape => Sound::synth(1.0, scrape()),
            Self::Coin => Sound::synth(0.45, coin),
            Self::Blip => Sound::synth(0.3, |time| 0.35 * bell(440.0, time, 22.0)),
            Self::Crash => Sound::synth(1.6, crash()),
            Self::Fanfare => Sound::synth(1.2, fanfare),
            Self::Ring => Sound::synth(0.9, |time| {
                [(988.0, 0.0), (1319.0, 0.05), (1976.0, 0.1)]
                    .map(|(hertz, start)| 0.18 * bell(hertz, time - start, 7.0))
                    .iter()
                    .sum()
            }),
            Self::Splash => Sound::synth(0.6, |time| {
                0.6 * noise(0.7 - time) * (time * 90.0).min(1.0) * (-10.0 * time).exp()
            }),
            Self::Thud => Sound::synth(0.8, |time| {
                let strike = 1.5 * noise(0.05) + 0.5 * tone(52.0, time) + 0.3 * tone(110.0, time);
                0.8 * strike.tanh() * (time * 500.0).min(1.0) * (-8.0 * time).exp()
            }),
            Self::Rattle => Sound::synth(0.9, |time| {
                let since_click = (time * 17.0).fract() / 17.0;
                (0.5 * noise(0.8) + 0.3 * tone(1480.0, time))
                    * (-110.0 * since_click).exp()
                    * swell(time, 0.9).sqrt()
            }),
            Self::Grind => Sound::synth(1.1, |time| {
                let teeth = 2.0 * (time * (70.0 + 25.0 * time)).fract() - 1.0;
                (0.25 * teeth + 0.7 * noise(0.12))
                    * (0.7 + 0.3 * tone(13.0, time))
                    * swell(time, 1.1)
            }),
            Self::Hum => Sound::synth(1.0, |time| {
                0.35 * (TAU * 330.0 * time + 9.0 * tone(5.0, time)).sin() * swell(time, 1.0)
            }),
            Self::Gasp => {
                Sound::synth(1.2, |time| 0.9 * noise(0.03 + 0.25 * time) * swell(time, 1.2))
            }
        }
    }
}

fn coin(time: f32) -> f32 {
    0.25 * bell(784.0, time, 18.0) + 0.25 * bell(1175.0, time - 0.05, 14.0)
}

fn fanfare(time: f32) -> f32 {
    let notes = [(523.0, 0.0), (659.0, 0.09), (784.0, 0.18), (1047.0, 0.27)];
    notes.into_iter().map(|(hertz, start)| 0.2 * bell(hertz, time - start, 6.0)).sum()
}

/// Whole numbers of hertz, so that the loop has no seam.
fn engine() -> impl FnMut(f32) -> f32 {
    let mut rumble = rumble();
    move |time| {
        let tone = |hertz: f32| (TAU * hertz * time).sin();
        0.8 * rumble(0.05) + 0.13 * tone(82.0) + 0.07 * tone(123.0) + 0.04 * tone(165.0)
    }
}

fn scrape() -> impl FnMut(f32) -> f32 {
    let (mut bright, mut dull) = (rumble(), rumble());
    move |time| 0.35 * (bright(0.6) - dull(0.15)) * (0.8 + 0.2 * (TAU * 31.0 * time).sin())
}

fn crash() -> impl FnMut(f32) -> f32 {
    let mut rumble = rumble();
    move |time| {
        let blast = 2.2 * rumble(0.02 + 0.4 * (-9.0 * time).exp()) * (-3.5 * time).exp();
        let thud =
            (TAU * (38.0 * time + 9.0 * (1.0 - (-12.0 * time).exp()))).sin() * (-5.0 * time).exp();
        0.8 * (blast + 0.8 * thud).tanh() * (time * 500.0).min(1.0)
    }
}
