//! What each page holds.

mod column;
mod controls;
mod home;
mod settings;
mod statistics;

pub use column::{plugin, show};
