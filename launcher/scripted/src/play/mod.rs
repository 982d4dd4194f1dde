//! The game that is open: its input, its steps, and what comes of them.

mod controls;
mod open_game;
mod opening;
mod running;
mod systems;

pub use controls::{CanvasPlace, TouchButton};
pub use open_game::{OpenLuaGame, RunOrder};
pub use running::{CanvasPicture, RunningLuaGame};
pub use systems::plugin;
