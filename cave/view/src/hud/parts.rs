//! The colours, cards and rows that the rest is made of.

use bevy::prelude::*;
use parlour_cave_sim::{CaveRun, Celebration, Medal};
use parlour_host::prelude::{
    egui::{Align2, Color32, Context, Response, RichText, Ui, vec2},
    *,
};

use crate::words::grouped;

pub const WHITE: Color32 = Color32::from_rgb(246, 246, 252);
pub const DIM: Color32 = Color32::from_rgb(190, 194, 212);
pub const GOLD: Color32 = Color32::from_rgb(255, 208, 92);
pub const INK: Color32 = Color32::from_rgb(11, 12, 22);

/// The height of a [`tile`].
pub const TILE: f32 = 50.0;

/// The room that is left round the window's edge.
pub fn margin(ctx: &Context) -> f32 {
    if is_small(ctx) { 10.0 } else { 24.0 }
}

/// Whether the window is a phone's, either way up.
pub fn is_small(ctx: &Context) -> bool {
    widgets::is_narrow(ctx) || widgets::is_short(ctx)
}

/// How far above the window's bottom edge a card ends, to clear the buttons.
pub fn above_buttons(ctx: &Context) -> f32 {
    margin(ctx) + TILE + 8.0
}

/// The margin inside a [`card`].
pub fn padding(ctx: &Context) -> f32 {
    if is_small(ctx) { 14.0 } else { 22.0 }
}

/// An area at an edge or a corner of the window.
pub fn anchored<R>(
    ctx: &Context,
    area: egui::Area,
    place: (Align2, [f32; 2]),
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let shown = area.anchor(place.0, place.1).show(ctx, contents);
    // It is placed by its size in the last frame, so a new size needs one more.
    let (id, size) = (shown.response.id, shown.response.rect.size().round());
    if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), size)) != size {
        ctx.request_repaint();
    }
    shown.inner
}

/// A card, `width` wide in all, through which a press reaches the game.
pub fn card(
    ctx: &Context,
    id: egui::Id,
    place: (Align2, [f32; 2]),
    width: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let frame = egui::Frame::new()
        .fill(INK)
        .stroke((1.0, Color32::from_white_alpha(26)))
        .corner_radius(16.0)
        .inner_margin(padding(ctx));
    anchored(ctx, egui::Area::new(id).interactable(false), place, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(width - 2.0 * padding(ctx) - 2.0);
            ui.style_mut().interaction.selectable_labels = false;
            ui.spacing_mut().item_spacing = vec2(8.0, 4.0);
            ui.spacing_mut().interact_size.y = 16.0;
            contents(ui);
        });
    });
}

pub fn text(ui: &mut Ui, text: impl Into<String>, font: egui::FontId, colour: Color32) {
    ui.add(egui::Label::new(RichText::new(text).font(font).color(colour)).wrap());
}

/// A heading in a dialog, in line with what is under it.
pub fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    let title =
        RichText::new(title.to_uppercase()).font(theme::strong(12.0)).extra_letter_spacing(1.2);
    ui.label(title.color(theme::palette(ui.ctx()).accent));
}

/// A label on the left and a value on the right.
pub fn row(ui: &mut Ui, label: &str, value: &str, colour: Color32) {
    egui::Sides::new().shrink_left().wrap().show(
        ui,
        |ui| text(ui, label, theme::body(14.0), if colour == WHITE { DIM } else { colour }),
        |ui| ui.label(RichText::new(value).font(theme::strong(14.0)).color(colour)),
    );
}

pub fn key_hint(ui: &mut Ui, key: &str, meaning: &str) {
    ui.horizontal(|ui| {
        let label = ui.painter().layout_no_wrap(key.to_owned(), theme::strong(12.0), WHITE);
        let size = vec2((label.size().x + 14.0).max(54.0), 23.0);
        let (cap, _) = ui.allocate_exact_size(size, egui::Sense::empty());
        ui.painter().rect_filled(cap, 6.0, Color32::from_white_alpha(34));
        ui.painter().galley(cap.center() - label.size() / 2.0, label, WHITE);
        text(ui, meaning, theme::body(14.0), WHITE);
    });
}

/// A button with its label under its icon, so that a row of them fits a phone.
pub fn tile(ui: &mut Ui, icon: &str, label: &str, width: f32) -> Response {
    let response = ui.add(egui::Button::new("").min_size(vec2(width, TILE)));
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::Button, ui.is_enabled(), label)
    });
    widgets::reveal(&response);
    let (painter, colour) = (ui.painter(), ui.style().interact(&response).text_color());
    let centre = response.rect.center();
    painter.text(centre - vec2(0.0, 8.0), Align2::CENTER_CENTER, icon, theme::body(20.0), colour);
    painter.text(centre + vec2(0.0, 13.0), Align2::CENTER_CENTER, label, theme::body(11.5), colour);
    response
}

/// The run's goals, each with how far it has got.
pub fn goal_rows(ui: &mut Ui, run: &CaveRun) {
    for &goal in &run.goals {
        let done = goal.done(run.flight(), &run.tally);
        if run.has_achieved(Celebration::Goal(goal)) {
            row(ui, &format!("{}  {goal}", icons::CHECK_CIRCLE), "", GOLD);
        } else {
            let so_far = if done > 0 { grouped(done.into()) } else { String::new() };
            row(ui, &format!("{}  {goal}", icons::TARGET), &so_far, WHITE);
        }
    }
}

pub fn medal_colour(medal: Medal) -> Color32 {
    [Color32::from_rgb(222, 148, 96), Color32::from_rgb(206, 216, 232), GOLD][medal as usize]
}

/// An egui colour from a linear one.
pub fn from_linear(colour: Vec3) -> Color32 {
    egui::Rgba::from_rgb(colour.x, colour.y, colour.z).into()
}

/// Whether the player flies by touch, so that hints speak of fingers and not of keys.
pub fn by_touch(ctx: &Context, abilities: &Abilities) -> bool {
    ctx.input(egui::InputState::has_touch_screen) || abilities.page && is_small(ctx)
}
