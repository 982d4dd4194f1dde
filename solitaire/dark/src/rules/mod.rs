//! A variant's compiled rules, which run without Lua except where the script has hooks.

#![allow(missing_docs, reason = "public for the solver alone, and hidden from the manual")]

mod apply;
mod capacity;
mod card_rule;
mod compiled;
mod deal;
mod deal_plan;
mod explain;
mod feature;
mod features;
mod foundation_order;
mod generate;
mod goal;
mod legal;
mod pile_rules;
mod plain_foundations;
mod safe_collecting;
mod shape;
mod stock;

pub use card_rule::CardRule;
pub(crate) use compiled::Base;
pub use compiled::{Goal, Rules};
pub(crate) use deal_plan::{DealPlan, NamedCard, PileDeal};
pub use feature::{PlayStage, RuleFeature};
pub use generate::MoveScope;
pub(crate) use pile_rules::Suits;
pub use pile_rules::{Lift, PileRules, TurnUp};
pub(crate) use plain_foundations::PlainFoundations;
pub use stock::StockRules;
