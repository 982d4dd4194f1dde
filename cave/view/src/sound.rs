//! Synthesised sound: an engine that follows the controls, and a note for each event.

use std::f32::consts::TAU;

use bevy::prelude::*;
use parlour_cave_sim::Event;
use parlour_host::prelude::*;

use crate::{
    CAVE, Step,
    effects::Effects,
    noise::Dice,
    run::{Phase, Run},
};

/// Semitones of a pentatonic scale, which coins in a line and a growing streak climb.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

/// Coins this many metres apart, or less, are one line.
const LINE_GAP: f64 = 7.0;

pub fn plugin(app: &mut App) {
    app.init_game_resource::<Band>(CAVE);
    app.add_systems(Update, play.in_set(Step::React));
}

#[derive(Resource)]
struct Band {
    engine: Sound,
    scrape: Sound,
    coin: Sound,
    blip: Sound,
    crash: Sound,
    fanfare: Sound,
    /// Where the last coin lay, and its place in its line.
    last_coin: (f64, usize),
    /// The number of the countdown that was last sounded.
    count: u32,
    was_ahead: bool,
}

impl Default for Band {
    fn default() -> Self {
        Self {
            engine: Sound::synth(2.0, engine()),
            scrape: Sound::synth(1.0, scrape()),
            coin: Sound::synth(0.45, coin),
            blip: Sound::synth(0.3, |time| 0.35 * bell(440.0, time, 22.0)),
            crash: Sound::synth(1.6, crash()),
            fanfare: Sound::synth(1.2, fanfare),
            last_coin: (f64::MIN, 0),
            count: 0,
            was_ahead: false,
        }
    }
}

fn play(mut band: ResMut<Band>, run: Res<Run>, effects: Res<Effects>, mut sounds: ResMut<Sounds>) {
    if run.phase == Phase::Flying {
        let (lift, boost) = (effects.ship.lift, effects.ship.boost);
        sounds.sustain(
            &band.engine,
            0.25 + 0.45 * lift + 0.15 * boost,
            0.85 + 0.4 * lift + 0.25 * boost,
        );
        sounds.sustain(
            &band.scrape,
            0.5 * effects.skim,
            1.0 + 0.05 * run.flight().multiplier() as f32,
        );
    }
    for event in &run.events {
        match *event {
            Event::CoinTaken(place) => {
                let (x, step) = band.last_coin;
                band.last_coin =
                    (place.x, if (place.x - x).abs() < LINE_GAP { step + 1 } else { 0 });
                sounds.play_with(&band.coin, 0.7, pitch(band.last_coin.1));
            }
            Event::MultiplierRose(multiplier @ 2..) => {
                sounds.play_with(&band.blip, 0.6, pitch(multiplier as usize - 1))
            }
            Event::DeathStarted(_) => sounds.play(&band.crash),
            _ => {}
        }
    }

    let count = run.count().unwrap_or(0);
    if count != std::mem::replace(&mut band.count, count) {
        sounds.play_with(&band.blip, 0.8, if count == 0 { 2.0 } else { 1.0 });
    }
    let ahead = run.is_ahead();
    if !std::mem::replace(&mut band.was_ahead, ahead) && ahead {
        sounds.play(&band.fanfare);
    }
}

/// The speed at which a sound plays `step` notes up the scale.
fn pitch(step: usize) -> f32 {
    (SCALE[step.min(SCALE.len() - 1)] / 12.0).exp2()
}

/// A struck note that starts at time zero without a click.
fn bell(hertz: f32, time: f32, decay: f32) -> f32 {
    let time = time.max(0.0);
    let phase = TAU * hertz * time;
    let overtone = 0.3 * (2.0 * phase).sin() * (-decay * time).exp();
    (phase.sin() + overtone) * (time * 400.0).min(1.0) * (-decay * time).exp()
}

fn coin(time: f32) -> f32 {
    0.25 * bell(784.0, time, 18.0) + 0.25 * bell(1175.0, time - 0.05, 14.0)
}

fn fanfare(time: f32) -> f32 {
    let notes = [(523.0, 0.0), (659.0, 0.09), (784.0, 0.18), (1047.0, 0.27)];
    notes.into_iter().map(|(hertz, start)| 0.2 * bell(hertz, time - start, 6.0)).sum()
}

/// White noise through a one-pole low-pass filter, given its openness from 0 to 1.
fn rumble() -> impl FnMut(f32) -> f32 {
    let (mut dice, mut level) = (Dice::default(), 0.0_f32);
    move |openness| {
        level = level.lerp(dice.between(-1.0, 1.0), openness);
        level
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_audible_without_clipping_and_notes_die_away() {
        let Band { engine, scrape, coin, blip, crash, fanfare, .. } = &Band::default();
        let peaks = [engine, scrape, coin, blip, crash, fanfare].map(|sound| peak(sound.samples()));
        assert!(peaks.iter().all(|peak| (0.1..1.0).contains(peak)), "{peaks:?}");

        let last_hundredth = |sound: &Sound| {
            peak(&sound.samples()[sound.samples().len() - Sound::RATE as usize / 100..])
        };
        let ends = [coin, blip, crash, fanfare].map(last_hundredth);
        assert!(ends.iter().all(|&end| end < 0.005), "{ends:?}");
    }
}
