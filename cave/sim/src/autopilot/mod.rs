//! Pilots with a player's limits, who show that a cave is fair.

mod classic;
mod pilot;
mod route;
mod style;

pub use pilot::Autopilot;
pub use style::PilotStyle;
