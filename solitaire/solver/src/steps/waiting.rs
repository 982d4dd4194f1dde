//! [`Shortcut::WaitingCards`]: cards that wait until they are wanted.
//!
//! A card that lies alone in a reserve, or in a stock that is drawn singly without limit, is in
//! nobody's way and always at hand. So is one on a foundation, unless its twin could want the place.
//! Any win can be reordered so that such a card comes to the tableau only just before something is
//! built on it, or to uncover a lower foundation card that is wanted in the same way. Likewise, it
//! need go home only to make way for a card of its suit that is at hand elsewhere, or when nothing
//! else is left.

use parlour_dark::internals::{FaceMask, Lift, Slots, StockRules};
use parlour_dark::{Face, PileKind};

use crate::board::{Board, PileStore, RulePhase};
use crate::shortcuts::Shortcut;

/// The waiting cards of one board, and which of them are worth moving.
#[derive(Clone, Copy, Default)]
pub struct WaitingCards {
    /// The piles whose cards wait.
    pub piles: Slots,
    /// The faces that could lead, alone or with other waiting cards, to a real move.
    pub useful: FaceMask,
    /// Those of them that lie on a useful card in a foundation.
    pub covers: FaceMask,
    /// The faces that are not worth sending home yet.
    pub early: FaceMask,
    /// The foundations among those piles.
    homes: Slots,
}

impl WaitingCards {
    /// Piles that have no move worth making.
    #[inline]
    pub fn idle_piles(&self) -> Slots {
        if self.useful.is_empty() { self.homes } else { Slots::NONE }
    }

    #[inline]
    pub fn of(store: &PileStore, phase: &RulePhase, board: &Board) -> WaitingCards {
        if !phase.has(Shortcut::WaitingCards) {
            return WaitingCards::default();
        }
        let is_single =
            |stock: &StockRules| stock.draw == 1 && stock.redeals.is_none() && !stock.open;
        let talon = if phase.rules.stock.as_ref().is_some_and(is_single) {
            phase.talon
        } else {
            Slots::NONE
        };
        let homes =
            if phase.is_single_pack { phase.foundations & phase.givers } else { Slots::NONE };
        let is_alone = |&slot: &usize| store[board.piles[slot]].height == 1;
        // A reserve that refills the tableau does not wait to be asked.
        let reserves = if phase.fillable.is_empty() { phase.reserves } else { Slots::NONE };
        let piles = talon | homes | reserves.iter().filter(is_alone).collect();
        if piles.is_empty() {
            return WaitingCards::default();
        }
        let mut found = WaitingCards { piles, homes, ..WaitingCards::default() };
        let waiting = faces_in(store, board, piles);
        if piles != homes && phase.is_single_pack {
            found.find_early(store, phase, board, waiting);
        }
        found.find_useful(store, phase, board, waiting);
        found
    }

    fn find_useful(
        &mut self,
        store: &PileStore,
        phase: &RulePhase,
        board: &Board,
        waiting: FaceMask,
    ) {
        let class = phase.class(0);
        let mut placeable = board.wanted_by(store, phase, phase.tableau) & waiting;
        let mut fresh = placeable;
        while !fresh.is_empty() {
            fresh = (class.build.for_any(fresh) & waiting) - placeable;
            placeable |= fresh;
        }
        for slot in self.homes.iter() {
            let stuck = store.downwards(board.piles[slot]).find(|pile| !placeable.has(pile.face()));
            placeable = placeable - stuck.map_or(FaceMask::NONE, |pile| pile.faces);
        }
        if placeable.is_empty() {
            return;
        }

        let movers = (board.occupied & (phase.givers | phase.talon)) - self.piles;
        let mut wanted = movers.iter().fold(FaceMask::NONE, |all, slot| {
            let pile = &store[board.piles[slot]];
            all | match phase.rules.kind(slot) {
                PileKind::Stock | PileKind::Waste => pile.faces,
                PileKind::Tableau if phase.has(Shortcut::LooseTails) && phase.is_single_pack => {
                    heads(store, phase, board, slot)
                }
                _ => pile.hands,
            }
        });
        loop {
            let is_useful = |&face: &Face| class.build[face].meets(wanted);
            let mut fresh: FaceMask = (placeable - self.useful).iter().filter(is_useful).collect();
            if fresh.is_empty() {
                return;
            }
            for slot in self.homes.iter() {
                let piles = store.downwards(board.piles[slot]);
                let above = piles.take_while(|pile| store[pile.below].faces.meets(fresh));
                self.covers |= above.map(|pile| pile.face()).collect();
            }
            fresh |= self.covers;
            self.useful |= fresh;
            wanted |= fresh;
        }
    }

    /// Finds the waiting cards that could go home, but would only lead up to one that is out of reach.
    fn find_early(
        &mut self,
        store: &PileStore,
        phase: &RulePhase,
        board: &Board,
        waiting: FaceMask,
    ) {
        let others = board.occupied - self.piles - phase.foundations;
        let at_hand = others.iter().fold(FaceMask::NONE, |all, slot| {
            let pile = &store[board.piles[slot]];
            all | match phase.rules.piles[slot].lift {
                _ if phase.talon.has(slot) => pile.faces,
                Lift::Single => FaceMask::only(pile.face()),
                _ => pile.hands,
            }
        });
        let Some(home) = phase.foundations.first().filter(|_| !at_hand.is_empty()) else { return };
        let successors = &phase.class(home).build;
        let leads_nowhere = |&first: &Face| {
            let suit = std::iter::successors(Some(first), |&face| successors[face].first());
            let elsewhere = suit.take(phase.rules.ranks).find(|&face| !waiting.has(face));
            elsewhere.is_none_or(|face| !at_hand.has(face))
        };
        let next = board.wanted_by(store, phase, phase.foundations);
        self.early = (next & waiting).iter().filter(leads_nowhere).collect();
    }
}

fn faces_in(store: &PileStore, board: &Board, slots: Slots) -> FaceMask {
    slots.iter().fold(FaceMask::NONE, |all, slot| all | store[board.piles[slot]].faces)
}

/// The cards of a pile's top run that are worth moving: its head, and any on a card that can go home.
fn heads(store: &PileStore, phase: &RulePhase, board: &Board, slot: usize) -> FaceMask {
    let next = board.wanted_by(store, phase, phase.foundations);
    let run = store.downwards(board.piles[slot]).take(store[board.piles[slot]].run.into());
    run.filter(|pile| pile.run == 1 || next.has(store[pile.below].face()))
        .map(|pile| pile.face())
        .collect()
}
