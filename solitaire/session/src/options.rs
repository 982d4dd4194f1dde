//! The player's preferences, as far as they decide what happens to the cards.

use parlour_dark::Collect;
use parlour_solver::Difficulty;
use serde::{Deserialize, Serialize};

/// What is done for the player, and what they may do. By default nothing is done for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayOptions {
    /// Which cards go home unasked.
    pub collect: Option<Collect>,
    /// Whether a game that needs only collecting is played out.
    pub finish: bool,
    /// Whether a run may move at once, where free cells and spaces allow it.
    pub power_moves: bool,
    /// Which deals a new deal is chosen from.
    pub deals: Deals,
    /// Whether a question comes before giving up a game that is well under way.
    pub confirm: bool,
    /// Whether each position is checked for a win.
    pub still_winnable: bool,
}

impl Default for PlayOptions {
    fn default() -> Self {
        PlayOptions {
            collect: None,
            finish: false,
            power_moves: true,
            deals: Deals::Any,
            confirm: true,
            still_winnable: false,
        }
    }
}

/// Which deals a new deal is chosen from.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deals {
    /// All of them.
    Any,
    /// Those that can be won.
    Winnable,
    /// Those that the obvious moves win.
    Easy,
    /// Those whose win takes some searching.
    Medium,
    /// Those whose win takes much searching.
    Hard,
}

impl Deals {
    pub(crate) fn difficulty(self) -> Option<Difficulty> {
        match self {
            Deals::Any | Deals::Winnable => None,
            Deals::Easy => Some(Difficulty::Easy),
            Deals::Medium => Some(Difficulty::Medium),
            Deals::Hard => Some(Difficulty::Hard),
        }
    }
}
