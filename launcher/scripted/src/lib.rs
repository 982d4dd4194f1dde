//! Plays games that are written in Lua, and installs their packs.
//!
//! All that is decided about a run is `parlour-lua-game`'s, and about a pack `parlour-packs`'s. This
//! crate gives them the host's input, and shows what comes of it.

mod arguments;
mod describe;
mod library;
mod packs;
mod play;
mod source;
mod view;

pub use source::LuaGames;
