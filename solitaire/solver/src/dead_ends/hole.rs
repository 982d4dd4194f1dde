//! A quick proof that a game with one foundation, such as Golf, is lost.
//!
//! Each card that must go to the hole needs a card of its own to follow there: the hole's top
//! card, one from the stock, or another that must go. If there are too few, or some cards can only
//! follow each other, no order of play can help.

use super::counts::{CardKinds, KINDS, Kinds, count_of, each};
use crate::board::{Board, PileStore, RulePhase, mix};

/// How many answers are remembered.
const REMEMBERED: usize = 1 << 15;

pub struct HoleCount {
    hole: usize,
    kinds: CardKinds,
    /// For each kind, those that it can follow.
    leaders: [Kinds; KINDS],
    /// The cards that must go, those that need no leader, and whether that is a dead end.
    known: Vec<(u64, u64, bool)>,
}

/// A pairing of cards with those that they follow, counted by kind.
struct Matching<'a> {
    leaders: &'a [Kinds; KINDS],
    /// How many cards of each kind nothing follows yet.
    free: [u8; KINDS],
    /// By leader and follower.
    pairs: [[u8; KINDS]; KINDS],
}

impl HoleCount {
    pub fn new(phase: &RulePhase) -> Option<HoleCount> {
        let (hole, kinds) = (phase.foundations.first()?, CardKinds::of(phase)?);
        let leaders = kinds.goes_on(&phase.rules.piles[hole].build);
        Some(HoleCount { hole, kinds, leaders, known: vec![(0, 0, false); REMEMBERED] })
    }

    pub fn is_dead(&mut self, store: &PileStore, phase: &RulePhase, board: &Board) -> bool {
        if !board.occupied.has(self.hole) {
            return false;
        }
        let in_play = phase.tableau | phase.cells;
        let waiting = self.kinds.count(store, board, in_play);
        let given = self.kinds.count(store, board, phase.all - in_play - phase.foundations)
            + self.kinds.one(store[board.piles[self.hole]].face());
        let place = (mix(waiting ^ mix(given)) % REMEMBERED as u64) as usize;
        if (self.known[place].0, self.known[place].1) != (waiting, given) {
            self.known[place] = (waiting, given, !self.can_all_follow(waiting, given));
        }
        self.known[place].2
    }

    fn can_all_follow(&self, waiting: u64, given: u64) -> bool {
        let present =
            |counts| (0..KINDS).map(|kind| Kinds::from(count_of(counts, kind) > 0) << kind).sum();
        let (mut reached, mut unreached): (Kinds, Kinds) = (present(given), present(waiting));
        while unreached != 0 {
            let Some(next) = each(unreached).find(|&kind| self.leaders[kind] & reached != 0) else {
                return false;
            };
            (reached, unreached) = (reached | 1 << next, unreached & !(1 << next));
        }
        let free = std::array::from_fn(|kind| count_of(waiting + given, kind));
        let mut matching = Matching { leaders: &self.leaders, free, pairs: [[0; KINDS]; KINDS] };
        (0..KINDS).all(|kind| (0..count_of(waiting, kind)).all(|_| matching.place(kind, &mut 0)))
    }
}

impl Matching<'_> {
    /// Finds a leader for one more card, if need be by finding another for one that has it.
    fn place(&mut self, kind: usize, tried: &mut Kinds) -> bool {
        let leaders = self.leaders[kind] & !*tried;
        if let Some(leader) = each(leaders).find(|&leader| self.free[leader] > 0) {
            self.free[leader] -= 1;
            self.pairs[leader][kind] += 1;
            return true;
        }
        *tried |= leaders;
        for leader in each(leaders) {
            for rival in 0..KINDS {
                if self.pairs[leader][rival] > 0 && self.place(rival, tried) {
                    self.pairs[leader][rival] -= 1;
                    self.pairs[leader][kind] += 1;
                    return true;
                }
            }
        }
        false
    }
}
