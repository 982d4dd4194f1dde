//! From the player's devices to commands.

mod actions;
mod cursor;
mod gesture;
mod pointer;
mod queue;

pub use queue::plugin;
#[cfg(test)]
pub use {
    cursor::Steer,
    gesture::{Gestures, Touch},
};
