//! egui as games use it: themed, zoomed, and kept apart from the game's input.

mod buttons;
mod dialog;
mod first_touch;
pub(crate) mod focus;
mod names;
mod rows;
pub(crate) mod sizes;
mod state;
// A page is not allowed to read the system's fonts.
#[cfg(not(target_arch = "wasm32"))]
mod system_fonts;
pub mod theme;
pub mod widgets;

pub(crate) use state::plugin;
pub use state::{Gui, GuiState};
