//! The window on a desktop.

#[cfg(target_os = "linux")]
mod display;
mod graphics;
mod open;

pub use open::run;
