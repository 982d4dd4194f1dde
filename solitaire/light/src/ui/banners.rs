//! What stays on the table until something changes: a win, a dead end, a wait or a script's error.
//! None of them takes the input.

use parlour_host::prelude::*;

use super::Desk;
use crate::SOLITAIRE;
use crate::orders::{Order, Request};
use crate::play::Wish;

const FAULT: &str = "fault";

fn banner(
    ctx: &egui::Context,
    name: &str,
    table: egui::Rect,
    align: egui::Align2,
    contents: impl FnOnce(&mut egui::Ui),
) {
    let area = egui::Area::new(egui::Id::new((SOLITAIRE, name))).pivot(align).movable(false);
    // The cards under an error can still be played.
    let area = area.interactable(name != FAULT);
    let room = table.with_max_y(ceiling(ctx).unwrap_or(table.max.y)).shrink(14.0);
    let shown = area.fixed_pos(align.pos_in_rect(&room)).show(ctx, |ui| {
        ui.set_max_width(room.width().min(720.0));
        theme::card(ctx).inner_margin(14).show(ui, contents);
    });
    if align == egui::Align2::CENTER_BOTTOM {
        let stack = Stack { pass: ctx.cumulative_pass_nr(), top: shown.response.rect.top() };
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, stack));
    }
}

/// The banners along the table's bottom edge, which stand on one another.
#[derive(Clone, Copy)]
struct Stack {
    pass: u64,
    top: f32,
}

/// The top of the banners that have been drawn at the bottom so far.
pub(super) fn ceiling(ctx: &egui::Context) -> Option<f32> {
    let stack = ctx.data(|data| data.get_temp::<Stack>(egui::Id::NULL))?;
    (stack.pass == ctx.cumulative_pass_nr()).then_some(stack.top)
}

pub(super) fn fault(ctx: &egui::Context, table: egui::Rect, desk: &Desk) {
    let reload =
        desk.scripts.fault(&desk.session).map(|fault| (fault, "The last good version plays on"));
    let layout = desk.stage.fault.as_deref().map(|fault| (fault, "An automatic layout is in use"));
    let Some((fault, remedy)) = reload.or(layout) else { return };
    banner(ctx, FAULT, table, egui::Align2::CENTER_BOTTOM, |ui| {
        let title = egui::RichText::new(format!("{}  {remedy}", icons::WARNING));
        ui.label(title.font(theme::strong(15.0)).color(theme::palette(ctx).bad));
        ui.label(fault);
    });
}

pub(super) fn outcome(ctx: &egui::Context, table: egui::Rect, desk: &mut Desk) {
    if desk.session.is_shuffling() {
        wait(ctx, table, "Finding a winnable deal…", ("Deal any", Request::DealAny), desk);
    } else if desk.session.game().is_won() {
        banner(ctx, "won", table, egui::Align2::CENTER_CENTER, |ui| won(ui, desk));
    } else if desk.assistant.wish().is_some_and(|wish| wish != Wish::Robot) {
        wait(ctx, table, "Thinking…", ("Stop", Request::Order(Order::PutBack)), desk);
    } else if desk.assistant.is_stuck() {
        banner(ctx, "stuck", table, egui::Align2::CENTER_BOTTOM, |ui| stuck(ui, desk));
    }
}

fn wait(
    ctx: &egui::Context,
    table: egui::Rect,
    text: &str,
    way_out: (&str, Request),
    desk: &mut Desk,
) {
    /// Seconds for which a wait is not worth mentioning.
    const BRIEF: f64 = 0.35;
    let (id, now, frame) = (egui::Id::new(text), ctx.time(), ctx.cumulative_frame_nr());
    let since = ctx.data_mut(|data| {
        let last = data.get_temp::<(f64, u64)>(id).filter(|&(_, seen)| seen + 1 >= frame);
        let since = last.map_or(now, |(since, _)| since);
        data.insert_temp(id, (since, frame));
        since
    });
    if now - since < BRIEF {
        return desk.frames.after(std::time::Duration::from_secs_f64(since + BRIEF - now));
    }
    banner(ctx, text, table, egui::Align2::CENTER_BOTTOM, |ui| {
        ui.horizontal(|ui| {
            ui.set_min_height(36.0);
            ui.label(text);
            if widgets::button(ui, "", way_out.0).clicked() {
                desk.request(way_out.1);
            }
        });
    });
}

fn button(ui: &mut egui::Ui, order: Order, name: &str, primary: bool, desk: &mut Desk) {
    let tooltip = desk.tooltip(order);
    let button = if primary { widgets::primary_button } else { widgets::button };
    desk.offer(ui, order, |ui| button(ui, order.icon(), name).on_hover_text(tooltip));
}

fn stuck(ui: &mut egui::Ui, desk: &mut Desk) {
    ui.label(egui::RichText::new("No move leads anywhere").font(theme::title(18.0)));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 36.0;
        button(ui, Order::Undo, "Undo", false, desk);
        button(ui, Order::Rewind, "Rewind", false, desk);
        button(ui, Order::Restart, "Restart", false, desk);
        button(ui, Order::NewDeal, "New deal", true, desk);
    });
}

fn won(ui: &mut egui::Ui, desk: &mut Desk) {
    let (palette, game) = (theme::palette(ui.ctx()), desk.session.game());
    let summary = desk.records.summary(SOLITAIRE, Some(desk.session.source()));
    let seconds = game.elapsed().as_millis() as f64 / 1000.0;
    let figures =
        format!("{} moves in {}", game.history().count(), Figure::TIME.format(seconds.floor()));
    let note = match summary.best(Figure::TIME) {
        _ if game.is_assisted() => "With help".to_owned(),
        Some(best) if best == seconds && summary.won > 1 => "Your best time".to_owned(),
        _ if summary.streak > 1 => format!("{} wins in a row", summary.streak),
        _ => format!("Won {} of {}", summary.won, summary.played),
    };
    ui.set_width(200.0);
    ui.vertical_centered_justified(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(egui::RichText::new("You won").font(theme::title(30.0)).color(palette.accent));
        ui.label(figures);
        ui.weak(note);
        ui.add_space(8.0);
        button(ui, Order::NewDeal, "New deal", true, desk);
    });
}
