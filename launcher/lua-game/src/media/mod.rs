//! A game's pictures and sounds.

mod library;
mod sheet;
mod tone;

pub(crate) use library::GameMedia;
pub use sheet::SpriteSheet;
