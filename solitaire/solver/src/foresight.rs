//! Guesses how many cards will go home, by playing the game out with no move but those.
//!
//! The score knows nothing of the order of the stock, and this does. It plays on a rough copy of the
//! piles and passes over hooks, so it only orders the search.

use parlour_dark::internals::{FaceMask, Slots, StockRules};
use parlour_dark::{Face, PileKind};

use crate::board::{Board, NARROW, PileStore, RulePhase};

/// A stock that comes round more often than this is played out only so far.
const MOST_PASSES: u8 = 3;

/// The piles as linked lists. Cards are numbered from 1, and 0 is none.
struct Playout<'a> {
    phase: &'a RulePhase,
    faces: [Face; 256],
    beneath: [u8; 256],
    tops: [u8; NARROW],
    occupied: Slots,
    /// For each foundation, what it takes next and how many more.
    homes: [(FaceMask, u8); NARROW],
    wanted: FaceMask,
    /// The cards that are not home.
    left: i32,
    /// The piles that the waste's cards are built on.
    builders: Slots,
}

/// How many cards are still out at the end.
pub fn cards_left_over(store: &PileStore, phase: &RulePhase, board: &Board) -> i32 {
    play_out(store, phase, board, Slots::NONE)
}

/// The same if the waste's cards are also built on the tableau wherever they fit, which takes longer.
/// In a game with no foundation, they are then home.
pub fn cards_left_by_building(store: &PileStore, phase: &RulePhase, board: &Board) -> i32 {
    let waste = phase.rules.stock.as_ref().and_then(|stock| stock.waste);
    let takes = |&slot: &usize| {
        let plan = &phase.slots[slot];
        plan.limit > 1 && waste.is_some_and(|waste| plan.sources[0].has(waste))
    };
    play_out(store, phase, board, phase.tableau.iter().filter(takes).collect())
}

fn play_out(store: &PileStore, phase: &RulePhase, board: &Board, builders: Slots) -> i32 {
    if phase.slots.len() > NARROW {
        return 0;
    }
    let mut playout = Playout::new(store, phase, board);
    playout.builders = builders;
    playout.send_home(phase.all);
    if let Some(stock) = &phase.rules.stock {
        let redeals = stock.redeals.map_or(MOST_PASSES, |all| all.saturating_sub(board.passes()));
        playout.play_pass(stock);
        for _ in (0..redeals.min(MOST_PASSES)).filter(|_| stock.recycles) {
            while stock.waste.is_some_and(|waste| playout.shift(waste, stock.slot)) {}
            playout.play_pass(stock);
        }
    }
    playout.left
}

impl<'a> Playout<'a> {
    fn new(store: &PileStore, phase: &'a RulePhase, board: &Board) -> Playout<'a> {
        let mut playout = Playout {
            phase,
            faces: [Face::JOKER; 256],
            beneath: [0; 256],
            tops: [0; NARROW],
            occupied: board.occupied - phase.foundations - phase.discards,
            homes: [(FaceMask::NONE, 0); NARROW],
            wanted: FaceMask::NONE,
            left: 0,
            builders: Slots::NONE,
        };
        let mut card = 0_u8;
        for slot in playout.occupied.iter() {
            playout.tops[slot] = card.wrapping_add(1);
            for pile in store.downwards(board.piles[slot]) {
                card = card.wrapping_add(1);
                playout.faces[usize::from(card)] = pile.face();
                playout.beneath[usize::from(card)] = card.wrapping_add(1);
            }
            playout.beneath[usize::from(card)] = 0;
        }
        playout.left = card.into();
        for slot in phase.foundations.iter() {
            let room = phase.slots[slot].limit.saturating_sub(store[board.piles[slot]].height);
            playout.homes[slot] = (board.wanted(store, phase, slot), room);
            playout.wanted |= playout.homes[slot].0;
        }
        playout
    }

    #[inline]
    fn take(&mut self, slot: usize) -> u8 {
        let card = self.tops[slot % NARROW];
        self.tops[slot % NARROW] = self.beneath[usize::from(card)];
        if self.tops[slot % NARROW] == 0 {
            self.occupied = self.occupied - Slots::only(slot);
        }
        card
    }

    /// Moves a top card, if there is one.
    #[inline]
    fn shift(&mut self, from: usize, to: usize) -> bool {
        let card = self.take(from);
        if card > 0 {
            self.beneath[usize::from(card)] = std::mem::replace(&mut self.tops[to % NARROW], card);
            self.occupied |= Slots::only(to);
        }
        card > 0
    }

    fn play_pass(&mut self, stock: &StockRules) {
        let row = stock.deal_to.narrow() - self.phase.foundations;
        while self.occupied.has(stock.slot) {
            if let Some(waste) = stock.waste {
                (0..stock.draw.max(1)).for_each(|_| _ = self.shift(stock.slot, waste));
                self.send_home(Slots::only(waste));
                while !self.builders.is_empty() && self.build_from(waste) {
                    self.send_home(Slots::only(waste));
                }
            } else if row.is_empty() {
                // A card that has no set place is lost sight of.
                self.take(stock.slot);
                self.send_home(Slots::only(stock.slot));
            } else {
                row.iter().for_each(|to| _ = self.shift(stock.slot, to));
                self.send_home(row);
            }
        }
    }

    /// Puts the waste's top card on the first pile that takes it, or else in a space.
    fn build_from(&mut self, waste: usize) -> bool {
        let phase = self.phase;
        let top = |slot: usize| self.faces[usize::from(self.tops[slot % NARROW])];
        let (piles, spaces) = (self.builders & self.occupied, self.builders - self.occupied);
        let pile = piles.iter().find(|&to| phase.class(to).build[top(to)].has(top(waste)));
        let to = pile.or_else(|| spaces.iter().find(|&to| phase.slots[to].space.has(top(waste))));
        let is_built = to.is_some_and(|to| self.shift(waste, to));
        self.left -= i32::from(is_built && phase.foundations.is_empty());
        is_built
    }

    /// Plays all that can go home, given the piles that have changed since nothing could.
    #[inline]
    fn send_home(&mut self, mut changed: Slots) {
        let phase = self.phase;
        while let Some(from) = (changed & phase.givers & self.occupied).iter().find(|&slot| {
            self.wanted.has(self.faces[usize::from(self.tops[slot])])
                && !phase.is_covered(slot, self.occupied)
        }) {
            let face = self.faces[usize::from(self.take(from))];
            let (mut is_placed, mut wanted) = (false, FaceMask::NONE);
            for slot in phase.foundations.iter() {
                let (wants, room) = &mut self.homes[slot];
                if !is_placed && wants.has(face) {
                    (is_placed, *room) = (true, room.saturating_sub(1));
                    *wants = if *room > 0 { phase.class(slot).build[face] } else { FaceMask::NONE };
                }
                wanted |= *wants;
            }
            (self.wanted, self.left, changed) = (wanted, self.left - 1, phase.all);
            if !self.occupied.has(from) {
                self.fill(from);
            }
        }
    }

    /// Fills a space as the rules do, or else from the waste if a player may.
    fn fill(&mut self, slot: usize) {
        let (phase, rules) = (self.phase, &self.phase.rules);
        let of_kind = |&kind: &PileKind| self.occupied.iter().find(|&it| rules.kind(it) == kind);
        let waste = rules.stock.as_ref().and_then(|stock| stock.waste);
        let by_choice = waste.filter(|&waste| phase.slots[slot].sources[1].has(waste));
        if let Some(source) = rules.piles[slot].refill.iter().find_map(of_kind).or(by_choice) {
            self.shift(source, slot);
        }
    }
}
