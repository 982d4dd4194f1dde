//! Works out from the rules which cards can go to the foundations without ever being missed.

use super::compiled::{Goal, Rules};
use super::deal_plan::NamedCard;
use super::pile_rules::{Lift, PileRules, TurnUp};
use super::plain_foundations::{FoundationOrder, PlainFoundations};
use crate::card::{Face, Suit};
use crate::pile::PileKind;
use crate::position::Position;
use crate::sets::{Faces, Slots};
use crate::slot_move::SlotMove;

impl PlainFoundations {
    pub(crate) fn of(rules: &Rules) -> Option<PlainFoundations> {
        let foundations = rules.slots(PileKind::Foundation);
        let first = &rules.piles[foundations.first()?];
        let ordinary = || rules.pack.iter().filter(|face| !face.is_joker());
        let in_suit = |suit| ordinary().filter(|face| face.suit() == Some(suit)).count();
        let copies = Suit::ALL.map(|suit| (in_suit(suit) / rules.ranks) as u8);
        let givers = (0..rules.piles.len()).filter(|&slot| rules.piles[slot].gives);
        let givers = givers.collect::<Slots>() - foundations;
        let takes_only_jokers = |slot: usize| {
            let (pile, joker) = (&rules.piles[slot], Face::is_joker);
            pile.suits.is_none() && pile.space.alone(0).iter().all(joker)
        };
        let fit = first.twins == foundations
            && foundations.len() * rules.ranks == ordinary().count()
            && rules.goal == Goal::Home(ordinary().count())
            && first.limit == rules.ranks
            && (first.lift == Lift::Single || !first.gives)
            && !first.one_per_suit
            && first.refill.is_empty()
            && first.covered_by.is_empty()
            && (first.sources & first.space_sources).covers(givers)
            && rules.pair.is_none()
            && rules.slots(PileKind::Discard).iter().all(takes_only_jokers)
            && rules.stock.as_ref().is_none_or(|stock| !stock.deal_to.meets(foundations));
        let bases = first.build.answers.len() as u8;
        // Where there is a base rank, nothing is collected before it is known.
        let order =
            |base: u8| FoundationOrder::of(rules, first, base.max(rules.base.is_some().into()));
        let orders = (0..bases).map(order).collect::<Option<Vec<_>>>().filter(|_| fit)?;
        let homes = PlainFoundations {
            orders,
            copies,
            worry_back: first.gives,
            loose_stacks: rules.piles.iter().any(|pile| match &pile.lift {
                Lift::Single => false,
                Lift::Run(run) => !pile.build.covers(run),
                _ => true,
            }),
            quiet: givers.iter().filter(|&slot| rules.is_quiet(slot)).collect(),
        };
        let dealt_in_order = |slot: usize| {
            let deal = &rules.deal.piles[slot];
            let starts =
                |wanted: NamedCard| first.space.alone(0).iter().any(|face| wanted.matches(face));
            deal.facing.is_empty() && deal.start.is_none_or(starts)
        };
        foundations.iter().all(dealt_in_order).then_some(homes)
    }
}

impl FoundationOrder {
    fn of(rules: &Rules, foundation: &PileRules, base: u8) -> Option<FoundationOrder> {
        let mut order = FoundationOrder {
            level: [u8::MAX; Face::COUNT],
            below: [[Faces::NONE; 15]; 4],
            built_on: [Faces::NONE; Face::COUNT],
            shut_out: [Faces::NONE; Face::COUNT],
        };
        let ordinary: Faces = rules.faces.iter().filter(|face| !face.is_joker()).collect();
        let mut placed = Faces::NONE;
        for first in foundation.space.alone(base).iter() {
            let suit = first.suit()?;
            let mut next = Faces::only(first);
            for level in 0..rules.ranks {
                let face = next.first().filter(|face| next.len() == 1 && face.suit() == Some(suit));
                let face = face.filter(|&face| !placed.has(face))?;
                placed |= next;
                order.level[face.index()] = level as u8;
                order.below[suit as usize][level + 1..].iter_mut().for_each(|set| *set |= next);
                next = foundation.build.on(face, base);
            }
        }
        for pile in rules.piles.iter().filter(|pile| !pile.sources.is_empty() && pile.limit > 1) {
            let takes_all = |face| pile.build.on(face, base).covers(rules.faces);
            let heap = rules.faces.iter().all(takes_all)
                && pile.space.alone(base).covers(rules.faces)
                && pile.space_sources.covers(pile.sources);
            if heap || matches!(pile.id.kind, PileKind::Foundation | PileKind::Discard) {
                continue;
            }
            for face in rules.faces.iter() {
                for rule in [Some(&pile.build), pile.run_build.as_ref()].into_iter().flatten() {
                    order.built_on[face.index()] |= rule.on(face, base);
                }
            }
        }
        for face in placed.iter() {
            let covered =
                order.below[face.suit()? as usize][usize::from(order.level[face.index()]) + 1];
            let built_on = covered.iter().map(|covered| order.built_on[covered.index()]);
            order.shut_out[face.index()] = built_on.fold(Faces::NONE, |all, some| all | some);
        }
        (placed == ordinary).then_some(order)
    }
}

impl Rules {
    /// Whether taking a card early from this pile can only leave more choices.
    fn is_quiet(&self, slot: usize) -> bool {
        let pile = &self.piles[slot];
        let refilled = || self.piles.iter().filter(|other| !other.refill.is_empty());
        // A card that a reserve drops into a space early can still go wherever it could have gone.
        let early_refill_is_harmless = || {
            let plain_reserve = |slot: usize| self.piles[slot].turn_up == TurnUp::Uncovered;
            self.slots(PileKind::Reserve).len() == 1
                && self.slots(PileKind::Reserve).iter().all(plain_reserve)
                && refilled().all(|other| {
                    other.refill == [PileKind::Reserve]
                        && other.twins == self.slots(PileKind::Tableau)
                        && (other.sources | Slots::only(other.id.index.into())).covers(other.twins)
                        && other.lift != Lift::WholePile
                })
        };
        let in_refill = !pile.refill.is_empty() || self.refills_from(pile.id.kind);
        let shapes_others = self.piles.iter().any(|other| {
            other.close_up || other.match_top || other.follows.is_some() || other.on_tap.is_some()
        });
        let holds_up_row = self.stock.as_ref().is_some_and(|stock| !stock.spaces);
        let hides_card = pile.turn_up != TurnUp::Uncovered && pile.id.kind == PileKind::Tableau;
        // Where a run can go and its head alone cannot, a card may be needed to make up the run.
        let needs_runs = self.piles.iter().any(|other| {
            other.run_build.as_ref().is_some_and(|rule| !other.build.covers(rule))
                || other.run_space.as_ref().is_some_and(|rule| !other.space.covers(rule))
        });
        // A card that is put on the waste changes which cards the next pass shows.
        let feeds_waste =
            self.slots(PileKind::Waste).iter().any(|waste| self.piles[waste].takes_cards());
        (!in_refill || early_refill_is_harmless())
            && !(shapes_others || holds_up_row || hides_card || needs_runs || feeds_waste)
    }

    /// The piles whose top cards may be collected early now.
    #[inline]
    pub fn quiet_piles(&self, position: &Position) -> Slots {
        let Some(homes) = &self.plain_foundations else { return Slots::NONE };
        if self.may_redeal(position) || self.awaits_base(position) {
            return Slots::NONE;
        }
        // A card less in the waste changes which cards the next pass shows.
        let regrouped =
            self.stock.iter().filter(|s| s.draw > 1 && s.recycles && s.has_pass(position));
        let drawn_from =
            self.stock.iter().filter(|stock| stock.draw > 1 || !stock.deal_to.is_empty());
        let unsafe_piles = regrouped.filter_map(|s| s.waste).chain(drawn_from.map(|s| s.slot));
        // A card that stays may carry off what a later row deals onto it.
        let carriers = if homes.loose_stacks { self.ordered_piles(position) } else { Slots::NONE };
        homes.quiet - unsafe_piles.collect() - carriers
    }

    /// Whether a permitted move to a foundation cannot spoil the game, hooks aside.
    pub(crate) fn is_safe(&self, position: &Position, mv: SlotMove) -> bool {
        let (from, to, _) = mv.parts();
        let (Some(homes), Some(card)) = (&self.plain_foundations, position.top(from)) else {
            return false;
        };
        self.kind(to) == PileKind::Foundation
            && self.quiet_piles(position).has(from)
            && homes.is_spare(card.face(), position.base, homes.reached(position))
    }
}
