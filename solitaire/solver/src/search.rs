//! One search of one position. Left to run, it ends in a win or in a proof that there is none.

use std::cmp::Reverse;

use parlour_dark::internals::{Rules, Slots};
use parlour_dark::{PileKind, Position};

use crate::appraisal::Appraiser;
use crate::dead_end::DeadEnds;
use crate::frontier::{Frontier, Waiting};
use crate::key::Keys;
use crate::score::Scorer;
use crate::shape::Shape;
use crate::steps::{Act, Stepper};
use crate::table::{Node, Table};
use crate::weights::{Feature, Weights};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Won,
    Exhausted,
    /// The table reached its limit.
    Full,
    Stopped,
}

pub struct Search<'a> {
    rules: &'a Rules,
    dead_ends: Option<DeadEnds>,
    stepper: Stepper<'a>,
    store: Store<'a>,
    opening: Vec<Act>,
    position: Position,
    pub expanded: u64,
}

/// Takes in the positions that steps lead to.
struct Store<'a> {
    appraiser: Appraiser<'a>,
    table: &'a mut Table,
    frontier: Frontier,
    packed: Vec<u8>,
    stored: Position,
    /// The win, or else the position with the best score.
    best: (i32, Node),
    won: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        rules: &'a Rules,
        shape: &'a Shape,
        table: &'a mut Table,
        start: &Position,
        weights: Weights,
        seed: u64,
    ) -> Search<'a> {
        let mut position = shape.relabelled(rules, start);
        let mut stepper = Stepper::new(rules, shape, &position);
        let opening = stepper.open(&mut position);
        table.reset(position.packed_len());
        let mut store = Store {
            appraiser: Appraiser::new(
                Keys { rules, shape },
                Scorer::new(rules, weights),
                &position,
            ),
            table,
            frontier: Frontier::new(&weights, seed),
            packed: position.packed(),
            stored: position.clone(),
            best: (i32::MAX, 0),
            won: false,
        };
        store.add(&position, Slots::NONE, (0, 0), 0);
        let dead_ends = DeadEnds::of(rules, shape).filter(|_| !rules.hooks_matter(&position));
        Search { rules, dead_ends, stepper, store, opening, position, expanded: 0 }
    }

    /// The most positions that fit in so many bytes.
    pub fn capacity(position: &Position, bytes: usize) -> usize {
        let each = Table::bytes_per_node(position.packed_len()) + Frontier::BYTES_PER_NODE;
        (bytes / each).min(Node::MAX as usize / 2)
    }

    pub fn nodes(&self) -> usize {
        self.store.table.len()
    }

    /// Searches until the table holds `capacity` positions, asking now and then whether to stop.
    pub fn run(&mut self, capacity: usize, should_stop: impl Fn() -> bool) -> End {
        // A hook costs as much as a hundred plain moves.
        let stride = if self.rules.hooks_matter(&self.position) { 1 } else { 128 };
        let faults = self.rules.faults();
        while !self.store.won {
            if self.expanded.is_multiple_of(stride)
                && (should_stop() || self.rules.faults() > faults)
            {
                return End::Stopped;
            } else if self.nodes() >= capacity {
                return End::Full;
            }
            let Some(waiting) = self.store.frontier.pop() else {
                // A hook that failed may have hidden a move.
                return if self.rules.faults() > faults { End::Stopped } else { End::Exhausted };
            };
            self.position.unpack(self.store.table.packed(waiting.node));
            if self.dead_ends.as_ref().is_some_and(|test| test.is_dead(&self.position)) {
                continue;
            }
            self.store.appraiser.adopt(&self.position);
            self.expanded += 1;
            let mut step = 0;
            self.stepper.expand(&self.position, &mut |child, touched, _| {
                self.store.add(
                    child,
                    touched,
                    (waiting.node, step),
                    waiting.depth.saturating_add(1),
                );
                step += 1;
            });
        }
        End::Won
    }

    /// The acts that lead to the win, or else to the best position seen.
    pub fn best_line(&mut self) -> Vec<Act> {
        let table = &*self.store.table;
        let mut path = Vec::new();
        let mut node = self.store.best.1;
        while node != 0 {
            path.push(table.origin(node));
            node = table.origin(node).0;
        }
        let mut line = self.opening.clone();
        for (parent, taken) in path.into_iter().rev() {
            self.position.unpack(table.packed(parent));
            let mut step = 0;
            self.stepper.expand(&self.position, &mut |_, _, acts| {
                if step == taken {
                    line.extend_from_slice(acts);
                }
                step += 1;
            });
        }
        line
    }
}

impl Store<'_> {
    #[inline]
    fn add(&mut self, position: &Position, touched: Slots, origin: (Node, u32), depth: u16) {
        let keys = &self.appraiser.keys;
        let regime = keys.shape.regime(keys.rules, position);
        let hash = self.appraiser.hash(position, touched, regime);
        position.pack(&mut self.packed);
        let is_known = |packed: &[u8]| {
            self.stored.unpack(packed);
            keys.adds_nothing(position, &self.stored, regime)
        };
        let Some(node) = self.table.insert(hash, &self.packed, origin, is_known) else { return };

        let progress = keys.rules.progress(position);
        let to_do = progress.total.saturating_sub(progress.done) as usize;
        let score = self.appraiser.score(position, touched, to_do);
        if !self.won && (progress.is_won() || score < self.best.0) {
            (self.best, self.won) = ((score, node), progress.is_won());
        }
        let unplayed =
            [PileKind::Stock, PileKind::Reserve].map(|kind| position.cards_of(kind).len());
        let stage = (to_do.min(200) + unplayed[0] + unplayed[1]) as u16;
        let score = score + i32::from(depth) * self.appraiser.scorer.weights[Feature::Depth] / 4;
        self.frontier.push(Waiting { score: Reverse(score), node, depth, stage });
    }
}
