//! Four bars in E minor, as layers that come in one by one.

use bevy::prelude::*;
use parlour_host::prelude::*;

use super::synth::{bell, raised, rumble, tone};

/// The music is made at twice its speed, which saves time and memory, and played at this one.
pub const SPEED: f32 = 0.5;

const BAR: f32 = 2.0;
const E3: f32 = 164.81;

/// In semitones from E3: E minor, C, G and D.
const CHORDS: [[f32; 3]; 4] =
    [[0.0, 3.0, 7.0], [-4.0, 0.0, 3.0], [3.0, 7.0, 10.0], [-2.0, 2.0, 5.0]];

/// A note or a rest for each eighth of each bar.
#[rustfmt::skip]
const TUNE: [Option<u8>; 32] = [
    Some(19), None, None, Some(17), Some(15), None, Some(12), None,
    Some(15), None, None, Some(17), Some(19), None, None, None,
    Some(22), None, None, Some(19), Some(17), None, Some(15), None,
    Some(17), None, Some(14), None, Some(10), None, Some(14), None,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MusicLayer {
    Chords,
    Bass,
    Arpeggio,
    Drums,
    Tune,
}

impl MusicLayer {
    pub const ALL: [Self; 5] = [Self::Chords, Self::Bass, Self::Arpeggio, Self::Drums, Self::Tune];

    /// From 0 to 1. Each step of the multiplier is worth 300 m of depth.
    pub fn volume(self, distance: f64, multiplier: u32) -> f32 {
        let depth = distance as f32 + 300.0 * multiplier as f32;
        let entry = [-200.0, 100.0, 500.0, 1100.0, 2000.0][self as usize];
        ((depth - entry) / 200.0).clamp(0.0, 1.0)
    }

    /// A loop, as long as every other layer's.
    pub fn sound(self) -> Sound {
        let mut noise = rumble();
        let wave = |time: f32| {
            let time = time / SPEED;
            match self {
                Self::Chords => notes(time, 1, 1, |chord, _, since| {
                    let envelope =
                        (since * 2.5).min(1.0) * ((BAR + 0.4 - since) * 2.0).clamp(0.0, 1.0);
                    let voice = |note: f32| {
                        tone(E3 * raised(note), since)
                            + 0.35 * tone(2.004 * E3 * raised(note), since)
                    };
                    0.045 * envelope * chord.map(voice).iter().sum::<f32>()
                }),
                Self::Bass => notes(time, 8, 2, |chord, step, since| {
                    let strength = [1.0, 0.0, 0.0, 0.8, 0.0, 0.0, 0.9, 0.5][step % 8];
                    0.17 * strength * bell(E3 / 2.0 * raised(chord[0]), since, 7.0)
                }),
                Self::Arpeggio => notes(time, 16, 2, |chord, step, since| {
                    let place = [0, 1, 2, 3, 4, 3, 2, 1][step % 8];
                    0.07 * bell(
                        2.0 * E3 * raised(chord[place % 3] + 12.0 * (place / 3) as f32),
                        since,
                        15.0,
                    )
                }),
                Self::Drums => {
                    let hiss = noise(0.95);
                    notes(time, 8, 0, |_, step, since| match step % 4 {
                        0 => 0.25 * bell(55.0.lerp(110.0, (-30.0 * since).exp()), since, 20.0),
                        2 => (0.13 * hiss + 0.08 * tone(190.0, since)) * (-24.0 * since).exp(),
                        _ => 0.06 * hiss * (-70.0 * since).exp(),
                    })
                }
                Self::Tune => notes(time, 8, 5, |_, step, since| {
                    TUNE[step]
                        .map_or(0.0, |note| 0.12 * bell(2.0 * E3 * raised(note.into()), since, 3.5))
                }),
            }
        };
        Sound::synth(CHORDS.len() as f32 * BAR * SPEED, wave)
    }
}

/// The sum of the note of this step and those of the `ringing` steps before it, round the loop.
/// `note` is given the chord, the step and the seconds since it began.
fn notes(
    time: f32,
    steps_to_a_bar: usize,
    ringing: usize,
    note: impl Fn([f32; 3], usize, f32) -> f32,
) -> f32 {
    let (length, steps) = (BAR / steps_to_a_bar as f32, steps_to_a_bar * CHORDS.len());
    let now = (time / length) as usize;
    let earlier = |back: usize| {
        let step = (now + steps - back) % steps;
        note(CHORDS[step / steps_to_a_bar], step, time - (now as f32 - back as f32) * length)
    };
    (0..=ringing).map(earlier).sum()
}
