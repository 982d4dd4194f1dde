//! The settings page.

use bevy::prelude::*;
use parlour_host::launcher::{Registry, show_settings};
use parlour_host::prelude::*;

use super::your_data;
use crate::chosen_game::{ChosenGame, SettingsTab};
use crate::parts;

pub fn show(ui: &mut egui::Ui, world: &mut World) {
    let registry = world.resource::<Registry>().clone();
    let open = world.resource::<State<Screen>>().game();
    let games =
        registry.iter().filter(|game| game.has_settings() && open.is_none_or(|id| id == game.id));
    let mut tabs = vec![(SettingsTab::General, "General")];
    tabs.extend(games.map(|game| (SettingsTab::Game(game.id), game.name.as_str())));
    tabs.extend(open.is_none().then_some((SettingsTab::YourData, "Your data")));

    let mut chosen = world.resource_mut::<ChosenGame>();
    let was = tabs.iter().map(|&(tab, _)| tab).find(|&tab| tab == chosen.settings);
    let mut tab = was.unwrap_or_default();
    parts::tabs(ui, &mut tab, tabs);
    chosen.settings = tab;
    if let SettingsTab::Game(id) = tab
        && was != Some(tab)
    {
        chosen.id = Some(id);
    }

    ui.push_id(tab, |ui| match tab {
        SettingsTab::General => parts::card(ui, |ui| show_settings::<Preferences>(world, ui)),
        SettingsTab::Game(id) => {
            parts::card(ui, |ui| registry.find(id).map(|game| game.show_settings(world, ui)));
        }
        SettingsTab::YourData => your_data::show(ui, world),
    });
}
