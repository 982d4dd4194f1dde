//! Buttons and headings.

use bevy_egui::egui::{self, Button, Response, RichText, Ui, vec2};

use super::focus::reveal;
use super::names::legible;
use super::sizes::target_size;
use super::theme;

/// A button with an icon from [`icons`](crate::icons), or `""`, before its text.
pub fn button(ui: &mut Ui, icon: &str, text: &str) -> Response {
    add(ui, Button::new(caption(icon, text)))
}

/// The one button that the player most likely wants.
pub fn primary_button(ui: &mut Ui, icon: &str, text: &str) -> Response {
    let palette = theme::palette(ui.ctx());
    let caption = caption(icon, text).font(theme::strong(15.0)).color(palette.on_accent);
    let hovered = ui.ctx().read_response(ui.next_auto_id()).is_some_and(|last| last.hovered());
    let fill = palette.accent.lerp_to_gamma(egui::Color32::WHITE, if hovered { 0.2 } else { 0.0 });
    add(ui, Button::new(caption).fill(fill).stroke((1.0, fill)))
}

/// A square button with only an icon, and a tooltip that says what it does.
pub fn icon_button(ui: &mut Ui, icon: &str, tooltip: &str) -> Response {
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, vec2(8.0, 4.0));
    let response = add(ui, Button::new(RichText::new(icon).size(20.0)).frame_when_inactive(false));
    ui.spacing_mut().button_padding = padding;
    let enabled = response.enabled();
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, enabled, tooltip));
    response.on_hover_text(tooltip)
}

/// A heading over some rows.
pub fn section(ui: &mut Ui, title: &str) -> Response {
    let text = RichText::new(title.to_uppercase())
        .font(theme::strong(12.0))
        .extra_letter_spacing(1.2)
        .color(theme::palette(ui.ctx()).accent);
    let margin = egui::Margin { left: 12, right: 12, top: 12, bottom: 0 };
    egui::Frame::new().inner_margin(margin).show(ui, |ui| ui.label(text)).inner
}

fn caption(icon: &str, text: &str) -> RichText {
    RichText::new(format!("{icon}  {}", legible(text)).trim())
}

fn add(ui: &mut Ui, button: Button) -> Response {
    let response = ui.add(button.min_size(egui::Vec2::splat(target_size(ui.ctx()))));
    reveal(&response);
    response
}
