use parlour_platform::store::Stored;
use serde::{Deserialize, Serialize};

use super::{daily::Medal, mode::Leaderboard};
use crate::seed::Seed;

/// The score and the distance to beat, which may come from two runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Best {
    /// Zero if there is none.
    pub score: u64,
    /// Zero if there is none.
    pub distance: f64,
}

impl Best {
    pub(super) fn max(self, other: Self) -> Self {
        Self { score: self.score.max(other.score), distance: self.distance.max(other.distance) }
    }
}

/// The figures of a run that the player flew. A later record with the same id replaces it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RunRecord {
    /// A random number that no other run has.
    pub id: u64,
    /// When it was flown, in seconds since 1970 (UTC).
    pub at: i64,
    /// Where it is ranked.
    pub board: Leaderboard,
    /// Its cave's seed.
    pub seed: Seed,
    /// Points.
    pub score: u64,
    /// Metres.
    pub distance: f64,
    /// Coins taken.
    pub coins: u32,
    /// Whether it ended in a crash, or was left.
    pub crashed: bool,
    /// Whether it was a race under a replay's own tuning, which may be easier. It sets no best.
    pub assisted: bool,
    /// What it won in the daily cave.
    pub medal: Option<Medal>,
}

impl Stored for RunRecord {
    const VERSION: u32 = 1;
}
