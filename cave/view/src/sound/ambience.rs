//! The sound of each kind of region.

use parlour_cave_sim::RegionKind;
use parlour_host::prelude::*;

use super::synth::{bell, rumble, swell, tone};
use crate::noise::hash;

const SECONDS: f32 = 4.0;

/// These are made four times too fast, which saves time and memory, and played at this speed.
pub const SPEED: f32 = 0.25;

/// A loop. Its tones have whole numbers of cycles, so that it has no seam.
pub fn ambience(kind: RegionKind) -> Sound {
    let mut noise = rumble();
    let wave = |time: f32| {
        let time = time / SPEED;
        // A note at the start of some of `count` equal steps, given a throw and the time since then.
        let scattered = |count: f32, chance: f32, note: &dyn Fn(f32, f32) -> f32| {
            let place = time / SECONDS * count;
            let (step, since) = (place as u32, place.fract() * SECONDS / count);
            let fade = ((1.0 - place.fract()) * 20.0).min(1.0);
            if hash(step, kind as u32) < chance { note(hash(step, 99), since) * fade } else { 0.0 }
        };
        match kind {
            RegionKind::Embers => {
                let crackle = scattered(60.0, 0.4, &|throw, since| {
                    throw * bell(900.0 + 1500.0 * throw, since, 300.0)
                });
                0.7 * noise(0.04) + 0.35 * crackle
            }
            RegionKind::Tides => {
                noise(0.1 + 0.3 * swell(time, SECONDS)) * (0.12 + 0.33 * swell(time, SECONDS))
            }
            RegionKind::Steps => scattered(8.0, 0.8, &|throw, since| {
                0.2 * bell([1319.0, 1568.0, 1760.0, 1976.0][(throw * 4.0) as usize], since, 7.0)
            }),
            RegionKind::Deeps => {
                0.12 * (tone(82.5, time)
                    + tone(123.5, time) * swell(time, 2.0)
                    + 0.5 * tone(165.25, time))
            }
            RegionKind::Dark => {
                let drip = scattered(6.0, 0.7, &|throw, since| {
                    bell((700.0 + 500.0 * throw) * (1.0 + 4.0 * since), since, 25.0)
                });
                0.25 * drip + 0.08 * tone(55.0, time)
            }
            RegionKind::Lake => {
                let bubble = scattered(28.0, 0.6, &|throw, since| {
                    bell((220.0 + 300.0 * throw) * (1.0 + 6.0 * since), since, 35.0)
                });
                0.18 * bubble + 0.4 * noise(0.08) * swell(time, 1.0)
            }
            RegionKind::Vents => 0.22 * noise(0.9) * (0.3 + 0.7 * swell(time, 2.0).powi(3)),
            RegionKind::Pillars => {
                let voice = |(hertz, period)| {
                    0.07 * (tone(hertz, time) + tone(hertz + 1.0, time)) * swell(time, period)
                };
                [(247.0, 4.0), (330.0, 2.0), (494.0, 4.0)].map(voice).iter().sum()
            }
            RegionKind::Throat => {
                let heart = |start: f32| bell(62.0, time.fract() - start, 16.0);
                0.4 * (heart(0.0) + 0.7 * heart(0.26))
                    + 0.5 * noise(0.15) * swell(time, 2.0).powi(2)
            }
        }
    };
    Sound::synth(SECONDS * SPEED, wave)
}
