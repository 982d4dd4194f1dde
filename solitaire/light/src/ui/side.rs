//! The panel beside the table, and the preferences in it.

use parlour_host::prelude::*;

use crate::settings::SolitaireSettings;

/// A panel at the right, or below in a tall window. Says whether its button asked to close it.
pub(super) fn beside(
    ui: &mut egui::Ui,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut egui::Ui),
) -> bool {
    let room = ui.available_size();
    let panel = match room.x >= room.y {
        true => egui::Panel::right(egui::Id::new(("right", width as u32)))
            .exact_size(width.min(0.55 * room.x)),
        false => egui::Panel::bottom("below").exact_size(0.55 * room.y),
    };
    let margin = if widgets::is_touch_sized(ui.ctx()) { 10 } else { 16 };
    let frame = egui::Frame::new().fill(theme::palette(ui.ctx()).backdrop).inner_margin(margin);
    let contents = |ui: &mut egui::Ui| {
        let header =
            egui::Sides::new().height(widgets::target_size(ui.ctx())).shrink_left().truncate();
        let heading = egui::Label::new(egui::RichText::new(title).heading()).truncate();
        let close = |ui: &mut egui::Ui| widgets::icon_button(ui, icons::X, "Close").clicked();
        let ((), closed) = header.show(ui, |ui| drop(ui.add(heading)), close);
        egui::ScrollArea::vertical().id_salt(title).auto_shrink(false).show(ui, body);
        closed
    };
    panel.resizable(false).frame(frame).show(ui, contents).inner
}

/// Whether Escape or a click on the table has asked to close the panel beside it.
pub(super) fn is_dismissed(ui: &egui::Ui) -> bool {
    let on_table = ui.rect_contains_pointer(ui.available_rect_before_wrap());
    ui.input(|input| input.key_pressed(egui::Key::Escape) || on_table && input.pointer.any_click())
}

/// Says whether it should close, and sets `to_look` if the previews are asked for.
pub(super) fn preferences(
    ui: &mut egui::Ui,
    settings: &mut SolitaireSettings,
    to_look: &mut bool,
) -> bool {
    let closed = beside(ui, "Preferences", 460.0, |ui| {
        *to_look = widgets::button(ui, icons::PALETTE, "Choose cards and cloth").clicked();
        ui.spacing_mut().item_spacing.y = 2.0;
        settings.page(ui);
    });
    closed || is_dismissed(ui)
}
