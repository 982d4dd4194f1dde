//! The bar above the canvas.

use bevy::prelude::*;
use parlour_host::egui::{Align, Label, Layout, Margin, RichText, Ui};
use parlour_host::prelude::*;

use crate::play::{OpenLuaGame, RunOrder, RunningLuaGame};

/// The room that each figure needs, after that for the names and the buttons.
const FIGURE_WIDTH: f32 = 130.0;
const NAMES_WIDTH: f32 = 110.0;

pub fn show(ui: &mut Ui, open: &OpenLuaGame, commands: &mut Commands) -> Option<RunOrder> {
    let frame = egui::Frame::new().fill(theme::palette(ui.ctx()).surface);
    let panel = egui::Panel::top("lua-bar").exact_size(48.0).resizable(false);
    let mut order = None;
    panel.frame(frame.inner_margin(Margin::symmetric(6, 0))).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if widgets::icon_button(ui, icons::PAUSE, "Pause").clicked() {
                commands.set_state(Pause::Paused);
            }
            let Some(running) = &open.running else { return };
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if widgets::icon_button(ui, icons::ARROW_CLOCKWISE, "New run").clicked() {
                    order = Some(RunOrder::AskForNew);
                }
                let share =
                    |ui: &mut Ui| widgets::icon_button(ui, icons::SHARE_NETWORK, "Share this seed");
                if !open.is_draft && share(ui).clicked() {
                    commands.write_message(Share);
                }
                show_figures(ui, running);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| show_names(ui, running));
            });
        });
    });
    order
}

/// From right to left, as many as there is room for.
fn show_figures(ui: &mut Ui, running: &RunningLuaGame) {
    let palette = theme::palette(ui.ctx());
    let room = (((ui.available_width() - NAMES_WIDTH) / FIGURE_WIDTH) as usize).max(1);
    let figures: Vec<_> = running.shown_figures().take(room).collect();
    for (name, value) in figures.into_iter().rev() {
        ui.add_space(14.0);
        ui.label(RichText::new(value).font(theme::strong(17.0)).color(palette.accent));
        ui.add_space(4.0);
        let name =
            RichText::new(widgets::legible(name)).font(theme::body(13.5)).color(palette.muted);
        ui.add(Label::new(name).truncate());
    }
}

fn show_names(ui: &mut Ui, running: &RunningLuaGame) {
    let palette = theme::palette(ui.ctx());
    ui.add_space(6.0);
    if !widgets::is_narrow(ui.ctx()) {
        let name = RichText::new(widgets::legible(&running.declaration().name));
        ui.add(Label::new(name.font(theme::title(19.0)).color(palette.text)).truncate());
        ui.add_space(10.0);
    }
    let run = RichText::new(running.run_name()).font(theme::body(13.5)).color(palette.muted);
    ui.add(Label::new(run).truncate());
}
