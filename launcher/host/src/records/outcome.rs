//! How a round ended.

use serde::{Deserialize, Serialize};

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// The player won.
    Won,
    /// The player lost or gave up.
    Lost,
    /// It ended, in a game that cannot be won.
    Finished,
}
