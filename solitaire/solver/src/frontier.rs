//! The positions that wait to be searched.
//!
//! The search dives: it follows the best scores among the positions that the dive itself has found.
//! When that stops paying, they are shelved by stage of the game, and the next dive starts from the
//! best position of some stage. Dead ends that score well can crowd a shelf without end, so now and then
//! the oldest positions go first. Thus one bad early choice cannot trap it, and nothing is searched twice.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parlour_dark::internals::SplitMix;

use crate::table::Node;
use crate::weights::{Feature, Weights};

/// The oldest positions are recalled after this many dives, and each time that the count doubles.
const FIRST_RECALL: usize = 1024;
/// One position is recalled for so many dives, at most.
const DIVES_PER_RECALLED: usize = 32;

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
    recalled: Vec<Waiting>,
    dives: usize,
    patience: usize,
    greed: usize,
    /// The dive's best score, and the positions tried since.
    record: i32,
    idle: usize,
    random: SplitMix,
}

impl Frontier {
    /// A heap may be half empty.
    pub const BYTES_PER_NODE: usize = 2 * size_of::<Waiting>();

    pub fn new(weights: &Weights, seed: u64) -> Frontier {
        Frontier {
            dive: BinaryHeap::new(),
            shelves: Vec::new(),
            recalled: Vec::new(),
            dives: 0,
            patience: weights[Feature::Patience].max(0) as usize * 10,
            greed: weights[Feature::Greed].max(0) as usize,
            record: i32::MAX,
            idle: 0,
            random: SplitMix::new(seed),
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
        self.dives += 1;
        if self.dives >= FIRST_RECALL && self.dives.is_power_of_two() {
            self.recall_oldest();
        }
        let start = self.recalled.pop().or_else(|| self.best_of_some_stage())?;
        (self.record, self.idle) = (start.score.0, 0);
        Some(start)
    }

    fn recall_oldest(&mut self) {
        // Nodes are numbered as they are found.
        let is_old = |waiting: &Waiting| (waiting.node as usize) < self.dives / DIVES_PER_RECALLED;
        for shelf in &mut self.shelves {
            self.recalled.extend(shelf.iter().copied().filter(is_old));
            shelf.retain(|waiting| !is_old(waiting));
        }
    }

    fn best_of_some_stage(&mut self) -> Option<Waiting> {
        let count = self.shelves.iter().filter(|shelf| !shelf.is_empty()).count();
        let mut stocked = self.shelves.iter_mut().filter(|shelf| !shelf.is_empty());
        let shelf = if self.random.below(100) < self.greed {
            stocked.max_by_key(|shelf| shelf.peek().copied())
        } else {
            stocked.nth(self.random.below(count))
        };
        shelf?.pop()
    }
}
