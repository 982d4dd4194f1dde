//! What a game says of itself in the table that `game.lua` returns.

mod controls;
mod fields;
mod lists;
mod read;
mod types;

pub use controls::CONTROL_NAMES;
pub(crate) use fields::TableFields;
pub(crate) use read::read_game_table;
pub use read::{API_VERSION, check_game_id, needs_newer_parlour};
pub use types::{Declaration, DeclaredAction, DeclaredFigure, DeclaredSetting, DeclaredValues};
