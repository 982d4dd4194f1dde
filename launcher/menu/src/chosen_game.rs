//! The game that the statistics, settings and controls pages are about.

use bevy::prelude::*;
use parlour_host::egui::Ui;
use parlour_host::launcher::{LastRun, Registry};
use parlour_host::prelude::*;

use crate::parts;

#[derive(Resource, Default)]
pub struct ChosenGame {
    /// `None` until the player chooses. It may name a game that has since been removed.
    pub id: Option<GameId>,
    pub settings: SettingsTab,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum SettingsTab {
    #[default]
    General,
    Game(GameId),
    YourData,
}

/// The game opened last, or else the first.
pub fn likely_game(world: &World) -> Option<GameId> {
    let games = world.resource::<Registry>();
    let last = world.resource::<LastRun>().last_game.as_deref();
    games.iter().find(|game| Some(game.id.as_str()) == last).or(games.first()).map(|game| game.id)
}

/// Lets the player choose the game that a page is about, unless one is open.
pub fn choose_game(ui: &mut Ui, world: &mut World) -> Option<GameId> {
    if let Some(open) = world.resource::<State<Screen>>().game() {
        return Some(open);
    }
    let games = world.resource::<Registry>();
    let installed = world.resource::<ChosenGame>().id.filter(|&id| games.find(id).is_some());
    let mut id = installed.or_else(|| likely_game(world));
    parts::tabs(ui, &mut id, games.iter().map(|game| (Some(game.id), game.name.as_str())));
    let mut chosen = world.resource_mut::<ChosenGame>();
    chosen.id = id;
    if let (SettingsTab::Game(shown), Some(id)) = (&mut chosen.settings, id) {
        *shown = id;
    }
    id
}
