//! Opening a game with its arguments.

use bevy::prelude::*;

use crate::game::{Description, InsertArguments};
use crate::game_id::GameId;
use crate::notices::Notices;
use crate::registry::Registry;
use crate::screen::{Pause, Screen};
use crate::storage::Storage;

/// A command that opens a game as `parlour play` would, or starts the open one afresh.
///
/// Arguments that the game refuses become a notice, and nothing else changes.
///
/// ```
/// # use bevy::prelude::*;
/// # use parlour_host::{prelude::*, testing::TestApp};
/// # const MAZE: GameId = GameId::new("maze");
/// # struct MazePlugin;
/// # impl GamePlugin for MazePlugin { fn game(&self) -> Game { Game::new(MAZE, "Maze") } }
/// # impl Plugin for MazePlugin { fn build(&self, _: &mut App) {} }
/// # let data = tempfile::tempdir().unwrap();
/// # let mut app = TestApp::new(MazePlugin, data.path());
/// app.world_mut().commands().queue(Launch::new(MAZE));
/// app.frames(2);
/// assert_eq!(app.world().resource::<State<Screen>>().game(), Some(MAZE));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Launch {
    id: GameId,
    words: Vec<String>,
}

impl Launch {
    /// Opens a game with no arguments.
    pub fn new(id: GameId) -> Self {
        Self { id, words: Vec::new() }
    }

    /// Adds arguments, as typed after `parlour play ID`.
    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.words.extend(args.into_iter().map(Into::into));
        self
    }

    pub(crate) fn try_apply(self, world: &mut World) -> Result<(), String> {
        let game = world.resource::<Registry>().find(self.id);
        let game = game.ok_or_else(|| format!("There is no game \"{}\".", self.id))?;
        let arguments = game.parse_words(&self.words, world.resource())?;
        open(world, self.id, arguments);
        Ok(())
    }
}

impl Command for Launch {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(reason) = self.try_apply(world) {
            world.resource::<Notices>().warn(reason);
        }
    }
}

impl Description {
    /// Checks the command line's arguments, and returns what opens the game with them.
    pub fn opener(
        &self,
        matches: &clap::ArgMatches,
        storage: &Storage,
    ) -> Result<impl FnOnce(&mut App) + use<>, String> {
        let id = self.id;
        let mut arguments = Some(self.parse_matches(matches, storage)?);
        Ok(move |app: &mut App| {
            // Not sooner: a state set before `Startup` is entered before there is a camera.
            app.add_systems(PostStartup, move |world: &mut World| {
                if let Some(arguments) = arguments.take() {
                    open(world, id, arguments);
                }
            });
        })
    }
}

#[derive(Resource)]
struct NextArguments(GameId, InsertArguments);

fn open(world: &mut World, id: GameId, arguments: InsertArguments) {
    world.insert_resource(NextArguments(id, arguments));
    world.resource_mut::<NextState<Screen>>().set(id.screen());
    if world.contains_resource::<State<Pause>>() {
        NextState::set_if_neq(&mut world.resource_mut::<NextState<Pause>>(), Pause::Running);
    }
}

/// A game that was entered by its state alone gets its default arguments.
pub(crate) fn insert_arguments(world: &mut World, game: &Description) {
    let arguments = match world.remove_resource::<NextArguments>() {
        Some(NextArguments(id, arguments)) if id == game.id => Ok(arguments),
        _ => game.parse_words(&[], world.resource()),
    };
    match arguments {
        Ok(insert) => insert(world),
        Err(reason) => world.resource::<Notices>().warn(reason),
    }
}

pub(crate) fn remove_arguments(world: &mut World, game: &Description) {
    if let Some(hooks) = game.arguments {
        (hooks.remove)(world);
    }
}
