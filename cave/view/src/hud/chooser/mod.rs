//! The dialog for choosing a cave, a replay to race or watch, and a ship.

mod caves;
mod dialog;
mod entry;
mod hangar;
mod pick;
mod replays;

pub use dialog::{CaveChooser, open, show};
