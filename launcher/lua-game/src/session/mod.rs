//! A run as a player has it: paced, recorded, saved and counted.

mod archive;
mod events;
mod sitting;

pub use archive::{REPLAYS, RunArchive};
pub use events::{LuaEvent, LuaRound, RunPhase};
pub use sitting::LuaSession;
