//! Runs recorded as a cave and inputs, in memory, in a file and in a link.

mod code;
mod error;
mod file;
mod recording;

pub use error::ReplayError;
pub use recording::{Playback, Replay};
