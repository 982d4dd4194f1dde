//! How a game describes itself.

use std::fmt;

use bevy::prelude::*;
use clap::ArgMatches;

use crate::{Action, Figure, Screen, Settings, Storage, egui, settings};

/// Names a game in `parlour play ID` and in the data folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(&'static str);

impl GameId {
    /// An id of lower-case letters, digits and hyphens. Any other is an error at start-up.
    pub const fn new(id: &'static str) -> Self {
        Self(id)
    }

    /// The id as text.
    pub const fn as_str(self) -> &'static str {
        self.0
    }

    /// The state in which this game is open, for `OnEnter` and `OnExit`.
    pub const fn screen(self) -> Screen {
        Screen::Playing(self)
    }

    /// A component that despawns its entity when the player leaves this game.
    pub const fn scoped(self) -> DespawnOnExit<Screen> {
        DespawnOnExit(self.screen())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.0)
    }
}

/// A Bevy plugin that is a game. It is built after Bevy's plugins and the host's.
pub trait GamePlugin: Plugin {
    /// Describes the game. The command line calls this too, with no window.
    fn game(&self) -> Game;
}

/// What follows `parlour play ID`, as a resource that exists while the game is open.
///
/// A click on the tile passes no arguments, so all must be optional.
///
/// ```
/// # use bevy::prelude::*;
/// # use parlour_host::{prelude::*, testing::TestApp};
/// #[derive(clap::Args, Resource)]
/// struct Start {
///     /// The level to start on
///     #[arg(long, default_value_t = 1)]
///     level: u32,
/// }
///
/// impl Arguments for Start {}
///
/// impl GamePlugin for MazePlugin {
///     fn game(&self) -> Game {
///         Game::new(GameId::new("maze"), "Maze").arguments::<Start>()
///     }
/// }
/// # struct MazePlugin;
/// # impl Plugin for MazePlugin { fn build(&self, _: &mut App) {} }
///
/// # let data = tempfile::tempdir().unwrap();
/// let mut app = TestApp::new(MazePlugin, data.path());
/// app.enter(&["--level", "3"]);
/// assert_eq!(app.world().resource::<Start>().level, 3);
/// ```
pub trait Arguments: clap::Args + Resource {
    /// Refuses what clap cannot, in one line, before a window opens.
    fn check(&self, _storage: &Storage) -> Result<(), String> {
        Ok(())
    }
}

/// A game's description, from which the host makes its tile and pages.
///
/// ```
/// # use bevy::prelude::*;
/// # use parlour_host::prelude::*;
/// const MAP: Action = Action::new("map", "Show the map", &[Binding::key(KeyCode::KeyM)]);
///
/// let game = Game::new(GameId::new("maze"), "Maze")
///     .summary("Find the way out")
///     .actions([MAP])
///     .figures([Figure::TIME, Figure::MOVES])
///     .pause_on_focus_loss();
/// ```
#[must_use]
pub struct Game(pub(crate) Description);

impl Game {
    /// A game with no picture, arguments, settings, actions or figures yet.
    pub fn new(id: GameId, name: impl Into<String>) -> Self {
        Self(Description {
            id,
            name: name.into(),
            summary: String::new(),
            picture: None,
            actions: Vec::new(),
            figures: Vec::new(),
            pause_on_focus_loss: false,
            arguments: None,
            settings: None,
        })
    }

    /// One line for the tile and for `--help`.
    pub fn summary(mut self, summary: impl Into<String>) -> Self {
        self.0.summary = summary.into();
        self
    }

    /// The tile's picture: a PNG file, best at 960×540.
    pub fn picture(mut self, png: &'static [u8]) -> Self {
        self.0.picture = Some(png);
        self
    }

    /// What the player can do, in the order of the Controls page.
    pub fn actions(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        self.0.actions.extend(actions);
        self
    }

    /// What rounds are measured by. The first heads the tile and the chart.
    pub fn figures(mut self, figures: impl IntoIterator<Item = Figure>) -> Self {
        self.0.figures.extend(figures);
        self
    }

    /// Pauses the game when the window loses focus.
    pub fn pause_on_focus_loss(mut self) -> Self {
        self.0.pause_on_focus_loss = true;
        self
    }

    /// Takes `A` from the command line.
    pub fn arguments<A: Arguments>(mut self) -> Self {
        self.0.arguments = Some(ArgumentHooks {
            declare: A::augment_args,
            parse: parse_arguments::<A>,
            remove: |world| drop(world.remove_resource::<A>()),
        });
        self
    }

    /// Keeps `S` as a resource that is saved when it changes, and gives it a page.
    pub fn settings<S: Settings>(mut self) -> Self {
        self.0.settings = Some(SettingsHooks {
            install: |app, id| {
                let folder = app.world().resource::<Storage>().game(id);
                settings::install::<S>(app, folder);
            },
            page: settings::show_settings::<S>,
        });
        self
    }
}

/// Inserts parsed arguments into the world.
pub(crate) type InsertArguments = Box<dyn FnOnce(&mut World) + Send + Sync>;

fn parse_arguments<A: Arguments>(
    matches: &ArgMatches,
    storage: &Storage,
) -> Result<InsertArguments, String> {
    let arguments = A::from_arg_matches(matches).map_err(|error| first_line(&error))?;
    arguments.check(storage)?;
    Ok(Box::new(|world| world.insert_resource(arguments)))
}

fn first_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let line = text.lines().next().unwrap_or_default();
    line.trim_start_matches("error: ").to_owned()
}

#[derive(Clone, Copy)]
pub(crate) struct ArgumentHooks {
    declare: fn(clap::Command) -> clap::Command,
    parse: fn(&ArgMatches, &Storage) -> Result<InsertArguments, String>,
    pub remove: fn(&mut World),
}

#[derive(Clone, Copy)]
pub(crate) struct SettingsHooks {
    pub install: fn(&mut App, GameId),
    pub page: fn(&mut World, &mut egui::Ui),
}

/// A [`Game`] as the launcher reads it.
pub struct Description {
    /// Its id.
    pub id: GameId,
    /// Its name for players.
    pub name: String,
    /// One line about it.
    pub summary: String,
    /// A PNG file.
    pub picture: Option<&'static [u8]>,
    /// Its actions, with their default bindings.
    pub actions: Vec<Action>,
    /// What its rounds are measured by.
    pub figures: Vec<Figure>,
    pub(crate) pause_on_focus_loss: bool,
    pub(crate) arguments: Option<ArgumentHooks>,
    pub(crate) settings: Option<SettingsHooks>,
}

impl Description {
    /// The subcommand of `parlour play` that opens this game.
    pub fn command(&self) -> clap::Command {
        let command = clap::Command::new(self.id.as_str());
        let command = match self.arguments {
            Some(hooks) => (hooks.declare)(command),
            None => command,
        };
        command.about(self.summary.clone()).long_about(None)
    }

    pub(crate) fn parse_matches(
        &self,
        matches: &ArgMatches,
        storage: &Storage,
    ) -> Result<InsertArguments, String> {
        match self.arguments {
            Some(hooks) => (hooks.parse)(matches, storage),
            None => Ok(Box::new(|_| ())),
        }
    }

    pub(crate) fn parse_words(
        &self,
        words: &[String],
        storage: &Storage,
    ) -> Result<InsertArguments, String> {
        let matches = self.command().no_binary_name(true).try_get_matches_from(words);
        self.parse_matches(&matches.map_err(|error| first_line(&error))?, storage)
    }

    /// Whether the game has a settings page.
    pub fn has_settings(&self) -> bool {
        self.settings.is_some()
    }

    /// Draws the game's settings page.
    pub fn show_settings(&self, world: &mut World, ui: &mut egui::Ui) {
        if let Some(hooks) = self.settings {
            (hooks.page)(world, ui);
        }
    }
}
