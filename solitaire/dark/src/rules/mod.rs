//! A variant's compiled rules, which run without Lua except where the script has hooks.

#![allow(missing_docs, reason = "public for the solver alone, and hidden from the manual")]

mod apply;
mod capacity;
mod card_rule;
mod card_set;
mod compiled;
mod condition;
mod deal;
mod deal_plan;
mod explain;
mod feature;
mod features;
mod foundation_order;
mod generate;
mod goal;
mod hook_reach;
mod hooks;
mod legal;
mod move_facts;
mod objection;
mod pile_rules;
mod plain_foundations;
mod poker_goal;
mod rare_moves;
mod removal;
mod safe_collecting;
mod shape;
mod step;
mod stock;

pub use card_rule::CardRule;
pub(crate) use card_set::SetPart;
pub use card_set::{CardSet, LineSpan};
pub(crate) use compiled::Base;
pub use compiled::{Goal, Rules};
pub(crate) use condition::{CardPlace, Condition, Test};
pub(crate) use deal_plan::{DealPlan, NamedCard, PileDeal};
pub use feature::{PlayStage, RuleFeature};
pub use generate::MoveScope;
pub use hook_reach::HookReach;
pub use hooks::{Action, Veto};
pub(crate) use hooks::{GoalPlan, Sorting};
pub(crate) use move_facts::{NamedPile, PileList};
pub(crate) use pile_rules::{BuriedCards, Suits};
pub use pile_rules::{Lift, PileRules, TurnUp};
pub(crate) use plain_foundations::PlainFoundations;
pub(crate) use poker_goal::{HAND_SIZE, POKER_HANDS, PokerGoal};
pub(crate) use step::{Dealing, GatherTarget, Step, Verb};
pub use stock::StockRules;
