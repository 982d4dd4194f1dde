//! The list of games, checked and then installed into an app.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::Description;
use crate::{GameId, GamePlugin, Storage};
use crate::{frames, gui, input, records, screen, session, settings, sound, storage, window};

/// Games gathered before there is an app.
#[derive(Default)]
pub struct Games {
    descriptions: Vec<Description>,
    plugins: Vec<Box<dyn FnOnce(&mut App)>>,
}

impl Games {
    /// Adds a game after those already there.
    pub fn add(&mut self, plugin: impl GamePlugin) {
        self.descriptions.push(plugin.game().0);
        self.plugins.push(Box::new(|app| {
            app.add_plugins(plugin);
        }));
    }

    /// The games, in the order added.
    pub fn descriptions(&self) -> &[Description] {
        &self.descriptions
    }

    /// Names the first mistake in how the games describe themselves.
    pub fn check(&self) -> Result<(), String> {
        for (index, game) in self.descriptions.iter().enumerate() {
            check_id(game.id)?;
            if let Some(other) = self.descriptions[..index].iter().find(|other| other.id == game.id)
            {
                return Err(format!(
                    "the games \"{}\" and \"{}\" both have the id \"{}\"",
                    other.name, game.name, game.id
                ));
            }
            input::check_defaults(&game.actions)
                .map_err(|mistake| format!("in the game \"{}\", {mistake}", game.id))?;
            if let Err(error) = game.command().try_get_matches_from([game.id.as_str()]) {
                return Err(format!(
                    "the game \"{}\" must open with no arguments, as its tile passes none ({})",
                    game.id,
                    error.kind()
                ));
            }
        }
        Ok(())
    }

    /// Adds the host and then the games to an app that has Bevy's plugins.
    pub fn install(self, app: &mut App, storage: Storage) {
        let registry = Registry(self.descriptions.into());
        app.insert_resource(registry.clone())
            .insert_resource(storage.notices().clone())
            .insert_resource(storage)
            .add_plugins((
                frames::plugin,
                storage::plugin,
                settings::plugin,
                screen::plugin,
                #[cfg(all(target_os = "linux", target_env = "gnu"))]
                crate::memory::plugin,
                (gui::plugin, crate::appearance::plugin, crate::navigation::plugin),
                window::plugin,
                session::plugin,
                input::plugin,
                records::plugin,
                sound::plugin,
            ));
        for (game, add_plugin) in registry.iter().zip(self.plugins) {
            if let Some(hooks) = game.settings {
                (hooks.install)(app, game.id);
            }
            add_plugin(app);
        }
    }
}

fn check_id(id: GameId) -> Result<(), String> {
    let text = id.as_str();
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    if text.is_empty() || text.starts_with('-') || !text.chars().all(plain) {
        Err(format!("the game id \"{id}\" must be lower-case letters, digits and hyphens"))
    } else if [storage::CACHE, "help"].contains(&text) {
        Err(format!("the game id \"{id}\" is kept for Parlour's own use"))
    } else {
        Ok(())
    }
}

/// The installed games, in the order of their tiles.
#[derive(Resource, Clone, Deref)]
pub struct Registry(Arc<[Description]>);

impl Registry {
    /// The game with this id.
    pub fn find(&self, id: GameId) -> Option<&Description> {
        self.iter().find(|game| game.id == id)
    }
}
