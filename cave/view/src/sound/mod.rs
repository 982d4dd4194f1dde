//! Synthesised sound: the engine, a cue for each event, each region's own air, and music.

mod ambience;
mod bank;
mod cues;
mod music;
mod playing;
mod synth;

pub use playing::plugin;
