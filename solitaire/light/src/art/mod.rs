//! The pack and the cloth, drawn at whatever size they are shown.
//!
//! The drawings are the SVG parts in `assets/cards`, on a card of 250 by 350 units whose middle is
//! the origin. Everything here is a pure function that any thread may call.

mod bitmap;
mod cloth;
mod face;
mod halo;
mod picture;
mod placeholder;
mod style;
mod svg;
#[cfg(test)]
mod tests;
mod thumbnail;

pub use bitmap::Bitmap;
pub use cloth::felt;
pub use picture::{Picture, render};
pub use placeholder::Placeholder;
pub use style::{Back, Felt, Inks, Style};
pub use thumbnail::thumbnail;
