//! What a search finds.

use std::fmt;
use std::time::Duration;

use parlour_dark::{Move, ScriptError};
use serde::{Deserialize, Serialize};

/// Whether a position can be won by a player who knows every card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// A win was found, and replayed.
    Winnable,
    /// A complete search found none.
    Lost,
    /// The search was cut short.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["winnable", "lost", "unknown"][*self as usize])
    }
}

/// A failure of one of the script's hooks, which ends a search.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HookFault {
    /// The moves from the start to the position where it failed, then the failing one if it is known.
    pub moves: Vec<Move>,
    /// What failed.
    pub error: ScriptError,
}

/// What a search found.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// The answer.
    pub verdict: Verdict,
    /// The moves that win, power moves among them. It is empty unless the verdict is winnable.
    pub moves: Vec<Move>,
    /// Where no win was found, the moves to the most promising position seen.
    pub best_line: Vec<Move>,
    /// Set where a hook failed, and so left the verdict unknown.
    pub fault: Option<HookFault>,
    /// How many positions were met. It is the same on every machine, unless time runs out.
    pub nodes: u64,
    /// How long it took.
    pub elapsed: Duration,
    /// How many positions had their moves tried.
    pub(crate) expanded: u64,
}
