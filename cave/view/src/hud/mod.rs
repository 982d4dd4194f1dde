//! The words, figures and buttons over the cave.

mod buttons;
mod chooser;
mod map;
mod opening;
mod parts;
mod readout;
mod result;
mod systems;

pub use systems::plugin;
