//! A desktop game launcher, with solitaire and a cave flyer, to which you can add your own game.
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

mod cli;
mod window;

use std::ffi::OsString;
use std::process::ExitCode;

use bevy::prelude::*;
pub use parlour_host as host;
use parlour_host::GamePlugin;
use parlour_host::launcher::Games;

/// Bevy's prelude, the host's, and [`Parlour`].
pub mod prelude {
    pub use bevy::prelude::*;
    pub use parlour_host::prelude::*;

    pub use crate::Parlour;
}

/// The whole program: a command line, a launcher and its games.
#[must_use]
pub struct Parlour {
    games: Games,
    plugins: Vec<Box<dyn FnOnce(&mut App)>>,
}

impl Parlour {
    /// Parlour with the games that it ships.
    pub fn new() -> Self {
        Self { games: Games::default(), plugins: Vec::new() }
            .game(parlour_light::SolitairePlugin)
            .game(parlour_cave_view::CavePlugin)
    }

    /// Adds a game: a tile, its pages, and `parlour play ID`.
    pub fn game(mut self, plugin: impl GamePlugin) -> Self {
        self.games.add(plugin);
        self
    }

    /// Adds a Bevy plugin that is not a game, such as a debugging aid, if a window opens.
    pub fn plugin(mut self, plugin: impl Plugin) -> Self {
        self.plugins.push(Box::new(|app| {
            app.add_plugins(plugin);
        }));
        self
    }

    /// Does what the command line says.
    pub fn run(self) -> ExitCode {
        self.run_with(std::env::args_os().skip(1))
    }

    /// Does what these arguments say. They do not start with the program's name.
    pub fn run_with(self, args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        cli::run(self, args.into_iter().map(Into::into))
            .map_or_else(cli::report, |()| ExitCode::SUCCESS)
    }
}

impl Default for Parlour {
    fn default() -> Self {
        Self::new()
    }
}
