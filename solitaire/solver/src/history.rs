//! Finds the move at which a game was lost.

use std::collections::VecDeque;

use parlour_dark::Position;
use serde::{Deserialize, Serialize};

use crate::limits::SearchLimits;
use crate::solution::Verdict;
use crate::solver::Solver;

/// How many positions each search of the first round may meet. Each round has four times as many.
const FIRST_EFFORT: u64 = 20_000;
/// A round ends once so many of its searches are undecided.
const UNDECIDED_PER_ROUND: usize = 7;

/// What is known of a game's history, by index. The positions between the two are undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// The last position that is known to be winnable, as are all before it.
    pub last_winnable: Option<usize>,
    /// The first that is known to be lost, as are all after it. It is 0 for a lost deal.
    pub first_lost: Option<usize>,
}

impl Solver {
    /// Narrows down, in its time, where a game stopped being winnable. Since no move makes a lost
    /// game winnable, it bisects, and looks on both sides of a position that it cannot decide.
    pub fn turning_point(&self, history: &[Position]) -> TurningPoint {
        let (mut worker, limits) = (self.worker(1), self.limits(&self.cancel));
        let (mut open, mut effort) = (0..history.len(), 0);
        while !open.is_empty() && effort < self.nodes && !limits.is_over() {
            effort = effort.saturating_mul(4).max(FIRST_EFFORT).min(self.nodes);
            let limits = SearchLimits { nodes: effort, ..limits };
            let (mut spans, mut undecided) = (VecDeque::from([open.clone()]), 0);
            while let Some(span) = spans.pop_front()
                && undecided < UNDECIDED_PER_ROUND
                && !limits.is_over()
            {
                let span = span.start.max(open.start)..span.end.min(open.end);
                if span.is_empty() {
                    continue;
                }
                let middle = span.start.midpoint(span.end);
                match worker.solve(&history[middle], limits, 0).verdict {
                    Verdict::Winnable => open.start = middle + 1,
                    Verdict::Lost => open.end = middle,
                    Verdict::Unknown => undecided += 1,
                }
                spans.extend([middle + 1..span.end, span.start..middle]);
            }
        }
        TurningPoint {
            last_winnable: open.start.checked_sub(1),
            first_lost: Some(open.end).filter(|&end| end < history.len()),
        }
    }
}
