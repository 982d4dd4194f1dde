//! The card after a run: what ended it, its map, its score by source, and what it won.

use bevy::prelude::*;
use parlour_cave_sim::{CaveRun, CaveRunResult, Celebration, Medal, Mode};
use parlour_host::prelude::{
    egui::{Align2, Ui},
    *,
};

use super::{
    map::RunMap,
    parts::{
        DIM, GOLD, WHITE, above_buttons, by_touch, card, goal_rows, is_small, margin, medal_colour,
        row, text,
    },
};
use crate::{
    controls::LIFT,
    play::ActiveSession,
    words::{counted, grouped, metres},
};

const WIDTH: f32 = 370.0;
const TWO_COLUMNS: f32 = 560.0;

/// A window lower than this gets two columns, if it is wide enough.
const LOW: f32 = 640.0;

/// The map of the run that is over, and the session's count of cuts when it was made.
#[derive(Resource, Default)]
pub struct ShownMap(Option<(u64, RunMap)>);

pub fn show(
    gui: Gui,
    session: Res<ActiveSession>,
    actions: Res<Actions>,
    abilities: Res<Abilities>,
    mut shown: ResMut<ShownMap>,
) {
    let (ctx, run) = (gui.ctx(), session.run());
    if !run.shows_result() || session.is_reviewing() {
        return;
    }
    shown.0.take_if(|(cut, _)| *cut != session.cuts());
    let (_, map) = shown.0.get_or_insert_with(|| (session.cuts(), RunMap::of(run)));

    let press = if by_touch(&ctx, &abilities) {
        "Touch".to_owned()
    } else {
        format!("Press {}", actions.label(LIFT))
    };
    let room = ctx.content_rect().size();
    let side_by_side = room.y < LOW && !widgets::is_narrow(&ctx);
    let width = if side_by_side { TWO_COLUMNS } else { WIDTH }.min(room.x - 2.0 * margin(&ctx));
    // The ship is left of the centre, so the card hides its crash only where there is no room.
    let place = if widgets::is_narrow(&ctx) {
        (Align2::CENTER_BOTTOM, [0.0, -above_buttons(&ctx)])
    } else {
        let clear_of_pause =
            if side_by_side { widgets::target_size(&ctx) + 8.0 } else { 0.08 * room.x };
        let inset = (margin(&ctx) + clear_of_pause).min(room.x - width - margin(&ctx));
        (Align2::RIGHT_CENTER, [-inset, (margin(&ctx) - above_buttons(&ctx)) / 2.0])
    };
    card(&ctx, egui::Id::new("cave result").with(session.cuts()), place, width, |ui| {
        let first = |ui: &mut Ui| {
            headline(ui, run, session.result());
            map.show(ui, if room.y < 700.0 { 44.0 } else { 64.0 });
            ui.add_space(2.0);
        };
        if side_by_side {
            ui.spacing_mut().item_spacing.x = 20.0;
            ui.columns(2, |columns| {
                columns.iter_mut().for_each(|ui| ui.spacing_mut().item_spacing.x = 8.0);
                columns[0].vertical(|ui| {
                    first(ui);
                    prompt(ui, run, &press);
                });
                columns[1].vertical(|ui| details(ui, run, session.result()));
            });
        } else {
            first(ui);
            details(ui, run, session.result());
            prompt(ui, run, &press);
        }
    });
}

fn headline(ui: &mut Ui, run: &CaveRun, result: &CaveRunResult) {
    let (flight, summary) = (run.flight(), run.flight().summary());
    let beaten = [Celebration::Score, Celebration::Distance].map(|record| run.has_achieved(record));
    let (heading, colour) = match (beaten, &run.mode) {
        ([true, _], Mode::Race(_)) => ("You beat the ghost", GOLD),
        ([false, true], Mode::Race(_)) => ("Farther than the ghost", GOLD),
        ([true, true], _) => ("Best score and distance", GOLD),
        ([true, false], _) => ("New best score", GOLD),
        ([false, true], _) => ("New best distance", GOLD),
        _ if summary.crashed => ("Crashed", WHITE),
        _ => ("End of the replay", WHITE),
    };
    text(ui, heading, theme::title(21.0), colour);
    ui.horizontal(|ui| {
        let size = if is_small(ui.ctx()) { 40.0 } else { 52.0 };
        ui.label(
            egui::RichText::new(grouped(summary.score)).font(theme::title(size)).color(colour),
        );
        if let Some(rank) = result.rank {
            text(ui, format!("No. {rank} in\n{}", run.mode.title()), theme::strong(13.0), DIM);
        }
    });
    if let Some(crash) = flight.crash() {
        let region = flight.cave().region(flight.distance()).kind;
        text(
            ui,
            format!("Hit {} in {}", crash.surface.name(), region.name()),
            theme::body(14.0),
            DIM,
        );
    }
}

fn details(ui: &mut Ui, run: &CaveRun, result: &CaveRunResult) {
    let (score, summary) = (run.flight().score(), run.flight().summary());
    let sources = [
        (metres(summary.distance - run.trace[0].x), score.distance),
        (counted(summary.coins, "coin"), score.coins),
        (counted(summary.rings, "ring"), score.rings),
        ("Skimming".into(), score.skimming),
        ("Boosting".into(), score.boosting),
    ];
    for (source, points) in sources.iter().filter(|(_, points)| *points > 0) {
        row(ui, source, &format!("+{}", grouped(*points)), WHITE);
    }
    if run.best.score > summary.score {
        let rival = if matches!(run.mode, Mode::Race(_)) { "the ghost" } else { "your best" };
        row(ui, &format!("Short of {rival} by"), &grouped(run.best.score - summary.score), WHITE);
    }
    if let Some(medals) = run.medals {
        let next = Medal::ALL.into_iter().find(|&medal| Some(medal) > result.medal);
        let next =
            next.map(|medal| format!("{} at {}", medal.name(), grouped(medals.needed(medal))));
        let won = result.medal.map_or("No medal".into(), |medal| format!("{} medal", medal.name()));
        row(
            ui,
            &format!("{}  {won}", icons::MEDAL),
            &next.unwrap_or_default(),
            result.medal.map_or(WHITE, medal_colour),
        );
    }
    if !run.goals.is_empty() {
        ui.separator();
    }
    goal_rows(ui, run);
    for look in &result.unlocked {
        row(ui, &format!("{}  Unlocked: the {look}", icons::LOCK_OPEN), "", GOLD);
    }
}

fn prompt(ui: &mut Ui, run: &CaveRun, press: &str) {
    let again = match run.mode {
        Mode::Endless(_) => "for a new cave",
        Mode::Watch(_) | Mode::Autopilot(..) => "to watch again",
        _ => "to fly again",
    };
    ui.add_space(6.0);
    let colour = if run.can_retry() { GOLD } else { DIM.gamma_multiply(0.4) };
    text(ui, format!("{press} {again}"), theme::strong(16.0), colour);
}
