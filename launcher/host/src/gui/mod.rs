//! egui as games use it: themed, zoomed, and kept apart from the game's input.

mod buttons;
mod dialog;
pub(crate) mod focus;
mod rows;
pub(crate) mod sizes;
mod state;
pub mod theme;
pub mod widgets;

pub(crate) use state::plugin;
pub use state::{Gui, GuiState};
