//! Turns a script's table into rules that Rust can run.

mod card_sets;
mod conditions;
mod deal;
mod fields;
mod groups;
mod hooks;
mod inherit;
mod keys;
mod load;
mod overlay;
mod pile_names;
mod piles;
mod poker_goal;
mod presentation;
mod reader;
mod steps;
mod tables;
mod variables;

pub(crate) use inherit::read_listing;
pub use keys::KEYS;
pub(crate) use load::compile;
