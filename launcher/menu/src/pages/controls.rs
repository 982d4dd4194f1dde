//! The controls page: every action of a game, with its bindings.

use std::collections::HashMap;

use bevy::prelude::*;
use parlour_host::egui::{Align2, Ui, vec2};
use parlour_host::launcher::{Controls, Description, KeyboardLayout, Registry};
use parlour_host::prelude::*;

use crate::chosen_game::choose_game;
use crate::parts::{self, ROW_PADDING, paint_line};
use crate::rebinding::{Rebinding, rivals};

/// Each game's bindings as they were before its last "Reset all".
#[derive(Resource, Default)]
pub struct BeforeReset(HashMap<GameId, Vec<(Action, Vec<Binding>)>>);

pub fn show(ui: &mut Ui, world: &mut World) {
    let registry = world.resource::<Registry>().clone();
    let Some(game) = choose_game(ui, world).and_then(|id| registry.find(id)) else { return };
    if game.actions.is_empty() {
        ui.weak(format!("{} has no controls to change.", widgets::legible(&game.name)));
        return;
    }
    parts::card(ui, |ui| {
        for &action in &game.actions {
            let row = show_action(ui, game, action, world.resource(), world.resource());
            if row.clicked() {
                world.resource_mut::<Rebinding>().open(game.id, action, row.id);
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        offer_reset(ui, game, world);
        ui.weak("Choose an action to change its keys and buttons.");
    });
}

fn offer_reset(ui: &mut Ui, game: &Description, world: &mut World) {
    world.resource_scope(|world, mut before: Mut<BeforeReset>| {
        let controls = world.resource::<Controls>();
        if controls.is_rebound(game.id) {
            if widgets::button(ui, icons::ERASER, "Reset all").clicked() {
                let of = |&action| (action, controls.bindings(game.id, action).to_vec());
                before.0.insert(game.id, game.actions.iter().map(of).collect());
                world.resource_mut::<Controls>().reset(game.id);
            }
        } else if before.0.contains_key(&game.id)
            && widgets::button(ui, icons::ARROW_U_UP_LEFT, "Undo reset").clicked()
        {
            for (action, bindings) in before.0.remove(&game.id).unwrap_or_default() {
                world.resource_mut::<Controls>().rebind(game.id, action, bindings);
            }
        }
    });
}

fn show_action(
    ui: &mut Ui,
    game: &Description,
    action: Action,
    controls: &Controls,
    keyboard: &KeyboardLayout,
) -> egui::Response {
    let palette = theme::palette(ui.ctx());
    let bindings = controls.bindings(game.id, action);
    let mut contested = bindings.to_vec();
    contested.retain(|&binding| !rivals(game, action, binding, controls).is_empty());
    let trouble = match contested.first() {
        Some(&binding) => Some(format!(
            "{} is also {}",
            keyboard.label(binding),
            rivals(game, action, binding, controls).join(", ")
        )),
        None => (bindings.is_empty() && !action.defaults().is_empty())
            .then(|| "Nothing is bound to this".into()),
    };

    let height = if trouble.is_some() { 56.0 } else { 38.0 };
    let row = parts::row(ui, height, action.name());
    let inner = row.rect.shrink2(vec2(ROW_PADDING, 7.0));
    let first_line = if trouble.is_some() { inner.with_max_y(inner.top() + 24.0) } else { inner };
    parts::paint_action(ui, first_line, action.name(), bindings, &contested, keyboard);
    if let Some(trouble) = trouble {
        let text = format!("{}  {trouble}", icons::WARNING);
        paint_line(ui, inner, Align2::LEFT_BOTTOM, &text, theme::body(12.5), palette.bad);
    }
    row
}
