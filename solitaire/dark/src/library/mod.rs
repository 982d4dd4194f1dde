//! The scripts that can be played: shipped, and the user's own.

mod annotations;
mod files;
mod index;

pub use annotations::update_annotations;
pub use files::scripts_folder;
pub use index::Library;
