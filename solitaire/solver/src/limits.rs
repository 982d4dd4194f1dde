//! When a search must end.

use std::time::Duration;

use parlour_platform::clock::Stopwatch;
use parlour_platform::jobs::Cancel;

#[derive(Clone, Copy)]
pub struct SearchLimits<'a> {
    pub started: Stopwatch,
    pub timeout: Duration,
    pub nodes: u64,
    /// The caller's flag, and the one by which threads stop each other.
    pub cancels: [&'a Cancel; 2],
}

impl SearchLimits<'_> {
    /// Whether the time is up, or the search is cancelled.
    pub fn is_over(&self) -> bool {
        self.cancels.iter().any(|cancel| cancel.is_cancelled())
            || self.started.elapsed() >= self.timeout
    }
}
