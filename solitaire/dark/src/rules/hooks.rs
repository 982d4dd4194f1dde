//! A script's hooks: its own Lua functions, or those that the library made from tables.

use std::sync::Arc;

use super::card_rule::CardRule;
use super::condition::{Condition, ordered_length};
use super::move_facts::{MoveFacts, PileList};
use super::objection::Objection;
use super::poker_goal::PokerGoal;
use super::step::{Step, StepFailure, take_steps};
use crate::pile::PileKind;
use crate::position::Position;
use crate::refusal::Refusal;
use crate::script::{Hook, ScriptRunner};
use crate::sets::WideSlots;
use crate::slot_move::SlotMove;

/// A hook that says yes or no to a move.
#[derive(Clone, Debug, PartialEq)]
pub enum Veto {
    Lua(Hook),
    Needs(Arc<Condition>),
}

impl Veto {
    pub fn is_lua(&self) -> bool {
        matches!(self, Veto::Lua(_))
    }

    /// Whether it has no condition at all.
    pub fn allows_all(&self) -> bool {
        matches!(self, Veto::Needs(condition) if **condition == Condition::default())
    }

    #[inline]
    pub(super) fn ask(
        &self,
        script: &ScriptRunner,
        position: &Position,
        mv: SlotMove,
    ) -> Result<(), Objection<'_>> {
        match self {
            Veto::Lua(hook) => script.ask(*hook, position, mv).map_err(Objection::Script),
            Veto::Needs(condition) => {
                let failure = condition.failure(position, MoveFacts::before(position, mv));
                failure.map_or(Ok(()), |failed| Err(Objection::Unmet(failed.reason.as_deref())))
            }
        }
    }
}

/// A hook that may rearrange the cards.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Lua(Hook),
    Steps(Arc<[Step]>),
}

impl Action {
    pub fn is_lua(&self) -> bool {
        matches!(self, Action::Lua(_))
    }

    /// Nothing is known of what Lua does.
    pub fn may_shuffle(&self) -> bool {
        match self {
            Action::Lua(_) => true,
            Action::Steps(steps) => steps.iter().any(Step::shuffles),
        }
    }

    /// Returns the piles that may have changed. `tapped` is as [`SlotMove::tapped`], or 0.
    pub(super) fn run(
        &self,
        script: &ScriptRunner,
        position: &mut Position,
        mv: SlotMove,
        tapped: u8,
    ) -> Result<WideSlots, Refusal> {
        let steps = match self {
            Action::Steps(steps) => steps,
            Action::Lua(hook) => {
                script.act(*hook, position, mv, tapped)?;
                return Ok((0..position.slot_count()).collect());
            }
        };
        take_steps(steps, position, MoveFacts::after(position, mv)).map_err(|failure| match failure
        {
            StepFailure::Refused(reason) => Refusal::Illegal(reason.to_owned()),
            StepFailure::CardsLost => {
                script.fault("a step loses cards: it has no pile for them").into()
            }
            StepFailure::OutOfRange(variable) => {
                let (name, limits) = (&variable.name, variable.limits());
                script
                    .fault(format!("the variable `{name}` must stay a whole number {limits}"))
                    .into()
            }
        })
    }
}

/// Piles whose cards are to end up in order.
#[derive(Clone, Debug)]
pub struct Sorting {
    pub(crate) piles: PileList,
    pub(crate) first: Option<CardRule>,
    pub(crate) after: Option<CardRule>,
    pub(crate) run: Option<CardRule>,
    pub(crate) size: usize,
}

/// What a `goal` that the library made measures.
#[derive(Clone, Debug)]
pub enum GoalPlan {
    Needs(Condition),
    /// With the number that wins, unless that is all the cards.
    Sorted(Vec<Sorting>, Option<usize>),
    Poker(Box<PokerGoal>),
}

impl GoalPlan {
    /// The part that is done, and the total.
    pub(super) fn measure(&self, position: &Position) -> (usize, usize) {
        match self {
            GoalPlan::Needs(condition) => {
                (condition.holds(position, MoveFacts::default()).into(), 1)
            }
            GoalPlan::Sorted(parts, total) => {
                let home =
                    [PileKind::Foundation, PileKind::Discard].map(|it| position.cards_of(it).len());
                let sorted: usize = parts.iter().map(|part| part.count(position)).sum();
                (home[0] + home[1] + sorted, total.unwrap_or(position.cards().len()))
            }
            GoalPlan::Poker(goal) => goal.measure(position),
        }
    }
}

impl Sorting {
    fn count(&self, position: &Position) -> usize {
        let base = position.base;
        let slots = self.piles.slots(SlotMove::default());
        let mut before = self.after.as_ref().and_then(|_| position.top(slots.clone().last()?));
        let count_in = |slot| {
            let cards = position.at(slot);
            let before = std::mem::replace(&mut before, cards.last().copied());
            let follows = |rule: &CardRule| {
                before.is_some_and(|before| rule.on(before.face(), base).has(cards[0].face()))
            };
            let starts = |rule: &CardRule| rule.alone(base).has(cards[0].face());
            if cards.is_empty()
                || !self.first.as_ref().is_none_or(starts)
                || !self.after.as_ref().is_none_or(follows)
            {
                return 0;
            }
            let length = ordered_length(cards, self.run.as_ref(), base);
            if length < self.size { length.saturating_sub(1) } else { length }
        };
        slots.map(count_in).sum()
    }
}
