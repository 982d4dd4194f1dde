//! Files by their paths: scripts, replays and whatever else a user points at.
//!
//! In a browser they are in a [`Memory`], which the page fills before the app starts. What Parlour
//! keeps for the player goes through the [store](crate::store) instead.

#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod file_system;
#[cfg(target_arch = "wasm32")]
mod in_browser;
mod memory;
#[cfg(not(target_arch = "wasm32"))]
mod on_desktop;
mod paths;
mod watch;

pub use file_system::{FileKind, FileSystem, Write};
pub(crate) use file_system::{append_lines, is_absent};
#[cfg(target_arch = "wasm32")]
pub use in_browser::{data_folder, downloads_folder, system};
pub use memory::{Memory, memory};
#[cfg(not(target_arch = "wasm32"))]
pub use on_desktop::{data_folder, downloads_folder, system};
pub use paths::{ReadError, canonical, create_folder, is_file, is_folder, list, read, write};
pub use watch::{Changes, Watch};
