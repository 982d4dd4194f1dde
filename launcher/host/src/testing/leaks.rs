//! Finds what a game leaves behind.

use std::collections::BTreeMap;
use std::path::Path;

use bevy::ecs::resource::IsResource;
use bevy::prelude::*;

use super::app::TestApp;
use crate::game::{Game, GamePlugin};
use crate::game_id::GameId;
use crate::install::Games;
use crate::screen::Pause;
use crate::storage::Storage;

impl TestApp {
    /// How many there are of each kind of thing that a game can leave behind.
    pub fn census(&mut self) -> BTreeMap<&'static str, usize> {
        let world = self.world_mut();
        BTreeMap::from([
            ("entities", world.query_filtered::<(), Without<IsResource>>().iter(world).count()),
            ("resources", world.iter_resources().count()),
            ("images", world.resource::<Assets<Image>>().len()),
            ("meshes", world.resource::<Assets<Mesh>>().len()),
            ("colour materials", world.resource::<Assets<ColorMaterial>>().len()),
            ("atlas layouts", world.resource::<Assets<TextureAtlasLayout>>().len()),
        ])
    }

    fn visit(&mut self) {
        self.enter(&[]);
        for pause in [Pause::Paused, Pause::Running, Pause::Paused] {
            self.world_mut().resource_mut::<NextState<Pause>>().set(pause);
            self.frames(5);
        }
        self.leave();
        self.frames(3);
    }
}

/// Enters, pauses and leaves a game twice, and says what it left behind. Empty is good.
///
/// What should outlast a visit, such as a cache, belongs in a resource made in `build`.
pub fn leaks(game: impl GamePlugin, dir: &Path) -> Vec<String> {
    /// Visited first, so that what Bevy makes on any first visit is not blamed on the game.
    struct Empty;
    impl Plugin for Empty {
        fn build(&self, _: &mut App) {}
    }
    impl GamePlugin for Empty {
        fn game(&self) -> Game {
            Game::new(GameId::new("an-empty-game"), "Empty")
        }
    }

    let id = game.game().0.id;
    let mut games = Games::default();
    games.add(Empty);
    games.add(game);
    let mut app = TestApp::with_games(games, Storage::at(dir), ());
    app.visit();
    app.game = id;
    let mut leaks = Vec::new();
    for visit in ["first", "second"] {
        let before = app.census();
        app.visit();
        for (kind, after) in app.census().into_iter().filter(|(kind, after)| *after > before[kind])
        {
            leaks.push(format!("{kind} left by the {visit} visit: {}", after - before[kind]));
        }
    }
    leaks
}
