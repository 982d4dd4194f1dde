//! Which sound answers what.

use bevy::prelude::*;
use parlour_cave_sim::{CaveRun, CaveRunPhase, FlightEvent, ObstacleKind};
use parlour_host::prelude::*;

use super::{
    ambience,
    bank::{SoundBank, SoundName, make_next},
    cues::CaveCue,
    music::{self, MusicLayer},
    synth::raised,
};
use crate::{
    effects::CaveEffects,
    id::{CAVE, CaveStep},
    play::ActiveSession,
    settings::CaveSettings,
};

/// Semitones of a pentatonic scale, which coins in a line and a growing streak climb.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

/// Coins this many metres apart, or less, are one line.
const LINE_GAP: f64 = 9.0;

/// A region's sound fades in and out over this many metres.
const FADE: f64 = 25.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<SoundBank>().init_game_resource::<SoundMemory>(CAVE);
    app.add_systems(Update, (make_next, sustain, answer).chain().in_set(CaveStep::React));
}

/// What the next sounds follow on from.
#[derive(Resource, Default)]
struct SoundMemory {
    /// Where the last coin lay, and its place in its line.
    last_coin: Option<(f64, usize)>,
    /// The number of the countdown.
    count: u32,
    /// The volume of each layer of the music.
    music: [f32; MusicLayer::ALL.len()],
}

fn sustain(
    bank: Res<SoundBank>,
    mut heard: ResMut<SoundMemory>,
    session: Res<ActiveSession>,
    effects: Res<CaveEffects>,
    settings: Res<CaveSettings>,
    time: Res<Time<Real>>,
    gui: Res<GuiState>,
    mut sounds: ResMut<Sounds>,
) {
    let (run, flight) = (session.run(), session.run().flight());
    // A loop goes on until the next frame, and at rest there is none.
    if !run.is_moving() || gui.holds_input() {
        return;
    }
    let flying = run.phase == CaveRunPhase::Flying;
    if flying {
        let (lift, boost, x) = (effects.ship.lift, effects.ship.boost, flight.distance());
        let region = flight.cave().region(x);
        let nearness = ((x - region.start).min(region.end - x) / FADE).min(1.0) as f32;
        let loops = [
            (
                SoundName::Cue(CaveCue::Engine),
                0.2 + 0.35 * lift + 0.15 * boost,
                0.85 + 0.4 * lift + 0.25 * boost,
            ),
            (
                SoundName::Cue(CaveCue::Scrape),
                0.5 * effects.skim,
                1.0 + 0.05 * flight.multiplier() as f32,
            ),
            (SoundName::Region(region.kind), 0.6 * nearness, ambience::SPEED),
        ];
        for (name, volume, speed) in loops {
            bank.get(name).into_iter().for_each(|sound| sounds.sustain(sound, volume, speed));
        }
    }
    // Layers keep time only if they start together, so the silent ones play too.
    let layers: Option<Vec<_>> =
        MusicLayer::ALL.map(|layer| bank.get(SoundName::Music(layer))).into_iter().collect();
    for ((layer, sound), volume) in
        MusicLayer::ALL.into_iter().zip(layers.unwrap_or_default()).zip(&mut heard.music)
    {
        let wanted =
            if flying { layer.volume(flight.distance(), flight.multiplier()) } else { 0.0 };
        volume.smooth_nudge(&wanted, 2.0, time.delta_secs());
        sounds.sustain_music(sound, *volume * settings.music.powi(2), music::SPEED);
    }
}

fn answer(
    bank: Res<SoundBank>,
    mut heard: ResMut<SoundMemory>,
    session: Res<ActiveSession>,
    mut sounds: ResMut<Sounds>,
) {
    for (cue, volume, speed) in heard.cues(session.run()) {
        if let Some(sound) = bank.get(SoundName::Cue(cue)) {
            sounds.play_with(sound, volume, speed);
        }
    }
}

impl SoundMemory {
    /// The cues for this frame, each with its volume and speed.
    fn cues(&mut self, run: &CaveRun) -> Vec<(CaveCue, f32, f32)> {
        let mut cues: Vec<_> = run.events.iter().filter_map(|&event| self.cue(event)).collect();
        let count = run.count().unwrap_or(0);
        if count != std::mem::replace(&mut self.count, count) && run.is_at_stake() {
            cues.push((CaveCue::Blip, 0.8, if count == 0 { 2.0 } else { 1.0 }));
        }
        if !run.celebrations.is_empty() {
            cues.push((CaveCue::Fanfare, 1.0, 1.0));
        }
        cues
    }

    fn cue(&mut self, event: FlightEvent) -> Option<(CaveCue, f32, f32)> {
        let pitch = |step: usize| raised(SCALE[step.min(SCALE.len() - 1)]);
        Some(match event {
            FlightEvent::CoinTaken(place) => {
                let in_line = self.last_coin.filter(|(x, _)| (place.x - x).abs() < LINE_GAP);
                let step = in_line.map_or(0, |(_, step)| step + 1);
                self.last_coin = Some((place.x, step));
                (CaveCue::Coin, 0.7, pitch(step))
            }
            FlightEvent::MultiplierRose(multiplier @ 2..) => {
                (CaveCue::Blip, 0.6, pitch(multiplier as usize - 1))
            }
            FlightEvent::RingTaken(_) => (CaveCue::Ring, 1.0, 1.0),
            FlightEvent::RegionEntered(_) => (CaveCue::Ring, 0.7, 0.25),
            FlightEvent::Splashed(_) => (CaveCue::Splash, 0.7, 1.0),
            FlightEvent::Struck(..) => (CaveCue::Thud, 0.9, 1.0),
            FlightEvent::Warned(ObstacleKind::Stalactite) => (CaveCue::Rattle, 1.0, 1.0),
            FlightEvent::Warned(ObstacleKind::Jaw) => (CaveCue::Grind, 1.0, 1.0),
            FlightEvent::Warned(ObstacleKind::Drifter) => (CaveCue::Hum, 1.0, 1.0),
            FlightEvent::Warned(_) => (CaveCue::Gasp, 1.0, 1.0),
            FlightEvent::DeathStarted(_) => (CaveCue::Crash, 1.0, 1.0),
            _ => return None,
        })
    }
}
