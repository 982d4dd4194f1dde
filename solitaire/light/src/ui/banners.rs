//! What stays on the table until something changes: a win, a dead end, a wait or a script's error.
//! None of them takes the input.

use parlour_host::prelude::*;

use super::foot::{self, Berth};
use super::{Desk, status};
use crate::SOLITAIRE;
use crate::orders::{Order, Request};
use crate::play::Wish;

const MARGIN: i8 = 14;
/// The height of an offer that lies on the cloth.
const OFFER_HEIGHT: f32 = 96.0;

/// A button's name, and what it asks for.
struct Choice(&'static str, Request);

fn area(name: &str) -> egui::Area {
    egui::Area::new(egui::Id::new((SOLITAIRE, name))).movable(false)
}

fn card(ui: &mut egui::Ui, contents: impl FnOnce(&mut egui::Ui)) {
    theme::card(ui.ctx()).inner_margin(MARGIN).show(ui, contents);
}

pub(super) fn fault(ctx: &egui::Context, table: egui::Rect, desk: &Desk) {
    let reload =
        desk.scripts.fault(&desk.session).map(|fault| (fault, "The last good version plays on"));
    let layout = desk.stage.fault.as_deref().map(|fault| (fault, "An automatic layout is in use"));
    let Some((fault, remedy)) = reload.or(layout) else { return };
    // The cards under it can still be played.
    let area = area("fault").interactable(false).pivot(egui::Align2::CENTER_BOTTOM);
    let room = table.shrink(foot::GAP);
    let shown = area.fixed_pos(room.center_bottom()).show(ctx, |ui| {
        ui.set_max_width(room.width().min(720.0));
        card(ui, |ui| {
            let title = egui::RichText::new(format!("{}  {remedy}", icons::WARNING));
            ui.label(title.font(theme::strong(15.0)).color(theme::palette(ctx).bad));
            ui.label(fault);
        });
    });
    foot::occupy(ctx, shown.response.rect);
}

pub(super) fn outcome(ctx: &egui::Context, table: egui::Rect, desk: &mut Desk) {
    if desk.session.is_shuffling() {
        let choice = Choice("Deal any", Request::DealAny);
        wait(ctx, table, "Finding a winnable deal…", choice, desk);
    } else if desk.session.game().is_won() {
        let area = area("won").pivot(egui::Align2::CENTER_CENTER).fixed_pos(table.center());
        area.show(ctx, |ui| card(ui, |ui| won(ui, desk)));
    } else if desk.assistant.wish().is_some_and(|wish| wish != Wish::Robot) {
        wait(ctx, table, "Thinking…", Choice("Stop", Order::PutBack.into()), desk);
    } else if desk.assistant.is_stuck() {
        let choices = [
            Choice("Undo", Order::Undo.into()),
            Choice("Rewind", Order::Rewind.into()),
            Choice("Restart", Order::Restart.into()),
            Choice("New deal", Order::NewDeal.into()),
        ];
        offer(ctx, table, "No move leads anywhere", &choices, desk);
    }
}

fn wait(ctx: &egui::Context, table: egui::Rect, text: &str, way_out: Choice, desk: &mut Desk) {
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
        desk.frames.after(std::time::Duration::from_secs_f64(since + BRIEF - now));
    } else {
        offer(ctx, table, text, &[way_out], desk);
    }
}

/// Some words and some buttons, at the foot of the table.
fn offer(ctx: &egui::Context, table: egui::Rect, text: &str, choices: &[Choice], desk: &mut Desk) {
    let palette = theme::palette(ctx);
    let size = egui::vec2((116.0 * choices.len() as f32).max(270.0), OFFER_HEIGHT);
    match foot::claim(ctx, table, size, &desk.stage, &desk.session) {
        Berth::Cloth(room) => {
            let area = area(text).pivot(egui::Align2::CENTER_BOTTOM);
            area.fixed_pos(room.center_bottom()).show(ctx, |ui| {
                ui.set_max_width(table.width() - 2.0 * foot::GAP);
                card(ui, |ui| {
                    ui.label(egui::RichText::new(text).font(theme::title(18.0)));
                    ui.horizontal_wrapped(|ui| {
                        ui.spacing_mut().interact_size.y = 36.0;
                        choices.iter().for_each(|choice| choice.show(ui, desk));
                    });
                });
            });
        }
        Berth::StatusLine(line) => {
            area("status line").fixed_pos(line.min).constrain(false).fade_in(false).show(
                ctx,
                |ui| {
                    ui.allocate_rect(line, egui::Sense::hover());
                    ui.painter().rect_filled(line, 0, palette.backdrop);
                    ui.painter().hline(line.x_range(), line.top(), (2.0, palette.accent));
                    let row = egui::UiBuilder::new()
                        .max_rect(line.shrink2(egui::vec2(MARGIN.into(), 2.0)))
                        .layout(egui::Layout::right_to_left(egui::Align::Center));
                    let mut ui = ui.new_child(row);
                    for Choice(name, request) in choices.iter().rev() {
                        status::button(&mut ui, name, request.clone(), desk);
                    }
                    let text = egui::RichText::new(text).font(theme::strong(15.0));
                    let label = egui::Label::new(text.color(palette.accent)).truncate();
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        ui.add(label)
                    });
                },
            );
        }
    }
}

impl Choice {
    fn show(&self, ui: &mut egui::Ui, desk: &mut Desk) {
        let Choice(name, request) = self;
        let likely = *request == Request::Order(Order::NewDeal);
        let button = if likely { widgets::primary_button } else { widgets::button };
        desk.offer_named(ui, request.clone(), |ui| button(ui, request.icon(), name));
    }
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
        Choice("New deal", Order::NewDeal.into()).show(ui, desk);
    });
}
