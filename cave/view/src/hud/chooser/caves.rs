//! The tab of modes, seeds, regions to practise and past days.

use parlour_cave_sim::{Cave, CaveSession, Generator, Mode, PilotStyle, RegionKind, Seed};
use parlour_host::prelude::{
    egui::{RichText, Ui},
    *,
};

use super::replays::note;
use crate::{
    hud::parts::{heading, medal_colour},
    words::{counted, day, grouped},
};

const PAST_DAYS: usize = 14;

pub fn show(ui: &mut Ui, session: &CaveSession, typed_seed: &mut String) -> Option<Mode> {
    let mut pick = None;
    let modes = [
        (icons::INFINITY, "Endless", Mode::default()),
        (icons::CALENDAR_STAR, "Daily cave", Mode::Daily(Generator::NEWEST)),
        (icons::CLOCK_COUNTER_CLOCKWISE, "Classic", Mode::Endless(Generator::Classic)),
        (icons::CALENDAR_BLANK, "Classic daily", Mode::Daily(Generator::Classic)),
        (
            icons::ROBOT,
            "Safe autopilot",
            Mode::Autopilot(Generator::NEWEST, None, PilotStyle::Safe),
        ),
        (
            icons::ROBOT,
            "Bold autopilot",
            Mode::Autopilot(Generator::NEWEST, None, PilotStyle::Bold),
        ),
    ];
    ui.horizontal_wrapped(|ui| {
        for (icon, label, mode) in modes {
            if widgets::button(ui, icon, label).clicked() {
                pick = Some(mode);
            }
        }
    });
    heading(ui, "A cave by its seed");
    pick = by_seed(ui, typed_seed).or(pick);
    heading(ui, "Practice");
    pick = practice(ui, session).or(pick);
    past_days(ui, session).or(pick)
}

fn by_seed(ui: &mut Ui, typed: &mut String) -> Option<Mode> {
    let row = ui.horizontal_wrapped(|ui| {
        let size = egui::vec2(
            if widgets::is_narrow(ui.ctx()) { 130.0 } else { 220.0 },
            widgets::target_size(ui.ctx()),
        );
        let field = egui::TextEdit::singleline(typed).hint_text("Type a seed").char_limit(24);
        let field = ui.add_sized(
            size,
            field.vertical_align(egui::Align::Center).margin(egui::Margin::symmetric(9, 0)),
        );
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let seed = typed.parse::<Seed>();
        let buttons = ui.add_enabled_ui(seed.is_ok(), |ui| {
            let newest = widgets::primary_button(ui, "", "Fly").clicked() || entered;
            let classic = widgets::button(ui, "", "Classic").clicked();
            newest.then_some(Generator::NEWEST).or(classic.then_some(Generator::Classic))
        });
        seed.map(|seed| buttons.inner.map(|generator| Mode::Chosen(Cave::new(generator, seed))))
    });
    if let Err(error) = &row.inner
        && !typed.trim().is_empty()
    {
        ui.colored_label(theme::palette(ui.ctx()).warning, error.to_string());
    }
    row.inner.ok()?
}

fn practice(ui: &mut Ui, session: &CaveSession) -> Option<Mode> {
    let mut pick = None;
    let (reached, unseen): (Vec<_>, Vec<_>) =
        RegionKind::ALL.into_iter().partition(|&kind| session.progress.has_reached(kind));
    if !reached.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for kind in reached {
                if widgets::button(ui, "", kind.name()).clicked() {
                    pick = Some(Mode::Practice(kind));
                }
            }
        });
    }
    if !unseen.is_empty() {
        note(
            ui,
            format!(
                "Reach a region to practise it. You have {} to find.",
                counted(unseen.len() as u32, "region")
            ),
        );
    }
    pick
}

fn past_days(ui: &mut Ui, session: &CaveSession) -> Option<Mode> {
    let (days, mut pick) = (session.archive.days(Generator::NEWEST), None);
    if !days.is_empty() {
        heading(ui, &format!("Daily caves · streak of {}", counted(session.daily_streak(), "day")));
    }
    for record in days.into_iter().take(PAST_DAYS) {
        let describe = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(RichText::new(day(record.seed)).font(theme::strong(14.5)));
                note(
                    ui,
                    format!(
                        "{} points · {}",
                        grouped(record.score),
                        counted(record.attempts, "attempt")
                    ),
                );
            });
        };
        let offer = |ui: &mut Ui| {
            if widgets::button(ui, "", "Fly").clicked() {
                pick = Some(Mode::Chosen(Cave::new(Generator::NEWEST, record.seed)));
            }
            if let Some(medal) = record.medal {
                ui.label(
                    RichText::new(format!("{} {}", icons::MEDAL, medal.name()))
                        .color(medal_colour(medal)),
                );
            }
        };
        egui::Sides::new().height(44.0).shrink_left().wrap().show(ui, describe, offer);
    }
    pick
}
