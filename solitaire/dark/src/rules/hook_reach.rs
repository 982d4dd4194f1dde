//! What the hooks that run without Lua can see and do, so that a search knows what they leave alone.
//!
//! Nothing here has a wildcard, so a new test or verb does not compile until it says what it touches.

use super::compiled::{Goal, Rules};
use super::condition::{CardPlace, Condition, Test};
use super::hooks::{Action, GoalPlan, Sorting, Veto};
use super::move_facts::{NamedPile, PileList};
use super::step::{Dealing, GatherTarget, Step, Verb};
use crate::pile::PileKind;
use crate::sets::WideSlots;

#[derive(Clone, Default)]
pub struct HookReach {
    /// The piles that they look at or change in any way.
    pub used: WideSlots,
    /// Those of which they ask only which face-up cards are there, and how many.
    pub searched: WideSlots,
    /// Those of which they read or move cards by their place.
    pub opened: WideSlots,
    /// Those that they take in an order, so that none can stand in for another.
    pub ordered: WideSlots,
    pub reads_passes: bool,
    /// Whether they may tell two cards of one rank apart.
    pub reads_suits: bool,
    /// The lists of piles that they treat alike.
    lists: Vec<PileList>,
}

/// The piles that `"from"` and `"to"` can be in one hook.
#[derive(Clone, Copy)]
struct MoveEnds {
    from: WideSlots,
    to: WideSlots,
}

impl MoveEnds {
    fn both(piles: WideSlots) -> MoveEnds {
        MoveEnds { from: piles, to: piles }
    }

    fn resolve(self, list: &PileList) -> WideSlots {
        list.0.iter().fold(WideSlots::NONE, |all, pile| match *pile {
            NamedPile::Slot(slot) => all | WideSlots::only(slot.into()),
            NamedPile::From => all | self.from,
            NamedPile::To => all | self.to,
        })
    }
}

/// The piles that a list names outright.
fn named(list: &PileList) -> WideSlots {
    MoveEnds::both(WideSlots::NONE).resolve(list)
}

impl HookReach {
    /// Whether each list of piles that a condition has holds both piles or neither.
    pub fn lists_alike(&self, a: usize, b: usize) -> bool {
        let count = |list: &PileList, slot: usize| {
            list.0.iter().filter(|&&pile| pile == NamedPile::Slot(slot as u8)).count()
        };
        self.lists.iter().all(|list| count(list, a) == count(list, b))
    }

    fn add_list(&mut self, list: &PileList, ends: MoveEnds) -> WideSlots {
        if !self.lists.contains(list) {
            self.lists.push(list.clone());
        }
        ends.resolve(list)
    }

    fn add_in_order(&mut self, list: &PileList, ends: MoveEnds) {
        self.ordered |= named(list);
        self.opened |= ends.resolve(list);
    }

    fn add_condition(&mut self, condition: &Condition, ends: MoveEnds) {
        let Condition { parts, when, tests, reason: _ } = condition;
        parts.iter().chain(when.as_deref()).for_each(|part| self.add_condition(part, ends));
        tests.iter().for_each(|test| self.add_test(test, ends));
    }

    fn add_test(&mut self, test: &Test, ends: MoveEnds) {
        match test {
            // The cards that move are in view anyway, and variables are part of every position.
            Test::Kind(_) | Test::Moving(_) | Test::Variable(..) => {}
            Test::Card(_) | Test::AsRun(_) => self.reads_suits = true,
            Test::From(piles) | Test::To(piles) => drop(self.add_list(piles, ends)),
            Test::Sequence(_) => self.used |= ends.to,
            Test::OneWay(piles) => {
                self.opened |= ends.to;
                self.add_in_order(piles, ends);
            }
            Test::Empty(piles)
            | Test::Filled(piles)
            | Test::AnyEmpty(piles)
            | Test::Cards(piles, _) => {
                let listed = self.add_list(piles, ends);
                self.used |= listed;
            }
            Test::RedealsLeft(..) => self.reads_passes = true,
            Test::Holds { place: CardPlace::Within, piles, is: _, fits: _ } => {
                let listed = self.add_list(piles, ends);
                self.searched |= listed;
                self.reads_suits = true;
            }
            Test::Holds { place: CardPlace::Top | CardPlace::Bottom, piles, is: _, fits: _ }
            | Test::Run(piles, _) => {
                let listed = self.add_list(piles, ends);
                self.opened |= listed;
                self.reads_suits = true;
            }
            Test::Any(conditions) => conditions.iter().for_each(|it| self.add_condition(it, ends)),
            Test::No(condition) => self.add_condition(condition, ends),
        }
    }

    fn add_veto(&mut self, veto: &Veto, ends: MoveEnds) -> Option<()> {
        match veto {
            Veto::Lua(_) => return None,
            Veto::Needs(condition) => self.add_condition(condition, ends),
        }
        Some(())
    }

    fn add_action(&mut self, rules: &Rules, action: &Action, ends: MoveEnds) -> Option<()> {
        match action {
            Action::Lua(_) => return None,
            Action::Steps(steps) => steps.iter().for_each(|step| self.add_step(rules, step, ends)),
        }
        Some(())
    }

    fn add_step(&mut self, rules: &Rules, step: &Step, ends: MoveEnds) {
        let Step { verb, when, or_refuse: _, stop: _ } = step;
        self.add_condition(when, ends);
        match verb {
            Verb::Deal(dealing) => {
                let Dealing {
                    onto,
                    from,
                    only,
                    cards: _,
                    rounds: _,
                    up_to: _,
                    most: _,
                    face_up: _,
                    under: _,
                } = dealing;
                self.add_in_order(onto, ends);
                self.add_in_order(from, ends);
                self.add_condition(
                    only,
                    MoveEnds { from: ends.resolve(from), to: ends.resolve(onto) },
                );
            }
            Verb::Gather { piles, target, top_first: _, shuffle: _ } => {
                self.add_in_order(piles, ends);
                match target {
                    GatherTarget::Stock(slot) => self.opened |= WideSlots::only(*slot),
                    GatherTarget::Piles(piles, _) => self.add_in_order(piles, ends),
                }
            }
            Verb::CloseUp(piles) => self.add_in_order(piles, ends),
            Verb::Rotate(piles) | Verb::Turn { piles, face_up: _ } => {
                let listed = self.add_list(piles, ends);
                self.opened |= listed;
            }
            Verb::ReshuffleRows { length: _, first: _, gaps_anywhere: _ } => {
                self.reads_suits = true;
                self.ordered |= rules.slots(PileKind::Tableau);
                self.opened |= rules.slots(PileKind::Tableau);
            }
            Verb::Set(..) | Verb::Add(..) | Verb::Refuse(_) => {}
        }
    }
}

impl Rules {
    /// The reach of the hooks in force, given whether a redeal is left. There is none if one is Lua.
    pub fn hook_reach(&self, may_redeal: bool) -> Option<HookReach> {
        let (mut reach, anywhere) = (HookReach::default(), MoveEnds::both(self.all_slots()));
        for (slot, pile) in self.piles.iter().enumerate() {
            let to = WideSlots::only(slot);
            if let Some(allow) = &pile.allow {
                let is_plain = !self.has_rare_moves && self.pair.is_none();
                let ends = MoveEnds { from: pile.all_sources() | to, to };
                reach.add_veto(allow, if is_plain { ends } else { anywhere })?;
            }
            pile.swap.iter().try_for_each(|swap| reach.add_veto(swap, anywhere))?;
            if let Some(tap) = &pile.on_tap {
                reach.opened |= to;
                reach.add_action(self, tap, MoveEnds::both(to))?;
            }
        }
        for set in &self.sets {
            set.allow.iter().try_for_each(|allow| reach.add_veto(allow, anywhere))?;
        }
        let removals = self.sets.iter().flat_map(|set| &set.on_choose);
        let mut others = removals.chain(&self.choices).chain(&self.after_move);
        others.try_for_each(|action| reach.add_action(self, action, anywhere))?;

        let stock = self.stock.as_ref();
        if let Some(stock) = stock.filter(|_| may_redeal) {
            let ends = MoveEnds::both(WideSlots::only(stock.slot));
            stock.redeal.iter().try_for_each(|redeal| reach.add_action(self, redeal, ends))?;
        }
        // A goal is asked about no move, whose piles are both the first.
        let first = MoveEnds::both(WideSlots::only(0));
        match self.goal_plan.as_ref() {
            None if matches!(self.goal, Goal::Hook(_)) => return None,
            None => {}
            Some(GoalPlan::Needs(condition)) => {
                reach.add_condition(condition, first);
                reach.ordered |= first.to;
            }
            Some(GoalPlan::Sorted(parts, _)) => {
                for Sorting { piles, first: bottom, after, run, size: _ } in parts {
                    reach.reads_suits |= bottom.is_some() || after.is_some() || run.is_some();
                    if after.is_some() {
                        reach.add_in_order(piles, first);
                    }
                    let listed = reach.add_list(piles, first);
                    reach.opened |= listed;
                    reach.ordered |= first.resolve(piles) - named(piles);
                }
            }
            Some(GoalPlan::Poker(goal)) => {
                reach.reads_suits = true;
                goal.hands.iter().for_each(|hand| reach.add_in_order(hand, first));
            }
        }

        // Cards that come back to the stock are dealt in order. Even a move to a twin sets off an
        // `after_move`, and the ends of a rare move go by the order of the piles.
        if let Some(stock) = stock.filter(|stock| reach.opened.has(stock.slot)) {
            reach.ordered |= stock.deal_to;
        }
        if self.after_move.is_some() {
            reach.ordered |=
                self.all_slots().iter().filter(|&slot| self.piles[slot].gives).collect();
        }
        if self.has_rare_moves {
            reach.ordered = self.all_slots();
        }
        reach.used |= reach.searched | reach.opened;
        Some(reach)
    }

    /// Whether each pile's `allow` asks only that the foundations hold some card, so that a card more
    /// there never forbids a move.
    pub fn vetoes_only_await_home_cards(&self) -> bool {
        let homes = self.slots(PileKind::Foundation);
        let anywhere = MoveEnds::both(self.all_slots());
        let awaits = |test: &Test| match test {
            Test::Holds { place: CardPlace::Within, piles, is: _, fits: _ } => {
                homes.covers(anywhere.resolve(piles))
            }
            _ => false,
        };
        self.piles.iter().flat_map(|pile| &pile.allow).all(|veto| {
            let Veto::Needs(condition) = veto else { return false };
            let Condition { parts, when, tests, reason: _ } = &**condition;
            parts.is_empty() && when.is_none() && tests.iter().all(awaits)
        })
    }

    /// If `after_move` does nothing but fill spaces, the piles that it fills and those that it deals from.
    pub fn piles_filled_after_move(&self) -> Option<(WideSlots, WideSlots)> {
        let Some(Action::Steps(steps)) = &self.after_move else { return None };
        let (to_a_space, anywhere) =
            (Test::Empty(PileList(vec![NamedPile::To])), MoveEnds::both(self.all_slots()));
        steps.iter().try_fold((WideSlots::NONE, WideSlots::NONE), |(onto, from), step| {
            let Verb::Deal(dealing) = &step.verb else { return None };
            let Condition { parts, when, tests, reason: _ } = &dealing.only;
            let only_fills = parts.is_empty() && when.is_none() && tests.contains(&to_a_space);
            (only_fills && step.or_refuse.is_none()).then(|| {
                (onto | anywhere.resolve(&dealing.onto), from | anywhere.resolve(&dealing.from))
            })
        })
    }
}
