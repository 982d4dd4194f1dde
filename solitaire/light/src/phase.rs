//! The order of one frame.

use bevy::prelude::*;

/// The panels are drawn after the last, and their buttons act in the next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Time passes, and files that have changed are taken in.
    Prepare,
    /// Gestures and actions become commands.
    Input,
    /// The session carries them out, and its events are sent.
    Play,
    /// The game's layout is fitted to the window.
    Fit,
    /// The hand lets go of cards that have moved.
    Follow,
    /// The position and the events become pictures and sounds.
    Show,
}
