//! Synthesised sound, and silence where there is no device.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{
    AddAudioSource, AudioPlugin, ChannelCount, Decodable, SampleRate, Source, Volume,
};
use bevy::prelude::*;

use crate::screen::ScreenChanged;
use crate::{Pause, Preferences};

/// More sounds than this at once are only noise.
const MOST_VOICES: usize = 24;

pub(crate) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Sound>();
    } else {
        app.init_asset::<Sound>();
    }
    app.init_resource::<Sounds>().add_systems(Last, play_requests).add_observer(fall_silent);
}

/// Mono samples, cheap to clone.
///
/// ```
/// use std::f32::consts::TAU;
/// let ping = parlour_host::Sound::synth(0.2, |t| (TAU * 880.0 * t).sin() * (-25.0 * t).exp());
/// assert_eq!(ping.samples().len(), 8_820);
/// ```
#[derive(Asset, TypePath, Clone)]
pub struct Sound(Arc<[f32]>);

impl Sound {
    /// Samples a second.
    pub const RATE: u32 = 44_100;

    /// Calls `wave` in order with the time of each sample. It returns from −1 to 1.
    pub fn synth(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        let rate = Self::RATE as f32;
        let count = (seconds * rate).round() as usize;
        let level = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        Self((0..count).map(|index| level(wave(index as f32 / rate))).collect())
    }

    /// The samples, in order.
    pub fn samples(&self) -> &[f32] {
        &self.0
    }
}

impl Decodable for Sound {
    type Decoder = Playhead;

    fn decoder(&self) -> Playhead {
        Playhead { sound: self.clone(), position: 0 }
    }
}

/// A place in a [`Sound`] that is being played.
pub struct Playhead {
    sound: Sound,
    position: usize,
}

impl Iterator for Playhead {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.position += 1;
        self.sound.0.get(self.position - 1).copied()
    }
}

impl Source for Playhead {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(Sound::RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(Duration::from_secs_f64(self.sound.0.len() as f64 / f64::from(Sound::RATE)))
    }
}

/// Plays sounds at the player's volume. All stop when the player leaves the game.
#[derive(Resource, Default)]
pub struct Sounds(Vec<Request>);

#[derive(Component, Clone)]
pub(crate) struct Request {
    sound: Sound,
    volume: f32,
    speed: f32,
    sustained: bool,
}

impl Sounds {
    /// Plays a sound once.
    pub fn play(&mut self, sound: &Sound) {
        self.play_with(sound, 1.0, 1.0);
    }

    /// Plays a sound once, at a volume and a speed (and so a pitch) where 1 is as it was made.
    pub fn play_with(&mut self, sound: &Sound, volume: f32, speed: f32) {
        self.0.push(Request { sound: sound.clone(), volume, speed, sustained: false });
    }

    /// Loops a sound for as long as this is called in every frame, and the game is not paused.
    pub fn sustain(&mut self, sound: &Sound, volume: f32, speed: f32) {
        self.0.push(Request { sound: sound.clone(), volume, speed, sustained: true });
    }
}

impl Request {
    fn continues(&self, playing: &Self) -> bool {
        self.sustained && Arc::ptr_eq(&self.sound.0, &playing.sound.0)
    }

    fn level(&self, preferences: &Preferences) -> Volume {
        let channel = if self.sustained { preferences.ambience } else { preferences.effects };
        // Squared, so that the middle of a slider sounds like the middle.
        Volume::Linear(self.volume.max(0.0) * (channel * preferences.volume).powi(2))
    }

    fn pace(&self) -> f32 {
        self.speed.max(0.05)
    }
}

fn play_requests(
    mut sounds: ResMut<Sounds>,
    mut voices: Query<(Entity, &Request, Option<&mut AudioSink>)>,
    mut assets: ResMut<Assets<Sound>>,
    preferences: Res<Preferences>,
    pause: Option<Res<State<Pause>>>,
    mut commands: Commands,
) {
    let mut requests = std::mem::take(&mut sounds.0);
    if pause.is_some_and(|pause| *pause == Pause::Paused) {
        requests.retain(|request| !request.sustained);
    }
    for (entity, voice, sink) in &mut voices {
        let renewal = requests.extract_if(.., |new| voice.sustained && new.continues(voice)).last();
        match (sink, renewal) {
            (Some(mut sink), Some(renewal)) => {
                sink.set_volume(renewal.level(&preferences));
                sink.set_speed(renewal.pace());
            }
            (None, Some(_)) => {}
            (Some(_), None) if !voice.sustained => {}
            // A loop that nobody renewed, or a sound that no device took up.
            _ => commands.entity(entity).try_despawn(),
        }
    }
    for request in requests.into_iter().take(MOST_VOICES.saturating_sub(voices.count())) {
        let mode =
            if request.sustained { PlaybackSettings::LOOP } else { PlaybackSettings::DESPAWN };
        commands.spawn((
            AudioPlayer(assets.add(request.sound.clone())),
            mode.with_volume(request.level(&preferences)).with_speed(request.pace()),
            request,
        ));
    }
}

fn fall_silent(
    _: On<ScreenChanged>,
    mut sounds: ResMut<Sounds>,
    voices: Query<Entity, With<Request>>,
    mut commands: Commands,
) {
    sounds.0.clear();
    for voice in &voices {
        commands.entity(voice).try_despawn();
    }
}
