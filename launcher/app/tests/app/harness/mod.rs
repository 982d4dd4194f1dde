//! Runs the real binary: on its own data folder, and on its own display with real input.

mod desktop;
mod home;
mod shot;
mod skip;

pub use desktop::{Desktop, Window};
pub use home::{Home, Output};
pub use shot::Shot;
pub use skip::skip;
