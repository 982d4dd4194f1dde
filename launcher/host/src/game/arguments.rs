//! What follows `parlour play ID`.

use bevy::prelude::*;
use clap::ArgMatches;

use crate::storage::Storage;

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

pub(super) fn first_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let line = text.lines().next().unwrap_or_default();
    line.trim_start_matches("error: ").to_owned()
}

#[derive(Clone, Copy)]
pub(crate) struct ArgumentHooks {
    pub declare: fn(clap::Command) -> clap::Command,
    pub parse: fn(&ArgMatches, &Storage) -> Result<InsertArguments, String>,
    pub remove: fn(&mut World),
}

impl ArgumentHooks {
    pub(super) fn of<A: Arguments>() -> Self {
        Self {
            declare: A::augment_args,
            parse: parse_arguments::<A>,
            remove: |world| drop(world.remove_resource::<A>()),
        }
    }
}
