//! The positions that wait to be searched.
//!
//! The search dives: it follows the best scores among the positions that the dive itself has found.
//! When that stops paying, they are shelved by stage of the game, and the next dive starts from the
//! best position of some stage. So one bad early choice cannot trap it, and nothing is searched twice.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parlour_dark::internals::Random;

use crate::table::Node;
use crate::weights::{Feature, Weights};

/// Better positions are greater; among equals, the newer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Waiting {
    pub score: Reverse<i32>,
    pub node: Node,
    pub depth: u16,
    /// How much is done that cannot be undone.
    pub stage: u16,
}

pub struct Frontier {
    dive: BinaryHeap<Waiting>,
    shelves: Vec<BinaryHeap<Waiting>>,
    patience: usize,
    greed: usize,
    /// The dive's best score, and the positions tried since.
    record: i32,
    idle: usize,
    random: Random,
}

impl Frontier {
    /// A heap may be half empty.
    pub const BYTES_PER_NODE: usize = 2 * size_of::<Waiting>();

    pub fn new(weights: &Weights, seed: u64) -> Frontier {
        Frontier {
            dive: BinaryHeap::new(),
            shelves: Vec::new(),
            patience: weights[Feature::Patience].max(0) as usize * 10,
            greed: weights[Feature::Greed].max(0) as usize,
            record: i32::MAX,
            idle: 0,
            random: Random::new(seed),
        }
    }

    #[inline]
    pub fn push(&mut self, waiting: Waiting) {
        if waiting.score.0 < self.record {
            (self.record, self.idle) = (waiting.score.0, 0);
        }
        self.dive.push(waiting);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Waiting> {
        self.idle += 1;
        if self.idle <= self.patience
            && let Some(best) = self.dive.pop()
        {
            return Some(best);
        }
        for waiting in self.dive.drain() {
            let stage = usize::from(waiting.stage);
            if stage >= self.shelves.len() {
                self.shelves.resize_with(stage + 1, BinaryHeap::new);
            }
            self.shelves[stage].push(waiting);
        }
        let count = self.shelves.iter().filter(|shelf| !shelf.is_empty()).count();
        let mut stocked = self.shelves.iter_mut().filter(|shelf| !shelf.is_empty());
        let shelf = if self.random.below(100) < self.greed {
            stocked.max_by_key(|shelf| shelf.peek().copied())
        } else {
            stocked.nth(self.random.below(count))
        };
        let start = shelf?.pop()?;
        (self.record, self.idle) = (start.score.0, 0);
        Some(start)
    }
}
