//! A modal that fits any window.

use bevy_egui::egui::{Color32, Context, Id, Label, Modal, RichText, ScrollArea, Ui, Vec2};

use super::names::legible;
use super::sizes::{is_narrow, is_short};
use super::theme;

/// A modal with a title, `width` points wide if there is room, whose contents scroll if there is
/// not. Returns whether the player dismissed it, by Escape or by a press beside it.
pub fn dialog(
    ctx: &Context,
    id: &str,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let (padding, gap) = if is_narrow(ctx) || is_short(ctx) { (16, 10.0) } else { (20, 16.0) };
    let shadow = ctx.global_style().visuals.window_shadow;
    let frame = theme::card(ctx).inner_margin(padding).shadow(shadow);
    let room = ctx.viewport_rect().size() - frame.total_margin().sum() - Vec2::splat(2.0 * gap);
    let modal = Modal::new(Id::new(id)).frame(frame).backdrop_color(Color32::from_black_alpha(165));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        ui.add(Label::new(RichText::new(legible(title)).heading()).truncate());
        ui.add_space(4.0);
        let height = room.y - (ui.cursor().top() - ui.min_rect().top());
        ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, contents);
    });
    shown.should_close()
}
