//! A game launcher, with solitaire and a cave flyer, to which you can add your own game.
//!
//! ```no_run
//! use parlour::prelude::*;
//!
//! struct MazePlugin;
//!
//! impl GamePlugin for MazePlugin {
//!     fn game(&self) -> Game {
//!         Game::new(GameId::new("maze"), "Maze").summary("Find the way out")
//!     }
//! }
//!
//! impl Plugin for MazePlugin {
//!     fn build(&self, app: &mut App) {}
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     Parlour::new().game(MazePlugin).run()
//! }
//! ```
//!
//! All that a game may use is in [`host`].

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod contents;
mod program;
#[cfg(not(target_arch = "wasm32"))]
mod window;

pub use parlour_host as host;
pub use program::Parlour;

/// Bevy's prelude, the host's, and [`Parlour`].
pub mod prelude {
    pub use bevy::prelude::*;
    pub use parlour_host::prelude::*;

    pub use crate::program::Parlour;
}
