//! Turns a script's table into rules that Rust can run.

mod deal;
mod fields;
mod inherit;
mod keys;
mod load;
mod overlay;
mod piles;
mod tables;

pub(crate) use inherit::read_listing;
pub use keys::KEYS;
pub(crate) use load::compile;
