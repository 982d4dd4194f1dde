//! Buttons and settings rows in Parlour's theme. All work by mouse, keyboard and gamepad.

pub use super::rows::{choice, slider, stepper, toggle};
use super::{navigation, theme};
use crate::egui::{self, Button, Response, RichText, Ui, vec2};

const BUTTON_HEIGHT: f32 = 36.0;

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

/// Scrolls a widget into view when keys or a pad move the focus to it. These widgets do so already.
pub fn reveal(response: &Response) {
    #[derive(Clone, Copy)]
    struct Revealed(egui::Id);

    if response.has_focus() && navigation::focus_visible(&response.ctx) {
        let is_new = response.ctx.data_mut(|data| {
            let last = data.get_temp::<Revealed>(egui::Id::NULL);
            data.insert_temp(egui::Id::NULL, Revealed(response.id));
            last.is_none_or(|Revealed(id)| id != response.id)
        });
        if is_new {
            // With room to spare, so that the heading above a row shows too.
            response
                .clone()
                .with_new_rect(response.rect.expand2(vec2(0.0, 48.0)))
                .scroll_to_me(None);
        }
    }
}

/// Gives a widget the focus if nothing has it, so that Enter does the likely thing at once.
pub fn focus_by_default(response: &Response) {
    let ctx = &response.ctx;
    let vacant = ctx.memory(|memory| {
        memory.focused().is_none() && memory.allows_interaction(response.layer_id)
    });
    // Tab passes through a moment with no focus, on its way to the next widget.
    if vacant && !ctx.input(|input| input.key_pressed(egui::Key::Tab)) {
        response.request_focus();
    }
}

fn caption(icon: &str, text: &str) -> RichText {
    RichText::new(format!("{icon}  {text}").trim())
}

fn add(ui: &mut Ui, button: Button) -> Response {
    let response = ui.add(button.min_size(egui::Vec2::splat(BUTTON_HEIGHT)));
    reveal(&response);
    response
}
