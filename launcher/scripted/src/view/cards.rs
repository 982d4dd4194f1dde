//! What is said over the canvas: how to start, how it ended, and what went wrong.

use bevy::prelude::{Commands, CommandsStatesExt};
use parlour_host::egui::{Align2, Area, Context, Frame, Margin, Rect, RichText, Ui, vec2};
use parlour_host::prelude::*;
use parlour_platform::text::{brief, printable};

use crate::play::{OpenLuaGame, RunOrder, RunningLuaGame};

const GAP: f32 = 16.0;
const MOST_CALLERS: usize = 3;

fn at_foot(id: &str, room: Rect) -> Area {
    Area::new(egui::Id::new(id))
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(room.center_bottom() - vec2(0.0, GAP))
}

fn key_cap(ui: &mut Ui, label: &str) {
    let palette = theme::palette(ui.ctx());
    let mut cap =
        egui::Button::new(RichText::new(label).font(theme::strong(12.5)).color(palette.text));
    cap = cap.small().sense(egui::Sense::hover()).corner_radius(6).min_size(vec2(26.0, 24.0));
    ui.add(cap.fill(palette.raised).stroke((1.0, palette.outline)));
}

/// What the game is and how it is played, until the player presses something.
pub fn ready(ctx: &Context, running: &RunningLuaGame, actions: &Actions, room: Rect) {
    let (palette, declaration) = (theme::palette(ctx), running.declaration());
    let by_touch = ctx.input(|input| input.has_touch_screen());
    let frame = theme::card(ctx);
    at_foot("lua-ready", room).interactable(false).show(ctx, |ui| {
        frame.inner_margin(Margin::symmetric(16, 12)).show(ui, |ui| {
            ui.set_width((room.width() - 5.0 * GAP).clamp(100.0, 440.0));
            ui.spacing_mut().interact_size.y = 24.0;
            let verb = if running.session.is_in_progress() { "go on" } else { "start" };
            let how = match (by_touch, running.actions.is_empty()) {
                (true, _) => "Tap",
                (false, true) => "Click",
                (false, false) => "Press a control",
            };
            ui.label(
                RichText::new(format!("{how} to {verb}"))
                    .font(theme::strong(15.0))
                    .color(palette.accent),
            );
            if !declaration.summary.is_empty() {
                ui.weak(widgets::legible(&declaration.summary));
            }
            if by_touch || running.actions.is_empty() {
                return;
            }
            ui.horizontal_wrapped(|ui| {
                for action in &running.actions {
                    key_cap(ui, &actions.label(*action));
                    ui.label(widgets::legible(action.name()));
                    ui.add_space(8.0);
                }
            });
        });
    });
}

pub fn result(
    ctx: &Context,
    running: &RunningLuaGame,
    hidden: &mut bool,
    commands: &mut Commands,
) -> Option<RunOrder> {
    let session = &running.session;
    let is_best =
        !session.is_replay() && running.bests[0].is_some() && running.beats(running.bests[0]);
    let title = match session.is_won() {
        _ if session.is_replay() => "End of the replay",
        true => "You won",
        false if is_best => "A new best",
        false => "Game over",
    };
    let mut order = None;
    *hidden = widgets::dialog(ctx, "lua-result", title, 330.0, |ui| {
        show_result(ui, running, is_best);
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let mut offer =
            |button: egui::Response, wanted| order = order.or(button.clicked().then_some(wanted));
        ui.columns(1, |uis| {
            let again = widgets::primary_button(&mut uis[0], icons::PLAY, "New run");
            widgets::focus_by_default(&again);
            offer(again, RunOrder::New);
        });
        ui.columns(2, |uis| {
            offer(
                widgets::button(&mut uis[0], icons::ARROW_COUNTER_CLOCKWISE, "Same seed"),
                RunOrder::SameSeed,
            );
            if session.recording().is_some() {
                offer(widgets::button(&mut uis[1], icons::FILM_STRIP, "Replay"), RunOrder::Watch);
            }
        });
        ui.columns(1, |uis| offer_launcher(&mut uis[0], commands));
    });
    order
}

fn offer_launcher(ui: &mut Ui, commands: &mut Commands) {
    if widgets::button(ui, icons::SQUARES_FOUR, "Back to the launcher").clicked() {
        commands.set_state(Screen::Launcher);
    }
}

fn show_result(ui: &mut Ui, running: &RunningLuaGame, is_best: bool) {
    let palette = theme::palette(ui.ctx());
    let mut figures = running.shown_figures();
    let Some((name, value)) = figures.next() else { return };
    ui.horizontal(|ui| {
        let size = if widgets::is_short(ui.ctx()) { 34.0 } else { 48.0 };
        ui.label(RichText::new(value).font(theme::title(size)).color(palette.accent));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(size / 2.0 - 12.0);
            ui.add(
                egui::Label::new(RichText::new(widgets::legible(name)).font(theme::strong(15.0)))
                    .truncate(),
            );
            let best = running.bests[0].map(|best| running.figures[0].format(best));
            match best {
                Some(best) if is_best => {
                    ui.colored_label(palette.good, format!("Your best was {best}"))
                }
                Some(best) => ui.weak(format!("Your best is {best}")),
                None => ui.weak(running.run_name()),
            };
        });
    });
    let rest: Vec<_> =
        figures.map(|(name, value)| format!("{} {value}", widgets::legible(name))).collect();
    if !rest.is_empty() {
        ui.weak(rest.join("  ·  "));
    }
    ui.add_space(4.0);
}

pub fn give_up(ctx: &Context, asks: &mut bool) -> Option<RunOrder> {
    let (mut order, mut keeps) = (None, false);
    let dismissed = widgets::dialog(ctx, "lua-give-up", "Give up this run?", 360.0, |ui| {
        ui.weak("It counts as it stands, and cannot be continued.");
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            let keep = widgets::primary_button(ui, "", "Keep playing");
            widgets::focus_by_default(&keep);
            keeps = keep.clicked();
            order = widgets::button(ui, "", "New run").clicked().then_some(RunOrder::New);
        });
    });
    if dismissed || keeps {
        *asks = false;
        ctx.request_repaint();
    }
    order
}

/// No modal, so that the last good frame shows.
pub fn fault(
    ctx: &Context,
    open: &OpenLuaGame,
    room: Rect,
    commands: &mut Commands,
) -> Option<RunOrder> {
    let ((error, line), palette) = (open.fault()?, theme::palette(ctx));
    let mut order = None;
    at_foot("lua-fault", room).show(ctx, |ui| {
        theme::card(ctx).stroke((1.5, palette.bad)).show(ui, |ui| {
            ui.set_width((room.width() - 5.0 * GAP).clamp(100.0, 640.0));
            let place = error.line.map_or(String::new(), |line| format!(", line {line}"));
            let place = format!("{}{place}", brief(&error.file));
            let title = if open.is_draft && !place.is_empty() {
                &place
            } else {
                "This game has been stopped"
            };
            let title = RichText::new(format!("{}  {title}", icons::WARNING_CIRCLE));
            ui.label(title.font(theme::strong(16.0)).color(palette.bad));
            ui.label(RichText::new(printable(&error.message)).color(palette.text));
            if !open.is_draft {
                ui.weak(place);
            } else if let Some(line) = line {
                Frame::new().fill(palette.backdrop).corner_radius(6).inner_margin(10).show(
                    ui,
                    |ui| {
                        ui.set_width(ui.available_width());
                        ui.monospace(brief(line.trim()));
                    },
                );
            }
            for caller in error.traceback.iter().take(if open.is_draft { MOST_CALLERS } else { 0 })
            {
                ui.weak(format!("called from {}", brief(caller)));
            }
            ui.horizontal_wrapped(|ui| {
                if open.running.is_some()
                    && widgets::button(ui, icons::ARROW_CLOCKWISE, "New run").clicked()
                {
                    order = Some(RunOrder::New);
                }
                if open.is_draft {
                    ui.weak("Save a file, and the game is loaded again.");
                } else {
                    offer_launcher(ui, commands);
                }
            });
        });
    });
    order
}
