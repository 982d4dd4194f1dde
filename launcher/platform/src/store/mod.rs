//! The player's files, which are never lost.
//!
//! Reads are served at once. Writes are queued, and each is whole or absent. Within one game's
//! folder they reach the disk in the order made, and one that fails holds up those after it. A file
//! that cannot be read is set aside and never overwritten.

mod change;
mod folder;
mod handle;
mod name;
mod open;
mod queue;
mod stored;
mod writer;

pub use folder::Folder;
pub use name::file_stem;
pub use open::{Access, CACHE, Store};
pub use stored::{Stored, Versioned, parse_stored, ron_cause, stored_text};
