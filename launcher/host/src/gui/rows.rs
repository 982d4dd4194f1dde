//! Settings rows: a label, a control beside or beneath it, and one stop for the focus.

use std::ops::RangeInclusive;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    self, Align2, EventFilter, Key, Rect, Response, Sense, StrokeKind, Ui, pos2, vec2,
};
use egui_phosphor::regular as icons;
use parlour_platform::text::printable;

use super::focus::reveal;
use super::names::legible;
use super::sizes::{is_narrow, is_touch_sized, target_size};
use super::theme::{self, Palette};

const PADDING: egui::Vec2 = vec2(12.0, 9.0);
/// A wide control goes beneath its label, where beside it the label would have less than this.
const LEAST_LABEL_WIDTH: f32 = 200.0;
const SWITCH: egui::Vec2 = vec2(44.0, 24.0);
const SLIDER_STEPS: f32 = 20.0;

struct SettingRow {
    response: Response,
    control: Rect,
    /// The part of the row in which a press is on the control.
    zone: Rect,
    palette: Palette,
}

impl SettingRow {
    fn show(ui: &mut Ui, label: &str, help: &str, control_width: f32, sense: Sense) -> Self {
        let palette = theme::palette(ui.ctx());
        let width = ui.available_width();
        let inner = width - 2.0 * PADDING.x;
        let beside = inner - control_width - PADDING.x;
        let stacked = control_width > SWITCH.x && beside < LEAST_LABEL_WIDTH;
        let (room, control_width) = if stacked { (inner, inner) } else { (beside, control_width) };
        let size = vec2(control_width, target_size(ui.ctx()) - 8.0);
        let label = ui.painter().layout(legible(label), theme::body(15.0), palette.text, room);
        let help = ui.painter().layout(printable(help), theme::body(12.5), palette.muted, room);
        let text_height =
            label.size().y + if help.text().is_empty() { 0.0 } else { help.size().y + 2.0 };
        let height = if stacked {
            text_height + size.y + 2.0 * PADDING.y + 7.0
        } else {
            (text_height + 2.0 * PADDING.y).max(size.y + 12.0)
        };
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), sense);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, label.text()));
        reveal(&response);

        let painter = ui.painter();
        if response.hovered() && !ui.input(|input| input.any_touches()) {
            painter.rect_filled(rect, theme::ROUNDING, ui.visuals().faint_bg_color);
        }
        let top = if stacked { PADDING.y } else { (height - text_height) / 2.0 };
        let corner = rect.min + vec2(PADDING.x, top);
        painter.galley(corner + vec2(0.0, label.size().y + 2.0), help, palette.muted);
        painter.galley(corner, label, palette.text);
        let align = if stacked { Align2::RIGHT_BOTTOM } else { Align2::RIGHT_CENTER };
        let control = align.align_size_within_rect(size, rect.shrink2(PADDING));
        let zone = if stacked {
            rect.with_min_y(control.top() - PADDING.y / 2.0)
        } else {
            rect.with_min_x(control.left() - PADDING.x)
        };
        Self { response, control, zone, palette }
    }

    /// Takes a finger's drag from the scrolling page, if it sets off sideways from the control.
    fn claim_sideways_drag(&self) {
        let Response { ctx, id, .. } = &self.response;
        let pressed = self.response.is_pointer_button_down_on();
        let was_pressed =
            ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(*id), pressed));
        let path = ctx.input(|input| input.pointer.press_origin().zip(input.pointer.latest_pos()));
        if let Some((from, to)) = path.filter(|_| was_pressed && !pressed)
            && self.zone.contains(from)
            && (to.x - from.x).abs() > (to.y - from.y).abs()
        {
            ctx.set_dragged_id(*id);
        }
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

    /// The option that the player picks. `option_at` is given how far across the control a click
    /// was, from 0 to 1, if it was on it. A click that names no option goes on to the next.
    fn pick<T: Clone + PartialEq>(
        &mut self,
        value: &mut T,
        options: &[(T, &str)],
        option_at: impl Fn(Option<f32>, usize) -> Option<usize>,
    ) -> usize {
        let current = options.iter().position(|(option, _)| option == value).unwrap_or(0);
        let mut wanted = current.saturating_add_signed(self.arrows());
        if self.response.clicked() {
            let pointed = self.response.interact_pointer_pos().and_then(|at| {
                let across = egui::remap_clamp(at.x, self.control.x_range(), 0.0..=1.0);
                option_at(self.zone.contains(at).then_some(across), current)
            });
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
    let mut row = SettingRow::show(ui, label, help, SWITCH.x, Sense::click());
    row.pick(value, &[(false, ""), (true, "")], |_, _| None);
    let SettingRow { response, control, palette, .. } = row;
    let on = ui.ctx().animate_bool(response.id, *value);
    let track = Rect::from_center_size(control.center(), SWITCH);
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
    let by_touch = ui.input(|input| input.has_touch_screen());
    let sense = if by_touch { Sense::click() } else { Sense::click_and_drag() };
    let row = SettingRow::show(ui, label, help, 260.0, sense);
    if by_touch {
        row.claim_sideways_drag();
    }
    let step = (range.end() - range.start()) / SLIDER_STEPS;
    let mut wanted = *value + row.arrows() as f32 * step;
    let SettingRow { mut response, control, zone, palette } = row;
    let radius = if is_touch_sized(ui.ctx()) { 11.0 } else { 8.0 };
    let rail = Rect::from_x_y_ranges(
        control.left() + radius..=control.right() - 56.0,
        control.center().y - 3.0..=control.center().y + 3.0,
    );
    let began_on_label = ui
        .input(|input| input.pointer.press_origin().or(input.pointer.interact_pos()))
        .is_some_and(|start| !zone.contains(start));
    // A finger that has only landed may be about to scroll the page.
    let meant = !began_on_label && (!by_touch || response.clicked() || response.dragged());
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| meant) {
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
    painter.circle_filled(knob, radius, palette.text);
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
    let cell = (widest_name(ui, options) + 24.0).max(target_size(ui.ctx()));
    let width = cell * options.len() as f32;
    let room = ui.available_width() - 2.0 * PADDING.x;
    // Only a narrow page gives the options a line of their own.
    if width > if is_narrow(ui.ctx()) { room } else { room * 0.57 } {
        return stepper(ui, label, help, value, options);
    }
    let mut row = SettingRow::show(ui, label, help, width, Sense::click());
    let (control, palette) = (row.control, row.palette);
    let count = options.len();
    let cell = control.width() / count as f32;
    let option_at = |across: Option<f32>, _| {
        across.map(|across| ((across * count as f32) as usize).min(count.saturating_sub(1)))
    };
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
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, legible(name), font, colour);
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
    let mut row = SettingRow::show(
        ui,
        label,
        help,
        widest_name(ui, options).min(240.0) + 88.0,
        Sense::click(),
    );
    let (control, palette) = (row.control, row.palette);
    let chosen = row.pick(value, options, |across, current| {
        let step = across.map_or(0, |across| if across < 0.5 { -1 } else { 1 });
        Some(current.saturating_add_signed(step))
    });
    row.paint_well(ui);
    let name = options.get(chosen).map_or("", |(_, name)| name);
    let inner = control.shrink2(vec2(10.0, 0.0));
    for (align, icon, possible) in [
        (Align2::LEFT_CENTER, icons::CARET_LEFT, chosen > 0),
        (Align2::RIGHT_CENTER, icons::CARET_RIGHT, chosen + 1 < options.len()),
    ] {
        let colour = if possible { palette.text } else { palette.raised };
        ui.painter().text(align.pos_in_rect(&inner), align, icon, theme::strong(14.0), colour);
    }
    let mut job = LayoutJob::simple_singleline(legible(name), theme::strong(14.0), palette.text);
    job.wrap = TextWrapping::truncate_at_width(inner.width() - 40.0);
    let name = ui.painter().layout_job(job);
    ui.painter().galley(control.center() - name.size() / 2.0, name, palette.text);
    row.response
}

fn widest_name<T>(ui: &Ui, options: &[(T, &str)]) -> f32 {
    let lay_out = |name: &str| {
        ui.painter().layout_no_wrap(name.into(), theme::strong(14.0), egui::Color32::PLACEHOLDER)
    };
    options.iter().map(|(_, name)| lay_out(name).size().x).fold(0.0, f32::max)
}
