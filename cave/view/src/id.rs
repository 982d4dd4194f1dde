//! The names by which the host and the schedule know the game.

use bevy::prelude::*;
use parlour_host::prelude::*;

/// The cave flyer's id, on the command line and in the user's folder.
pub const CAVE: GameId = GameId::new("cave");

pub const COINS: Figure = Figure::new("coins", "Coins");

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CaveStep {
    /// Take the controls and advance the run.
    Fly,
    /// Answer what happened with particles and sound.
    React,
    /// Hand the picture to the renderer.
    Draw,
}
