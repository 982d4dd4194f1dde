//! The game's id.

use parlour_host::GameId;

/// The id of the game, in `parlour play solitaire` and in the data folder.
pub const SOLITAIRE: GameId = GameId::new("solitaire");
