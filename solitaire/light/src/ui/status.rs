//! The line along the bottom.

use std::time::Duration;

use parlour_host::prelude::*;
use parlour_solver::Verdict;

use super::Desk;
use crate::orders::{Order, Request};
use crate::play::Run;

pub const HEIGHT: f32 = 28.0;
const GAP: f32 = 18.0;
const TEXT_SIZE: f32 = 13.0;

pub(super) fn show(ui: &mut egui::Ui, inert: bool, desk: &mut Desk) {
    let palette = theme::palette(ui.ctx());
    let frame =
        egui::Frame::new().fill(palette.surface).inner_margin(egui::Margin::symmetric(14, 0));
    let panel = egui::Panel::bottom("status").exact_size(HEIGHT).frame(frame);
    panel.show_separator_line(false).show(ui, |ui| {
        if inert {
            ui.disable();
        }
        if desk.session.is_shuffling() {
            return;
        }
        ui.spacing_mut().item_spacing.x = GAP;
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if desk.settings.timer {
                figure(ui, timer(desk));
            }
            if desk.settings.percent {
                figure(ui, format!("{}%", desk.session.percent()));
            }
            if desk.settings.still_winnable && desk.session.is_open() {
                indicator(ui, desk);
            }
            let room = ui.available_rect_before_wrap();
            let mut left = room.left();
            for fact in facts(desk) {
                let fact = ui.painter().layout_no_wrap(fact, theme::body(TEXT_SIZE), palette.muted);
                let size = fact.size();
                if left + size.x <= room.right() {
                    let corner = egui::pos2(left, room.center().y - size.y / 2.0);
                    ui.painter().galley(corner, fact, palette.muted);
                    left += size.x + GAP;
                }
            }
        });
    });
}

fn text(text: impl Into<String>) -> egui::RichText {
    egui::RichText::new(text).font(theme::body(TEXT_SIZE))
}

/// Its room depends only on its length, so that its neighbours stay still as the digits change.
fn figure(ui: &mut egui::Ui, figure: String) {
    let size = egui::vec2(0.6 * TEXT_SIZE * figure.len() as f32, HEIGHT);
    let (_, room) = ui.allocate_space(size);
    let (font, colour) = (theme::body(TEXT_SIZE), theme::palette(ui.ctx()).text);
    ui.painter().text(room.right_center(), egui::Align2::RIGHT_CENTER, figure, font, colour);
}

/// The time played. While it runs, it asks for a frame when its next second is due.
fn timer(desk: &Desk) -> String {
    let elapsed = desk.session.game().elapsed();
    if desk.clock.running && desk.session.game().is_under_way() {
        desk.frames.after(Duration::from_millis((1005 - elapsed.subsec_millis()).into()));
    }
    Figure::TIME.format(elapsed.as_secs() as f64)
}

/// In order of need, since a narrow window leaves out the last.
fn facts(desk: &Desk) -> impl Iterator<Item = String> {
    let (session, game) = (&desk.session, desk.session.game());
    let stock = session.position().pile(Run::STOCK).len();
    let scoring = desk.settings.scoring.among(session.variant());
    let facts = [
        game.deal().map(|number| format!("Deal {number}")),
        Some(format!("Moves {}", game.history().count())),
        session.passes().map(|passes| match passes {
            (pass, Some(most)) => format!("Pass {pass} of {most}"),
            (pass, None) => format!("Pass {pass}"),
        }),
        scoring.and_then(|name| Some(format!("{name} score {}", game.score(name)?))),
        (stock > 0).then(|| format!("Stock {stock}")),
        game.is_assisted().then(|| "Assisted".to_owned()),
        desk.hand.cursor().map(|_| desk.tooltip(Order::Menu)),
    ];
    facts.into_iter().flatten()
}

/// A button that is low enough for this line.
pub(super) fn button(ui: &mut egui::Ui, name: &str, request: Request, desk: &mut Desk) {
    ui.spacing_mut().button_padding = egui::vec2(8.0, 2.0);
    let button = egui::Button::new(text(format!("{} {name}", request.icon())));
    desk.offer_named(ui, request, |ui| ui.add(button));
}

fn indicator(ui: &mut egui::Ui, desk: &mut Desk) {
    let palette = theme::palette(ui.ctx());
    let (icon, word, colour) = match desk.assistant.verdict() {
        Some(Verdict::Winnable) => (icons::CHECK_CIRCLE, "Winnable", palette.good),
        Some(Verdict::Lost) => (icons::X_CIRCLE, "Not winnable", palette.warning),
        Some(Verdict::Unknown) => (icons::QUESTION, "Undecided", palette.muted),
        None => (icons::CIRCLE_DASHED, "Checking", palette.muted),
    };
    if desk.assistant.verdict() == Some(Verdict::Lost) && desk.allows(Order::Rewind) {
        button(ui, "Rewind", Order::Rewind.into(), desk);
    }
    let help = "Whether the game can be won from here, by a player who knew every card";
    ui.label(text(format!("{icon} {word}")).color(colour)).on_hover_text(help);
}
