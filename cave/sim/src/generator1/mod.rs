//! Generator 1, "Classic": a path, an aperture carved along it, and rough rock. It never changes.

mod carving;
mod order;
mod path;
mod style;

pub(crate) use carving::ClassicCarving;
pub(crate) use order::region;
