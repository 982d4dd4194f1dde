//! The card before a run. It keeps behind the ship or below the cave, and hides nothing ahead.

use bevy::{prelude::*, window::PrimaryWindow};
use parlour_cave_sim::{CaveRun, CaveRunPhase, Generator, Medal, Mode, Vector};
use parlour_host::prelude::{
    egui::{Align2, RichText, Ui},
    *,
};

use super::parts::{
    DIM, GOLD, WHITE, above_buttons, by_touch, card, goal_rows, key_hint, margin, medal_colour,
    text,
};
use crate::{
    controls::{BOOST, BRAKE, LIFT},
    effects::CaveEffects,
    play::ActiveSession,
    words::{counted, day, grouped},
};

/// The least and the greatest width of the card.
const WIDTHS: (f32, f32) = (250.0, 370.0);

/// The room that the ship's tail needs, in metres.
const TAIL: f64 = 3.0;

pub fn show(
    gui: Gui,
    session: Res<ActiveSession>,
    actions: Res<Actions>,
    abilities: Res<Abilities>,
    effects: Res<CaveEffects>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let (ctx, run) = (gui.ctx(), session.run());
    if run.phase != CaveRunPhase::Waiting {
        return;
    }
    let tail = run.ship_of(&run.own) - Vector::new(TAIL, 0.0);
    let behind = effects.stage(&window, run).pixel(tail).x / ctx.zoom_factor() - margin(&ctx);
    let room = ctx.content_rect().size();
    if behind >= WIDTHS.0 {
        let place = (Align2::LEFT_CENTER, [margin(&ctx), 0.0]);
        card(&ctx, "cave opening".into(), place, behind.min(WIDTHS.1), |ui| {
            heading(ui, &session);
            ui.add_space(6.0);
            goal_rows(ui, run);
            ui.add_space(6.0);
            controls(ui, &actions, &abilities);
        });
        return;
    }
    // Over the cave and under it: in the corners, or in the middle of an upright window.
    if !widgets::is_narrow(&ctx) {
        let (edge, width) = (margin(&ctx), (room.x - 330.0).min(WIDTHS.1));
        card(&ctx, "cave title".into(), (Align2::LEFT_TOP, [edge, edge]), width, |ui| {
            heading(ui, &session)
        });
        let place = (Align2::LEFT_BOTTOM, [edge, -edge]);
        return card(&ctx, "cave controls".into(), place, width, |ui| {
            controls(ui, &actions, &abilities)
        });
    }
    let width = (room.x - 2.0 * margin(&ctx)).min(WIDTHS.1);
    let top = widgets::target_size(&ctx) + 2.0 * margin(&ctx);
    card(&ctx, "cave title".into(), (Align2::CENTER_TOP, [0.0, top]), width, |ui| {
        heading(ui, &session);
        if room.y > if run.medals.is_none() { 600.0 } else { 760.0 } {
            goal_rows(ui, run);
        }
    });
    let place = (Align2::CENTER_BOTTOM, [0.0, -above_buttons(&ctx)]);
    card(&ctx, "cave controls".into(), place, width, |ui| controls(ui, &actions, &abilities));
}

fn heading(ui: &mut Ui, session: &ActiveSession) {
    let run = session.run();
    text(ui, run.mode.title(), theme::title(28.0), WHITE);
    if let Some(line) = subtitle(session, run) {
        text(ui, line, theme::body(14.0), DIM);
    }
    if let Some(medals) = run.medals {
        ui.horizontal_wrapped(|ui| {
            for medal in Medal::ALL {
                let won = run.best.score >= medals.needed(medal);
                let icon = if won { icons::CHECK_CIRCLE } else { icons::MEDAL };
                let label = RichText::new(format!("{icon} {}", grouped(medals.needed(medal))));
                ui.label(label.font(theme::strong(14.0)).color(medal_colour(medal)));
            }
        });
    }
}

fn subtitle(session: &ActiveSession, run: &CaveRun) -> Option<String> {
    let cave = run.flight().cave();
    match run.mode {
        Mode::Daily(generator) => {
            let today =
                session.archive.days(generator).into_iter().find(|day| day.seed == cave.seed());
            let attempt = today.map_or(0, |day| day.attempts) + 1;
            let streak = Some(session.daily_streak())
                .filter(|&days| days > 0 && generator == Generator::NEWEST);
            let streak = streak
                .map(|days| format!(" · streak of {}", counted(days, "day")))
                .unwrap_or_default();
            Some(format!("{} · attempt {attempt}{streak}", day(cave.seed())))
        }
        Mode::Practice(kind) => Some(format!("{}. Nothing is recorded.", kind.name())),
        _ if let Some(ghost) = &run.ghost => {
            Some(format!("Beat the ghost's {} points.", grouped(ghost.summary.score)))
        }
        _ if run.goals.is_empty() => {
            Some("Take the coins, and skim the walls for a growing bonus.".into())
        }
        _ => None,
    }
}

fn controls(ui: &mut Ui, actions: &Actions, abilities: &Abilities) {
    let lift = actions.label(LIFT);
    let prompt = if lift.is_empty() {
        "Lift has no key or button. Give it one under Controls, in the pause menu.".to_owned()
    } else if by_touch(ui.ctx(), abilities) {
        key_hint(ui, "Hold", "Rise. Let go to fall");
        key_hint(ui, "Slide", "Right to boost, left to brake");
        "Touch anywhere to fly".to_owned()
    } else {
        for (action, meaning) in
            [(LIFT, "Hold to rise, let go to fall"), (BOOST, "Boost"), (BRAKE, "Brake")]
        {
            let key = actions.label(action);
            if !key.is_empty() {
                key_hint(ui, &key, meaning);
            }
        }
        format!("Press {lift} or click to fly")
    };
    ui.add_space(4.0);
    text(ui, prompt, theme::strong(17.0), GOLD);
}
