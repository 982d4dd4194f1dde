//! The rules of patience, run from Lua scripts.

mod card;
mod pile;

pub use card::{Card, Colour, Face, NotACard, Suit};
pub use pile::{NotAPile, PileId, PileKind};
