//! Adding and removing games while the launcher runs, and reading their files.

use bevy::prelude::*;

use crate::controls::{Controls, check_defaults};
use crate::frames::Frames;
use crate::game::{Description, Game};
use crate::game_id::GameId;
use crate::notices::Notices;
use crate::quit::leave_game_now;
use crate::records::Records;
use crate::registry::Registry;
use crate::screen::Screen;
use crate::settings::{self, Preferences};
use crate::storage::Storage;

/// A command that adds a game, or describes anew one that was added this way.
///
/// Its plugin is one that was there from the start, and learns from [`Screen`] or
/// [`ScreenChanged`](crate::ScreenChanged) when the game opens. A refusal becomes a notice.
///
/// ```
/// # use bevy::prelude::*;
/// # use parlour_host::{prelude::*, testing::TestApp, Register, Unregister};
/// # struct MazePlugin;
/// # impl GamePlugin for MazePlugin { fn game(&self) -> Game { Game::new(GameId::new("maze"), "Maze") } }
/// # impl Plugin for MazePlugin { fn build(&self, _: &mut App) {} }
/// # let data = tempfile::tempdir().unwrap();
/// # let mut app = TestApp::new(MazePlugin, data.path());
/// let id = GameId::from_text("snake")?;
/// let turn = Action::from_text("turn", "Turn", &[Binding::key(KeyCode::Space)]);
/// Register(Game::new(id, "Snake").actions([turn])).try_apply(app.world_mut())?;
/// app.world_mut().commands().queue(Launch::new(id));
/// app.frames(2);
/// assert_eq!(app.world().resource::<Actions>().label(turn), "Space");
/// # Ok::<(), String>(())
/// ```
#[must_use]
pub struct Register(pub Game);

impl Register {
    /// Adds the game at once.
    ///
    /// # Errors
    /// The first mistake in its description, or that a built-in game has its id.
    pub fn try_apply(self, world: &mut World) -> Result<(), String> {
        let game = Description { removable: true, ..self.0.0 };
        let mut games = world.resource::<Registry>().to_vec();
        check(&game, games.iter().filter(|other| !other.removable))?;
        load_files(world, &game);
        match games.iter_mut().find(|other| other.id == game.id) {
            Some(earlier) => *earlier = game,
            None => games.push(game),
        }
        set_games(world, games);
        Ok(())
    }
}

impl Command for Register {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(reason) = self.try_apply(world) {
            world.resource::<Notices>().warn(reason);
        }
    }
}

/// A command that removes a game that [`Register`] added, leaving it first if it is open. Its files
/// stay. Do not queue it from `OnEnter` or `OnExit`.
pub struct Unregister(pub GameId);

impl Command for Unregister {
    type Out = ();

    fn apply(self, world: &mut World) {
        let mut games = world.resource::<Registry>().to_vec();
        if games.extract_if(.., |game| game.id == self.0 && game.removable).count() > 0 {
            if *world.resource::<State<Screen>>() == self.0.screen() {
                leave_game_now(world);
            }
            settings::forget(world, self.0);
            set_games(world, games);
        }
    }
}

/// A command that reads rounds, settings and controls again, after an import has changed them.
pub struct Reload;

impl Command for Reload {
    type Out = ();

    fn apply(self, world: &mut World) {
        settings::load::<Preferences>(world, None);
        for game in world.resource::<Registry>().clone().iter() {
            load_files(world, game);
        }
    }
}

fn set_games(world: &mut World, games: Vec<Description>) {
    world.insert_resource(Registry(games.into()));
    world.resource::<Frames>().next();
}

pub(crate) fn load_files(world: &mut World, game: &Description) {
    let folder = world.resource::<Storage>().game(game.id);
    let frames = world.resource::<Frames>().clone();
    world.resource_mut::<Records>().load(
        game.id,
        folder.clone(),
        game.bests.clone(),
        game.variant_titles.clone(),
        frames,
    );
    world.resource_mut::<Controls>().load(game.id, folder);
    match &game.settings {
        Some(hooks) => (hooks.load)(world),
        None => settings::forget(world, game.id),
    }
}

/// Names the first mistake in how a game describes itself.
pub(crate) fn check<'a>(
    game: &Description,
    mut others: impl Iterator<Item = &'a Description>,
) -> Result<(), String> {
    let id = GameId::from_text(game.id.as_str())?;
    if let Some(other) = others.find(|other| other.id == id) {
        let (first, second) = (&other.name, &game.name);
        return Err(format!("the games \"{first}\" and \"{second}\" both have the id \"{id}\""));
    }
    check_defaults(&game.actions).map_err(|mistake| format!("in the game \"{id}\", {mistake}"))?;
    game.command().try_get_matches_from([id.as_str()]).map(drop).map_err(|error| {
        let cause = error.kind();
        format!("the game \"{id}\" must open with no arguments, as its tile passes none ({cause})")
    })
}
