//! The controls page: every action of a game, with its bindings.

use bevy::prelude::*;
use parlour_host::egui::{Align2, Ui, vec2};
use parlour_host::launcher::{Controls, Description, Registry};
use parlour_host::prelude::*;

use crate::pages::choose_game;
use crate::parts::{self, ROW_PADDING, paint_line};
use crate::rebinding::Rebinding;

pub fn show(ui: &mut Ui, world: &mut World) {
    let registry = world.resource::<Registry>().clone();
    let Some(game) = choose_game(ui, world).and_then(|id| registry.find(id)) else { return };
    if game.actions.is_empty() {
        ui.weak(format!("{} has no controls to change.", game.name));
        return;
    }
    parts::card(ui, |ui| {
        for &action in &game.actions {
            let row = show_action(ui, game, action, world.resource());
            if row.clicked() {
                world.resource_mut::<Rebinding>().open(game.id, action, row.id);
            }
        }
    });
    ui.horizontal(|ui| {
        let changed = world.resource::<Controls>().is_rebound(game.id);
        if changed && widgets::button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Reset all").clicked() {
            world.resource_mut::<Controls>().reset(game.id);
        }
        ui.weak("Choose an action to change its keys and buttons.");
    });
}

/// The game's other actions that a binding also sets off.
pub fn rivals(
    game: &Description,
    action: Action,
    binding: Binding,
    controls: &Controls,
) -> Vec<&'static str> {
    let others = game.actions.iter().filter(|other| **other != action);
    others
        .filter(|other| controls.bindings(game.id, **other).contains(&binding))
        .map(|other| other.name())
        .collect()
}

fn show_action(
    ui: &mut Ui,
    game: &Description,
    action: Action,
    controls: &Controls,
) -> egui::Response {
    let palette = theme::palette(ui.ctx());
    let bindings = controls.bindings(game.id, action);
    let mut contested = bindings.to_vec();
    contested.retain(|&binding| !rivals(game, action, binding, controls).is_empty());
    let trouble = match contested.first() {
        Some(&binding) => Some(format!(
            "{binding} is also {}",
            rivals(game, action, binding, controls).join(", ")
        )),
        None => (bindings.is_empty() && !action.defaults().is_empty())
            .then(|| "Nothing is bound to this".into()),
    };

    let row = parts::row(ui, if trouble.is_some() { 52.0 } else { 38.0 }, action.name());
    let (name, keys) = row.rect.shrink2(vec2(ROW_PADDING, 8.0)).split_left_right_at_fraction(0.45);
    let align = if trouble.is_some() { Align2::LEFT_TOP } else { Align2::LEFT_CENTER };
    paint_line(ui, name, align, action.name(), theme::body(15.0), palette.text);
    if let Some(trouble) = trouble {
        let text = format!("{}  {trouble}", icons::WARNING);
        paint_line(ui, name, Align2::LEFT_BOTTOM, &text, theme::body(12.5), palette.bad);
    }
    parts::paint_keys(ui, keys, bindings, &contested);
    row
}
