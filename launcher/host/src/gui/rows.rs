//! Settings rows: a label on the left, a control on the right, and one stop for the focus.

use std::ops::RangeInclusive;

use super::theme::{self, Palette};
use super::widgets::reveal;
use crate::egui::{
    self, Align2, EventFilter, Key, Rect, Response, Sense, StrokeKind, Ui, pos2, vec2,
};
use crate::icons;

const PADDING: egui::Vec2 = vec2(12.0, 9.0);
const CONTROL_HEIGHT: f32 = 28.0;
const SLIDER_STEPS: f32 = 20.0;

struct Row {
    response: Response,
    control: Rect,
    palette: Palette,
}

impl Row {
    fn show(ui: &mut Ui, label: &str, help: &str, control_width: f32, sense: Sense) -> Self {
        let palette = theme::palette(ui.ctx());
        let width = ui.available_width();
        let control_width = control_width.min(width * 0.6);
        let room = width - control_width - 3.0 * PADDING.x;
        let label = ui.painter().layout(label.into(), theme::body(15.0), palette.text, room);
        let help = ui.painter().layout(help.into(), theme::body(12.5), palette.muted, room);
        let text_height =
            label.size().y + if help.text().is_empty() { 0.0 } else { help.size().y + 2.0 };
        let height = text_height.max(CONTROL_HEIGHT - 6.0) + 2.0 * PADDING.y;
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), sense);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, label.text()));
        reveal(&response);

        let painter = ui.painter();
        if response.hovered() {
            painter.rect_filled(rect, theme::ROUNDING, ui.visuals().faint_bg_color);
        }
        let corner = pos2(rect.left() + PADDING.x, rect.center().y - text_height / 2.0);
        painter.galley(corner + vec2(0.0, label.size().y + 2.0), help, palette.muted);
        painter.galley(corner, label, palette.text);
        let size = vec2(control_width, CONTROL_HEIGHT);
        let control = Align2::RIGHT_CENTER.align_size_within_rect(size, rect.shrink2(PADDING));
        Self { response, control, palette }
    }

    /// How far Left and Right ask to move the value. They no longer move the focus.
    fn arrows(&self) -> isize {
        let Response { ctx, id, .. } = &self.response;
        if !self.response.has_focus() {
            return 0;
        }
        let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ctx.memory_mut(|memory| memory.set_focus_lock_filter(*id, filter));
        let presses = |key| ctx.input(|input| input.num_presses(key)) as isize;
        let steps = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        if steps != 0 {
            // The filter holds only from the frame after the focus arrives.
            ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        steps
    }

    /// The option that the player picks. A click that names none goes on to the next.
    fn pick<T: Clone + PartialEq>(
        &mut self,
        value: &mut T,
        options: &[(T, &str)],
        option_at: impl Fn(f32, usize) -> Option<usize>,
    ) -> usize {
        let current = options.iter().position(|(option, _)| option == value).unwrap_or(0);
        let mut wanted = current.saturating_add_signed(self.arrows());
        if self.response.clicked() {
            let pointed =
                self.response.interact_pointer_pos().and_then(|at| option_at(at.x, current));
            wanted = pointed.unwrap_or((current + 1) % options.len().max(1));
        }
        match options.get(wanted) {
            Some((option, _))
                if wanted != current || self.response.clicked() && option != value =>
            {
                *value = option.clone();
                self.response.mark_changed();
                wanted
            }
            _ => current,
        }
    }

    fn paint_well(&self, ui: &Ui) {
        let outline = (1.0, self.palette.outline);
        let fill = self.palette.backdrop;
        ui.painter().rect(self.control, theme::ROUNDING, fill, outline, StrokeKind::Inside);
    }
}

/// A switch. `help` may be empty.
pub fn toggle(ui: &mut Ui, label: &str, help: &str, value: &mut bool) -> Response {
    let mut row = Row::show(ui, label, help, 44.0, Sense::click());
    row.pick(value, &[(false, ""), (true, "")], |_, _| None);
    let Row { response, control, palette } = row;
    let on = ui.ctx().animate_bool(response.id, *value);
    let track = control.shrink2(vec2(0.0, 2.0));
    let radius = track.height() / 2.0;
    let outline = (1.0, palette.outline.lerp_to_gamma(palette.accent, on));
    let fill = palette.raised.lerp_to_gamma(palette.accent, on);
    ui.painter().rect(track, radius, fill, outline, StrokeKind::Inside);
    let knob = pos2(egui::lerp(track.x_range().shrink(radius), on), track.center().y);
    ui.painter().circle_filled(
        knob,
        radius - 4.0,
        palette.muted.lerp_to_gamma(palette.on_accent, on),
    );
    response
}

/// A value in a range, shown as a percentage, where 1 is 100%.
pub fn slider(
    ui: &mut Ui,
    label: &str,
    help: &str,
    value: &mut f32,
    range: RangeInclusive<f32>,
) -> Response {
    let row = Row::show(ui, label, help, 260.0, Sense::click_and_drag());
    let step = (range.end() - range.start()) / SLIDER_STEPS;
    let mut wanted = *value + row.arrows() as f32 * step;
    let Row { mut response, control, palette } = row;
    let rail = Rect::from_x_y_ranges(
        control.left() + 8.0..=control.right() - 56.0,
        control.center().y - 3.0..=control.center().y + 3.0,
    );
    let began_on_label = ui
        .input(|input| input.pointer.press_origin().or(input.pointer.interact_pos()))
        .is_some_and(|start| start.x < control.left() - PADDING.x);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| !began_on_label) {
        wanted = egui::remap_clamp(pointer.x, rail.x_range(), range.clone());
    }
    if wanted != *value {
        *value = ((wanted * 100.0).round() / 100.0).clamp(*range.start(), *range.end());
        response.mark_changed();
    }
    let knob = pos2(egui::remap_clamp(*value, range, rail.x_range()), rail.center().y);
    let painter = ui.painter();
    painter.rect_filled(rail, 3, palette.outline);
    painter.rect_filled(rail.with_max_x(knob.x), 3, palette.accent);
    painter.circle_filled(knob, 8.0, palette.text);
    let text = format!("{:.0}%", *value * 100.0);
    painter.text(
        control.right_center(),
        Align2::RIGHT_CENTER,
        text,
        theme::body(14.0),
        palette.muted,
    );
    response
}

/// One of a few options, side by side if there is room and as a [`stepper`] if not.
pub fn choice<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: &str,
    help: &str,
    value: &mut T,
    options: &[(T, &str)],
) -> Response {
    let cell = widest_name(ui, options) + 24.0;
    let width = cell * options.len() as f32;
    if width > ui.available_width() * 0.55 {
        return stepper(ui, label, help, value, options);
    }
    let mut row = Row::show(ui, label, help, width, Sense::click());
    let (control, palette) = (row.control, row.palette);
    let option_at =
        |x, _| control.x_range().contains(x).then(|| ((x - control.left()) / cell) as usize);
    let chosen = row.pick(value, options, option_at);
    row.paint_well(ui);
    for (index, (_, name)) in options.iter().enumerate() {
        let corner = control.min + vec2(cell * index as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(cell, control.height()));
        let (font, colour) = if index == chosen {
            ui.painter().rect_filled(rect.shrink(2.0), theme::ROUNDING - 2, palette.accent);
            (theme::strong(14.0), palette.on_accent)
        } else {
            (theme::body(14.0), palette.muted)
        };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, font, colour);
    }
    row.response
}

/// One of many options in order, with arrows to step through them.
pub fn stepper<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: &str,
    help: &str,
    value: &mut T,
    options: &[(T, &str)],
) -> Response {
    let mut row = Row::show(ui, label, help, widest_name(ui, options) + 88.0, Sense::click());
    let (control, palette) = (row.control, row.palette);
    let chosen = row.pick(value, options, |x, current| {
        let step = if x < control.center().x { -1 } else { 1 };
        let wanted = if control.x_range().contains(x) { step } else { 0 };
        Some(current.saturating_add_signed(wanted))
    });
    row.paint_well(ui);
    let name = options.get(chosen).map_or("", |(_, name)| name);
    let inner = control.shrink2(vec2(10.0, 0.0));
    for (align, text, possible) in [
        (Align2::LEFT_CENTER, icons::CARET_LEFT, chosen > 0),
        (Align2::CENTER_CENTER, name, true),
        (Align2::RIGHT_CENTER, icons::CARET_RIGHT, chosen + 1 < options.len()),
    ] {
        let colour = if possible { palette.text } else { palette.raised };
        ui.painter().text(align.pos_in_rect(&inner), align, text, theme::strong(14.0), colour);
    }
    row.response
}

fn widest_name<T>(ui: &Ui, options: &[(T, &str)]) -> f32 {
    let lay_out = |name: &str| {
        ui.painter().layout_no_wrap(name.into(), theme::strong(14.0), egui::Color32::PLACEHOLDER)
    };
    options.iter().map(|(_, name)| lay_out(name).size().x).fold(0.0, f32::max)
}
