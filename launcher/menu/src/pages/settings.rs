//! The settings page.

use bevy::prelude::*;
use parlour_host::launcher::{Registry, show_settings};
use parlour_host::prelude::*;

use crate::chosen_game::ChosenGame;
use crate::parts;

pub fn show(ui: &mut egui::Ui, world: &mut World) {
    let registry = world.resource::<Registry>().clone();
    let open = world.resource::<State<Screen>>().game();
    let games =
        registry.iter().filter(|game| game.has_settings() && open.is_none_or(|id| id == game.id));

    let mut subject = world.resource_mut::<ChosenGame>();
    let offered = |id: &GameId| games.clone().any(|game| game.id == *id);
    let mut chosen = subject.id.filter(|_| subject.own_settings).filter(offered);
    let names = games.clone().map(|game| (Some(game.id), game.name.as_str()));
    parts::tabs(ui, &mut chosen, [(None, "General")].into_iter().chain(names));
    (subject.id, subject.own_settings) = (chosen.or(subject.id), chosen.is_some());

    ui.push_id(chosen, |ui| {
        parts::card(ui, |ui| match chosen.and_then(|id| registry.find(id)) {
            Some(game) => game.show_settings(world, ui),
            None => show_settings::<Preferences>(world, ui),
        });
    });
    if chosen.is_none() {
        let folder = world.resource::<Storage>().root().display();
        ui.label(
            egui::RichText::new(format!("Your settings and statistics are kept in {folder}"))
                .small()
                .weak(),
        );
    }
}
