//! Pieces that several screens share.

use std::sync::Arc;

use parlour_host::egui::text::{LayoutJob, TextWrapping};
use parlour_host::egui::{
    Align2, Color32, Context, FontId, Galley, Rect, Response, Sense, StrokeKind, Ui, vec2,
};
use parlour_host::launcher::KeyboardLayout;
use parlour_host::{Binding, Gui, egui, theme, widgets};
use parlour_platform::text::printable;

pub const ROW_PADDING: f32 = 12.0;

/// Systems that need the whole world, for a game's settings, get egui this way.
pub fn context(gui: Gui) -> Context {
    gui.ctx()
}

/// Text on at most `rows` lines, cut short with an ellipsis.
pub fn fitted(ui: &Ui, text: &str, font: FontId, width: f32, rows: usize) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(widgets::legible(text), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping {
        max_width: width,
        max_rows: rows,
        break_anywhere: rows == 1,
        ..Default::default()
    };
    ui.painter().layout_job(job)
}

/// Paints one line of text inside a rectangle, and returns the part that it covers.
pub fn paint_line(
    ui: &Ui,
    within: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let galley = fitted(ui, text, font, within.width(), 1);
    let place = align.align_size_within_rect(galley.size(), within);
    ui.painter().galley(place.min, galley, colour);
    place
}

/// A place that can be pressed, which the caller paints.
pub fn pressable(ui: &mut Ui, size: egui::Vec2, label: &str) -> Response {
    let least =
        if widgets::is_touch_sized(ui.ctx()) { widgets::target_size(ui.ctx()) } else { 0.0 };
    let response = ui.allocate_response(size.max(egui::Vec2::splat(least)), Sense::click());
    as_button(response, label)
}

/// Names a place that senses clicks, and keeps it in view while it has the focus.
pub fn as_button(response: Response, label: &str) -> Response {
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::Button, true, printable(label))
    });
    widgets::reveal(&response);
    response
}

/// A row across the page that lights up under the pointer.
pub fn row(ui: &mut Ui, height: f32, label: &str) -> Response {
    let response = pressable(ui, vec2(ui.available_width(), height), label);
    if response.hovered() && !ui.input(|input| input.any_touches()) {
        ui.painter().rect_filled(response.rect, theme::ROUNDING, ui.visuals().faint_bg_color);
    }
    response
}

/// One of several views, of which one is chosen.
pub fn tab(ui: &mut Ui, text: &str, chosen: bool) -> Response {
    let palette = theme::palette(ui.ctx());
    let galley = fitted(ui, text, theme::strong(14.5), 240.0, 1);
    let padding = if widgets::is_narrow(ui.ctx()) { 20.0 } else { 28.0 };
    let response = pressable(ui, vec2(galley.size().x + padding, 34.0), text);
    let (fill, colour) = match (chosen, response.hovered()) {
        (true, _) => (ui.visuals().selection.bg_fill, palette.accent),
        (false, true) => (palette.raised, palette.text),
        (false, false) => (Color32::TRANSPARENT, palette.muted),
    };
    ui.painter().rect_filled(response.rect, theme::ROUNDING, fill);
    ui.painter().galley(response.rect.center() - galley.size() / 2.0, galley, colour);
    response
}

/// A row of tabs that sets `value`.
pub fn tabs<'a, T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    all: impl IntoIterator<Item = (T, &'a str)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (option, name) in all {
            if tab(ui, name, option == *value).clicked() {
                *value = option;
                ui.ctx().request_repaint();
            }
        }
    });
}

/// A full-width surface.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame =
        theme::card(ui.ctx()).inner_margin(if widgets::is_narrow(ui.ctx()) { 4 } else { 10 });
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        contents(ui)
    });
    shown.inner
}

/// Paints an action's name on the left and its bindings, as keys, on the right. Those in `marked`
/// stand out, and those that do not fit are counted.
pub fn paint_action(
    ui: &Ui,
    within: Rect,
    action: &str,
    bindings: &[Binding],
    marked: &[Binding],
    keyboard: &KeyboardLayout,
) {
    const GAP: f32 = 5.0;
    let palette = theme::palette(ui.ctx());
    let action = fitted(ui, action, theme::body(15.0), within.width() * 0.6, 1);
    let room = within.width() - action.size().x - 2.0 * GAP;
    let corner = Align2::LEFT_CENTER.align_size_within_rect(action.size(), within).min;
    ui.painter().galley(corner, action, palette.text);

    let label = |text: String| fitted(ui, &text, theme::strong(12.5), room - 16.0, 1);
    let cap_width = |name: &Galley| (name.size().x + 16.0).max(26.0);
    let span = |names: &[Arc<Galley>]| -> f32 { names.iter().map(|it| cap_width(it) + GAP).sum() };
    let mut names: Vec<_> =
        bindings.iter().map(|&binding| label(keyboard.label(binding))).collect();
    let mut shown = names.len();
    while shown > 1 && span(&names) > room {
        shown -= 1;
        names.splice(shown.., [label(format!("+{}", bindings.len() - shown))]);
    }
    let mut left = within.right() - span(&names) + GAP;
    for (binding, name) in bindings.iter().zip(&names) {
        let corner = egui::pos2(left, within.center().y - 12.0);
        let cap = Rect::from_min_size(corner, vec2(cap_width(name), 24.0));
        let (outline, colour) = if marked.contains(binding) {
            (palette.bad, palette.bad)
        } else {
            (palette.outline, palette.text)
        };
        let painter = ui.painter();
        painter.rect(cap, 6, palette.raised, (1.0, outline), StrokeKind::Inside);
        painter.galley(cap.center() - name.size() / 2.0, name.clone(), colour);
        left = cap.right() + GAP;
    }
}

/// Asks before something is thrown away. Returns the answer once there is one.
pub fn confirm(ctx: &Context, title: &str, text: &str, verb: &str) -> Option<bool> {
    let mut answer = None;
    let dismissed = widgets::dialog(ctx, "confirm", title, 380.0, |ui| {
        ui.weak(text);
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            let keep = widgets::primary_button(ui, "", "Cancel");
            widgets::focus_by_default(&keep);
            if widgets::button(ui, "", verb).clicked() {
                answer = Some(true);
            } else if keep.clicked() {
                answer = Some(false);
            }
        });
    });
    answer.or(dismissed.then_some(false))
}

/// A count, grouped in thousands.
pub fn count(number: u32) -> String {
    parlour_host::Figure::SCORE.format(number.into())
}
