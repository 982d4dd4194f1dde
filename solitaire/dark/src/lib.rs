//! The rules of patience, run from Lua scripts. Nothing here knows of pixels or frames.
//!
//! A [`Library`] holds scripts. Loading one gives a [`Variant`], which deals a [`Position`],
//! lists its [`Move`]s and plays them. A [`Game`] adds history, scores and saving.
//!
//! ```
//! use parlour_dark::{DealNumber, Library, Progress};
//!
//! let freecell = Library::shipped().load("freecell")?;
//! let start = freecell.deal(DealNumber::new(1)?)?;
//! assert!(freecell.write_position(&start).starts_with("tableau: JD KD 2S 4C 3S 6D 6S"));
//!
//! let to_cell = "t1-c1".parse()?;
//! assert!(freecell.moves(&start).contains(&to_cell));
//! let next = freecell.play(&start, to_cell)?;
//! assert_eq!(freecell.progress(&next), Progress { done: 0, total: 52 });
//!
//! let refusal = freecell.play(&start, "t1-f1".parse()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "Only an Ace can start this pile");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod card;
mod check;
mod compile;
mod game;
mod library;
mod moves;
mod notation;
mod pile;
mod position;
mod rules;
mod save;
mod score;
mod script;
mod shuffle;
mod text;
mod variant;

pub use advice::Collect;
pub use card::{Card, Colour, Face, NotACard, Suit};
pub use check::CheckFailure;
pub use game::{Game, Round};
pub use library::{Library, Listing, is_plain_id, update_annotations};
pub use moves::{Move, NotAMove};
pub use pile::{NotAPile, PileId, PileKind};
pub use position::Position;
pub use rules::{Progress, Refusal};
pub use save::SaveError;
pub use script::ScriptError;
pub use shuffle::{DealNumber, NotADealNumber};
pub use text::{TextError, decode_text};
pub use variant::{Ancestor, Variant};

/// The compiled rules, for Parlour's solver and tests. They may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::compile::KEYS;
    pub use crate::library::lua_library;
    pub use crate::rules::{
        Faces, Goal, Lift, PileRules, Rules, Scope, SlotMove, Slots, StockRules, TurnUp,
    };
    pub use crate::shuffle::Random;
}
