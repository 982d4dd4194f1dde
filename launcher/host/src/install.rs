//! Puts the host and its games into an app.

use std::path::Path;

use bevy::prelude::*;
use parlour_platform::add_ons::BuiltInGame;
use parlour_platform::store::Store;

use crate::abilities::Abilities;
use crate::game::{Description, Game, GamePlugin, GameSource};
use crate::game_id::GameId;
use crate::pages::LauncherPages;
use crate::product::Product;
use crate::registering::{check, load_files};
use crate::registry::Registry;
use crate::storage::Storage;
use crate::{appearance, controls, file_requests, frames, gui, input, jobs, links, navigation};
use crate::{pointers, quit, records, settings, sound, storage, transitions, window};

/// Games gathered before there is an app.
#[derive(Default)]
pub struct Games {
    descriptions: Vec<Description>,
    plugins: Vec<Box<dyn FnOnce(&mut App)>>,
    source: Option<Box<dyn GameSource>>,
    has_installed: bool,
}

impl Games {
    /// Adds a game after those already there.
    pub fn add(&mut self, plugin: impl GamePlugin) {
        self.descriptions.push(plugin.game().0);
        self.plugins.push(Box::new(|app| {
            app.add_plugins(plugin);
        }));
    }

    /// Sets where installed games come from.
    pub fn set_source(&mut self, source: impl GameSource) {
        self.source = Some(Box::new(source));
    }

    /// Where installed games come from, if anywhere.
    pub fn source(&self) -> Option<&dyn GameSource> {
        self.source.as_deref()
    }

    /// The games that are part of the program.
    pub fn built_in(&self) -> Vec<BuiltInGame> {
        let built_in = |game: &Description| BuiltInGame {
            id: game.id.as_str(),
            name: game.name.clone(),
            add_ons: game.add_ons,
        };
        self.descriptions.iter().filter(|game| !game.removable).map(built_in).collect()
    }

    /// Adds the source's games, unless that has been done. A refusal becomes a notice.
    pub fn add_installed(&mut self, store: &Store) {
        let (built_in, again) = (self.built_in(), std::mem::replace(&mut self.has_installed, true));
        let Some(source) = self.source.as_mut().filter(|_| !again) else { return };
        for game in source.installed(store, &built_in) {
            self.register(game).unwrap_or_else(|mistake| store.notices().warn(mistake));
        }
    }

    /// Adds the game that the source finds at a path, if any.
    pub fn add_path(&mut self, path: &Path) -> Option<GameId> {
        let game = self.source.as_mut()?.game_at(path)?;
        let id = game.0.id;
        self.register(game).ok().map(|()| id)
    }

    /// Adds a game as [`Register`](crate::Register) would, so that the command line knows it.
    ///
    /// # Errors
    /// The first mistake in its description, or that its id is taken.
    pub fn register(&mut self, game: Game) -> Result<(), String> {
        check(&game.0, self.descriptions.iter())?;
        self.descriptions.push(Description { removable: true, ..game.0 });
        Ok(())
    }

    /// The games, in the order added.
    pub fn descriptions(&self) -> &[Description] {
        &self.descriptions
    }

    /// The game whose id is this text.
    pub fn named(&self, id: &str) -> Option<&Description> {
        self.descriptions.iter().find(|game| game.id.as_str() == id)
    }

    /// Names the first mistake in how the games describe themselves.
    pub fn check(&self) -> Result<(), String> {
        let mut games = self.descriptions.iter().enumerate();
        games.try_for_each(|(index, game)| check(game, self.descriptions[..index].iter()))
    }

    /// Adds the host and then the games to an app that has Bevy's plugins.
    ///
    /// A page inserts its own [`Abilities`] and [`Jobs`](crate::Jobs) first.
    pub fn install(mut self, app: &mut App, storage: Storage) {
        self.add_installed(&storage);
        let built_in = self.built_in();
        let registry = Registry(self.descriptions.into());
        app.insert_resource(registry.clone())
            .insert_resource(storage.notices().clone())
            .insert_resource(storage)
            .init_resource::<Abilities>()
            .init_resource::<LauncherPages>()
            .init_resource::<Product>()
            .add_plugins((frames::plugin, storage::plugin, jobs::plugin, settings::plugin))
            .add_plugins((transitions::plugin, quit::plugin))
            .add_plugins((gui::plugin, appearance::plugin, navigation::plugin, window::plugin))
            .add_plugins((input::plugin, controls::plugin, pointers::plugin))
            .add_plugins((records::plugin, sound::plugin, links::plugin, file_requests::plugin));
        #[cfg(not(target_arch = "wasm32"))]
        app.add_plugins(crate::forced_exit::plugin);
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        app.add_plugins(crate::memory::plugin);
        registry.iter().for_each(|game| load_files(app.world_mut(), game));
        self.plugins.into_iter().for_each(|add_plugin| add_plugin(app));
        self.source.into_iter().for_each(|source| source.build(app, built_in.clone()));
    }
}
