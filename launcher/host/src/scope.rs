//! Resources that exist only while a game is open.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::game_id::GameId;

/// Ties resources to a game, as [`GameId::scoped`] ties entities.
///
/// ```
/// # use bevy::prelude::*;
/// # use parlour_host::{prelude::*, testing::TestApp};
/// # const MAZE: GameId = GameId::new("maze");
/// # struct MazePlugin;
/// # impl GamePlugin for MazePlugin { fn game(&self) -> Game { Game::new(MAZE, "Maze") } }
/// # let data = tempfile::tempdir().unwrap();
/// # let mut app = TestApp::new(MazePlugin, data.path());
/// #[derive(Resource, Default)]
/// struct Walls(Vec<IVec2>);
///
/// impl Plugin for MazePlugin {
///     fn build(&self, app: &mut App) {
///         app.init_game_resource::<Walls>(MAZE);
///     }
/// }
///
/// app.enter(&[]);
/// assert!(app.world().contains_resource::<Walls>());
/// app.leave();
/// assert!(!app.world().contains_resource::<Walls>());
/// ```
pub trait GameScope {
    /// Makes `R` before the game's `OnEnter`, and removes it after its `OnExit`.
    fn init_game_resource<R: Resource + FromWorld>(&mut self, id: GameId) -> &mut Self;

    /// Removes `R`, which the game inserts itself, after its `OnExit`.
    fn remove_on_exit<R: Resource>(&mut self, id: GameId) -> &mut Self;
}

impl GameScope for App {
    fn init_game_resource<R: Resource + FromWorld>(&mut self, id: GameId) -> &mut Self {
        Scopes::of(self.world_mut(), id).enter.push(|world| {
            world.init_resource::<R>();
        });
        self.remove_on_exit::<R>(id)
    }

    fn remove_on_exit<R: Resource>(&mut self, id: GameId) -> &mut Self {
        Scopes::of(self.world_mut(), id).leave.push(|world| drop(world.remove_resource::<R>()));
        self
    }
}

#[derive(Resource, Default)]
struct Scopes(HashMap<GameId, Scope>);

#[derive(Default)]
struct Scope {
    enter: Vec<fn(&mut World)>,
    leave: Vec<fn(&mut World)>,
}

impl Scopes {
    fn of(world: &mut World, id: GameId) -> &mut Scope {
        world.get_resource_or_init::<Self>().into_inner().0.entry(id).or_default()
    }
}

pub(crate) fn enter(world: &mut World, id: GameId) {
    let makers = Scopes::of(world, id).enter.clone();
    makers.into_iter().for_each(|make| make(world));
}

pub(crate) fn leave(world: &mut World, id: GameId) {
    let removers = Scopes::of(world, id).leave.clone();
    removers.into_iter().for_each(|remove| remove(world));
}
