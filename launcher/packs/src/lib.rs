//! A pack is one `.parlour` file: a zip of a game in Lua, or of add-ons for a built-in game.
//!
//! ```
//! use parlour_packs::{InstalledPacks, Pack, RecordsChoice, Surroundings};
//! use parlour_platform::store::Store;
//!
//! let text = "return { id = 'blank', name = 'Blank', step = function() end, draw = function() end }";
//! # let data = tempfile::tempdir().unwrap();
//! let packs = InstalledPacks(Surroundings { store: Store::at(data.path()), built_in: Vec::new() });
//! let made = Pack::from_files([("game.lua".into(), text.into())].into(), "blank", &packs)?;
//! let received = Pack::from_zip(&made.to_zip()?, "blank.parlour", &packs)?;
//! packs.install(&received, RecordsChoice::Keep)?;
//! assert_eq!(packs.list()[0].name, "Blank");
//! # Ok::<(), String>(())
//! ```

mod add_ons;
// A page has no command line.
#[cfg(not(target_arch = "wasm32"))]
mod commands;
mod contents;
mod installed;
mod listing;
mod manifest;
mod pack;
mod surroundings;

#[cfg(not(target_arch = "wasm32"))]
pub use commands::GameCommand;
pub use contents::{EXTENSION, WATCHED_EXTENSIONS, draft_id, is_game_path, load_game, read_replay};
pub use installed::{IdInUse, InstalledPacks, RecordsChoice};
pub use listing::{PackKind, PackListing};
pub use pack::Pack;
pub use surroundings::Surroundings;
