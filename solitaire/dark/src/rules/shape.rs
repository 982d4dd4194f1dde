//! Facts that follow from the shape of the rules, worked out once.

use super::compiled::{Goal, Rules};
use super::pile_rules::{Lift, PileRules, TurnUp};
use super::plain_foundations::PlainFoundations;
use crate::pile::PileKind;
use crate::position::Position;
use crate::sets::Slots;

impl Rules {
    /// Fills in every field that the script does not set.
    pub fn derive_shape(&mut self) {
        let slots = self.all_slots();
        let those = |rules: &Rules, test: fn(&PileRules) -> bool| {
            slots.iter().filter(|&slot| test(&rules.piles[slot])).collect::<Slots>()
        };
        for slot in slots.iter() {
            self.piles[slot].twins =
                slots.iter().filter(|&other| self.are_twins(slot, other)).collect();
        }
        self.self_changing = those(self, |pile| {
            pile.close_up
                || !pile.refill.is_empty()
                || !pile.covered_by.is_empty()
                || pile.turn_up == TurnUp::AfterStock
        });
        self.tappable =
            those(self, |pile| pile.on_tap.is_some() || pile.id.kind == PileKind::Stock);
        self.hooked = self.after_move.is_some()
            || matches!(self.goal, Goal::Hook(_))
            || self.piles.iter().any(|pile| pile.allow.is_some() || pile.on_tap.is_some());
        let is_simple = |&slot: &usize| {
            let pile = &self.piles[slot];
            self.pair.is_none()
                && pile.allow.is_none()
                && pile.covered_by.is_empty()
                && !(pile.match_top || pile.one_per_suit)
                && (pile.id.kind != PileKind::Tableau || pile.limit >= self.pack.len())
        };
        self.simple = slots.iter().filter(is_simple).collect();
        self.free_cells = slots.iter().filter(|&slot| self.is_free_cell(slot)).collect();
        for slot in slots.iter() {
            if !self.has_power_moves(slot) {
                self.piles[slot].power = Slots::NONE;
            }
        }
        self.plain_foundations = PlainFoundations::of(self);
        self.all_features = self.find_features();
    }

    /// Whether two piles could exchange their cards with no effect on play, row deals aside, as
    /// long as every feature in force `keeps_twins_alike`.
    fn are_twins(&self, a: usize, b: usize) -> bool {
        let (first, second) = (&self.piles[a], &self.piles[b]);
        let both = Slots::only(a) | Slots::only(b);
        let exchanged = |slots: Slots| match slots & both {
            one if one.len() == 1 => (slots - both) | (both - one),
            _ => slots,
        };
        let mirrored = PileRules {
            id: second.id,
            twins: second.twins,
            sources: exchanged(first.sources),
            space_sources: exchanged(first.space_sources),
            partners: exchanged(first.partners),
            ..first.clone()
        };
        let treats_alike = |slot: usize| {
            let pile = &self.piles[slot];
            let reaches = [pile.sources, pile.space_sources, pile.partners];
            !pile.covered_by.meets(both)
                && (both.has(slot) || reaches.into_iter().all(|slots| exchanged(slots) == slots))
        };
        let in_line = |slot: usize| self.piles[slot].follows.is_some() || self.piles[slot].close_up;
        a == b
            || (first.group == second.group
                && mirrored == *second
                && self.all_slots().iter().all(treats_alike)
                && !first.group.iter().any(in_line)
                && !self.refills_from(first.id.kind)
                && (first.id.kind != PileKind::Discard || self.pair.is_none())
                && self.goal != Goal::Rows)
    }

    /// Whether a pile is a cell that any tableau card can rest in, and leave again.
    fn is_free_cell(&self, slot: usize) -> bool {
        let (cell, tableau) = (&self.piles[slot], self.slots(PileKind::Tableau));
        cell.id.kind == PileKind::Cell
            && self.takes_any_card(&cell.space)
            && cell.space_sources.covers(tableau)
            && tableau.iter().all(|to| self.piles[to].sources.has(slot))
            && cell.allow.is_none()
            && cell.refill.is_empty()
            && cell.covered_by.is_empty()
            && !cell.one_per_suit
            && !cell.close_up
    }

    /// Whether single moves among a pile's group are so free that a run can always be shifted
    /// through the cells and spaces.
    fn has_power_moves(&self, slot: usize) -> bool {
        let pile = &self.piles[slot];
        pile.id.kind == PileKind::Tableau
            && pile.lift == Lift::Single
            && pile.twins == pile.group
            && pile.sources.covers(pile.group - Slots::only(slot))
            && (pile.space_sources.covers(pile.group - Slots::only(slot)) || pile.space.is_never())
            && pile.limit >= self.pack.len()
            && (pile.run_build.is_none() && pile.run_space.is_none())
            && !(pile.match_top || pile.one_per_suit)
            && pile.refill.is_empty()
            && pile.allow.is_none()
            && self.after_move.is_none()
            && self.pair.is_none()
    }

    /// The piles that cannot be exchanged with their twins in a position, since cards will be dealt
    /// to them in order.
    #[inline]
    pub fn ordered_piles(&self, position: &Position) -> Slots {
        let dealing = self.stock.as_ref().filter(|stock| position.height(stock.slot) > 0);
        dealing.map_or(Slots::NONE, |stock| stock.deal_to)
    }
}
