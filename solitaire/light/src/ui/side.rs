//! What opens beside the table: the rules, and the preferences.

use parlour_dark::Variant;
use parlour_host::prelude::*;

use super::{Desk, heading};

/// A panel at the right, or below in a tall window. Says whether its button asked to close it.
fn beside(ui: &mut egui::Ui, title: &str, width: f32, body: impl FnOnce(&mut egui::Ui)) -> bool {
    let room = ui.available_size();
    let panel = match room.x >= room.y {
        true => egui::Panel::right(egui::Id::new(("right", width as u32)))
            .exact_size(width.min(0.55 * room.x)),
        false => egui::Panel::bottom("below").exact_size(0.45 * room.y),
    };
    let frame = egui::Frame::new().fill(theme::palette(ui.ctx()).backdrop).inner_margin(16);
    let contents = |ui: &mut egui::Ui| {
        let header = egui::Sides::new().height(36.0).shrink_left().truncate();
        let close = |ui: &mut egui::Ui| widgets::icon_button(ui, icons::X, "Close").clicked();
        let ((), closed) = header.show(ui, |ui| heading(ui, title), close);
        egui::ScrollArea::vertical().id_salt(title).auto_shrink(false).show(ui, body);
        closed
    };
    panel.resizable(false).frame(frame).show(ui, contents).inner
}

/// Says whether it should close.
pub(super) fn preferences(ui: &mut egui::Ui, desk: &mut Desk) -> bool {
    let mut settings = desk.settings.clone();
    let closed = beside(ui, "Preferences", 460.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        settings.page(ui);
    });
    if settings != *desk.settings {
        *desk.settings = settings;
        desk.frames.next();
    }
    let on_table = ui.rect_contains_pointer(ui.available_rect_before_wrap());
    closed
        || ui.input(|input| {
            input.key_pressed(egui::Key::Escape) || on_table && input.pointer.any_click()
        })
}

/// The game's own rules, then those of each game that it builds on. Says whether it should close.
pub(super) fn rules(ui: &mut egui::Ui, variant: &Variant) -> bool {
    beside(ui, variant.name(), 340.0, |ui| {
        let others = &variant.listing().aka;
        if !others.is_empty() {
            ui.weak(format!("Also called {}", others.join(", ")));
        }
        let written = variant.lineage().iter().filter(|game| !game.rules.trim().is_empty());
        for game in written.clone() {
            if game.id != variant.id() {
                ui.add_space(8.0);
                let title = egui::RichText::new(format!("Rules of {}", game.name));
                ui.label(title.font(theme::strong(15.0)).color(theme::palette(ui.ctx()).accent));
            }
            for paragraph in game.rules.split("\n\n") {
                let words = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
                ui.label(egui::RichText::new(words).line_height(Some(21.0)));
            }
        }
        if written.count() == 0 {
            ui.weak("This game's script gives no rules.");
        }
        if let Some(title) = variant.wikipedia() {
            ui.add_space(8.0);
            ui.weak(format!("In Wikipedia: {title}"));
        }
    })
}
