//! What each page holds.

mod column;
mod controls;
mod home;
mod settings;
mod statistics;
mod your_data;

pub use column::{plugin, show};
