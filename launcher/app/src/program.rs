//! The list of games, and the ways to run it.

use bevy::prelude::*;
use bevy::winit::WinitPlugin;
use parlour_host::{GamePlugin, Storage};

use crate::contents::Contents;

/// The whole program: a command line, a launcher and its games.
#[must_use]
pub struct Parlour(Contents);

impl Parlour {
    /// Parlour with the games that it ships: those of the features `solitaire` and `cave`, which
    /// are both on by default.
    pub fn new() -> Self {
        let parlour = Self(Contents::default());
        #[cfg(feature = "solitaire")]
        let parlour = parlour.game(parlour_light::SolitairePlugin);
        #[cfg(feature = "cave")]
        let parlour = parlour.game(parlour_cave_view::CavePlugin);
        Self(Contents { bevy_audio: false, ..parlour.0 })
    }

    /// Adds a game: a tile, its pages, and `parlour play ID`.
    pub fn game(mut self, plugin: impl GamePlugin) -> Self {
        self.0.games.add(plugin);
        self.0.bevy_audio = true;
        self
    }

    /// Adds a Bevy plugin that is not a game, such as a debugging aid, if a window opens.
    pub fn plugin(mut self, plugin: impl Plugin) -> Self {
        self.0.plugins.push(Box::new(|app| {
            app.add_plugins(plugin);
        }));
        self
    }

    /// For the page: fills an app, which may have resources but no plugins yet, and reads no
    /// command line.
    #[doc(hidden)]
    pub fn install(self, app: &mut App, storage: Storage, window: WindowPlugin) {
        app.add_plugins(WinitPlugin::default());
        self.0.install(app, storage, window, default());
    }
}

// A page has no command line.
#[cfg(not(target_arch = "wasm32"))]
impl Parlour {
    /// Does what the command line says.
    pub fn run(self) -> std::process::ExitCode {
        self.run_with(std::env::args_os().skip(1))
    }

    /// Does what these arguments say. They do not start with the program's name.
    pub fn run_with(
        self,
        args: impl IntoIterator<Item = impl Into<std::ffi::OsString>>,
    ) -> std::process::ExitCode {
        let result = crate::cli::run(self.0, args.into_iter().map(Into::into));
        result.map_or_else(crate::cli::report, |()| std::process::ExitCode::SUCCESS)
    }
}

impl Default for Parlour {
    fn default() -> Self {
        Self::new()
    }
}
