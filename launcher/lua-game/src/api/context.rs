//! What the API's functions read and change.

use std::sync::Arc;

use super::canvas::Canvas;
use crate::declaration::Declaration;
use crate::input::TickInput;
use crate::media::GameMedia;
use crate::random::SeededNumbers;

/// Which of a game's code is running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The files themselves.
    #[default]
    Loading,
    /// `start` or `step`.
    Stepping,
    Drawing,
}

/// What only `draw` may know, since it differs from one showing of a run to another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Viewer {
    /// Where the mouse is on the canvas, if it is in the window.
    pub hover: Option<[f32; 2]>,
    /// What to press for each action.
    pub labels: Vec<String>,
    /// Whether the player has asked for less motion.
    pub reduced_motion: bool,
}

/// A sound that a step has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundRequest {
    /// Its place among the game's sounds.
    pub sound: u32,
    /// 1 is as it was made.
    pub volume: f32,
    /// Likewise.
    pub speed: f32,
    /// Whether it goes round for as long as each step asks for it.
    pub looping: bool,
}

#[derive(Default)]
pub(crate) struct ApiContext {
    pub stage: Stage,
    pub declaration: Arc<Declaration>,
    pub media: Arc<GameMedia>,
    pub seed: u64,
    pub numbers: SeededNumbers,
    pub input: TickInput,
    pub viewer: Viewer,
    pub canvas: Canvas,
    pub sounds: Vec<SoundRequest>,
    pub waits: bool,
    /// Whether the run was won, once it has ended.
    pub ending: Option<bool>,
    /// How often this step has ended it.
    pub endings: u32,
    /// The first misuse of the API. It ends the run even under `pcall`.
    pub misuse: Option<String>,
}
