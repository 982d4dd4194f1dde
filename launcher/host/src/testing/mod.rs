//! Runs a game without a display: the real host and egui, injected input, and no renderer.

mod app;
mod leaks;

pub use app::TestApp;
pub use leaks::leaks;
