//! What a session tells its screen.

use parlour_sandbox::{PrintedLine, ScriptError};

use crate::api::SoundRequest;

/// Where a session is.
#[derive(Clone, Debug, PartialEq)]
pub enum RunPhase {
    /// The saved run is being played again, unseen.
    Resuming,
    /// Nothing moves until the player presses something.
    Ready,
    /// It is being played, or watched.
    Running,
    /// It has ended, and the player has had a moment to see how.
    Over,
    /// The game has failed.
    Stopped(ScriptError),
}

/// Something for the launcher to do.
#[derive(Clone, Debug, PartialEq)]
pub enum LuaEvent {
    /// Play a sound once.
    Sound(SoundRequest),
    /// Count a round, in place of any earlier one with its id.
    Round(LuaRound),
    /// Show the author, if it is the author who plays.
    Printed(PrintedLine),
    /// Tell the player.
    Notice(String),
}

/// A run, for the statistics.
#[derive(Clone, Debug, PartialEq)]
pub struct LuaRound {
    /// The same for every record of one run.
    pub id: u64,
    /// The id and the name of the settings that it is counted under.
    pub mode: (String, String),
    /// The run's seed.
    pub seed: u64,
    /// Whether it was won.
    pub won: bool,
    /// Whether it was played to its end.
    pub finished: bool,
    /// In the order declared.
    pub figures: Vec<f64>,
}
