//! The figures that show during a flight. They are only painted, so they never take a click.

use bevy::{prelude::*, window::PrimaryWindow};
use parlour_cave_sim::{CaveRun, CaveRunPhase, Celebration, Generator, Mode, Survey, Vector};
use parlour_host::prelude::{
    egui::{Align2, Color32, FontId, Painter, Pos2, pos2, vec2},
    *,
};

use super::parts::{DIM, GOLD, WHITE, is_small, margin};
use crate::{
    effects::CaveEffects,
    play::ActiveSession,
    words::{cave_name, grouped, metres},
};

/// A region's name shows over this many of its first metres.
const NAME_LENGTH: f64 = 70.0;

pub fn show(
    gui: Gui,
    session: Res<ActiveSession>,
    mut effects: ResMut<CaveEffects>,
    window: Single<&Window, With<PrimaryWindow>>,
    pause: Res<State<Pause>>,
) {
    let (ctx, run) = (gui.ctx(), session.run());
    let frame = ctx.content_rect().shrink(margin(&ctx) + 2.0);
    let painter =
        ctx.layer_painter(egui::LayerId::new(egui::Order::Background, "cave readout".into()));
    let stage = effects.stage(&window, run);
    let point = |place| Pos2::from((stage.pixel(place) / ctx.zoom_factor()).to_array());

    // Between runs the cards say all this, and need the room.
    if run.phase == CaveRunPhase::Waiting || run.shows_result() {
        if !widgets::is_narrow(&ctx) && !widgets::is_short(&ctx) {
            write(
                &painter,
                frame.center_top(),
                Align2::CENTER_TOP,
                &cave_name(run.flight().cave()),
                theme::body(13.0),
                DIM,
            );
        }
        return;
    }
    show_figures(&painter, frame, run);
    show_signs(&painter, &mut effects.survey, run, stage.left()..stage.right(), point);
    if let Some(count) = run.count().filter(|_| *pause.get() == Pause::Running) {
        write(
            &painter,
            frame.center(),
            Align2::CENTER_CENTER,
            &count.to_string(),
            theme::title(110.0),
            WHITE,
        );
    }
    if run.phase != CaveRunPhase::Flying {
        return;
    }
    // Just off the cave: at the window's edges, or nearer in where the window is tall.
    let reach = (point(run.camera()).y - point(run.camera() + Vector::new(0.0, 30.0)).y)
        .min(frame.height() / 2.0);
    let spectating = if run.mode.is_played() || widgets::is_narrow(&ctx) { 0.0 } else { 54.0 };
    let below = frame.center() + vec2(0.0, reach - spectating);
    if session.is_reviewing() {
        write(
            &painter,
            below,
            Align2::CENTER_BOTTOM,
            "The last seconds, at half speed",
            theme::strong(16.0),
            WHITE,
        );
    } else {
        show_region(&painter, below, run);
    }
    if let Some(&cheer) = effects.cheers.front() {
        let y =
            (frame.center().y - reach).max(frame.top() + if is_small(&ctx) { 48.0 } else { 70.0 });
        let y = if widgets::is_narrow(&ctx) { y.max(frame.top() + 100.0) } else { y };
        let colour = GOLD.gamma_multiply(fade(effects.cheer_age / CaveEffects::CHEER_TIME));
        let font = theme::title(if is_small(&ctx) { 17.0 } else { 24.0 });
        write(
            &painter,
            pos2(frame.center().x, y),
            Align2::CENTER_TOP,
            &cheer_text(cheer, run),
            font,
            colour,
        );
    }
    let multiplier = run.flight().multiplier();
    if multiplier > 0 {
        let place = point(run.ship_of(&run.own) + Vector::new(2.2, 0.0));
        let font = theme::strong(if is_small(&ctx) { 16.0 } else { 24.0 });
        write(
            &painter,
            place,
            Align2::LEFT_CENTER,
            &format!("×{multiplier}"),
            font,
            WHITE.lerp_to_gamma(GOLD, effects.skim),
        );
    }
}

/// In and out, as `share` goes from 0 to 1.
fn fade(share: f32) -> f32 {
    (share.min(1.0 - share) * 6.0).clamp(0.0, 1.0)
}

fn cheer_text(cheer: Celebration, run: &CaveRun) -> String {
    match (cheer, &run.mode) {
        (Celebration::Score, Mode::Race(_)) => "The ghost's score is beaten".into(),
        (Celebration::Distance, Mode::Race(_)) => "Farther than the ghost".into(),
        (Celebration::Score, _) => "New best score".into(),
        (Celebration::Distance, _) => "New best distance".into(),
        (Celebration::Goal(goal), _) => format!("{} {goal}", icons::CHECK_CIRCLE),
    }
}

fn show_region(painter: &Painter, place: Pos2, run: &CaveRun) {
    let flight = run.flight();
    let region = flight.cave().region(flight.distance());
    let strength = fade(((flight.distance() - region.start) / NAME_LENGTH) as f32);
    let font = theme::title(if is_small(painter.ctx()) { 21.0 } else { 28.0 });
    write(
        painter,
        place - vec2(0.0, 20.0),
        Align2::CENTER_BOTTOM,
        region.kind.name(),
        font,
        WHITE.gamma_multiply(strength),
    );
    if flight.cave().generator() != Generator::Classic {
        write(
            painter,
            place,
            Align2::CENTER_BOTTOM,
            region.kind.advice(),
            theme::body(14.0),
            WHITE.gamma_multiply(0.85 * strength),
        );
    }
}

/// Words that stand in the cave: the distance at the flag, and which way of a fork is which.
fn show_signs(
    painter: &Painter,
    survey: &mut Survey,
    run: &CaveRun,
    seen: std::ops::Range<f64>,
    point: impl Fn(Vector) -> Pos2,
) {
    let font = theme::strong(if is_small(painter.ctx()) { 11.0 } else { 14.0 });
    let best = run.best.distance;
    if best > 0.0 && seen.contains(&best) {
        let place = point(Vector::new(best + 0.5, survey.walls(best).bottom + 5.5));
        write(painter, place, Align2::LEFT_CENTER, &metres(best), font.clone(), GOLD);
    }
    survey.visit(seen.start, seen.end, |contents| {
        for fork in &contents.forks {
            let strength =
                ((fork.span.start - run.flight().distance() - 8.0) / 8.0).clamp(0.0, 1.0) as f32;
            let narrow = format!("NARROW, RICH {}", icons::CARET_DOUBLE_RIGHT);
            let wide = format!("WIDE {}", icons::CARET_DOUBLE_RIGHT);
            for (side, label, colour) in
                [(fork.narrow_side, narrow, GOLD), (-fork.narrow_side, wide, WHITE)]
            {
                let place = point(Vector::new(fork.span.start - 3.0, fork.y + side * 4.4));
                write(
                    painter,
                    place,
                    Align2::RIGHT_CENTER,
                    &label,
                    font.clone(),
                    colour.gamma_multiply(strength),
                );
            }
        }
    });
}

fn show_figures(painter: &Painter, frame: egui::Rect, run: &CaveRun) {
    let summary = run.flight().summary();
    let figure = |corner: Pos2, align, label: &str, value: &str, record| {
        write(painter, corner, align, label, theme::strong(12.0), DIM);
        let colour = if run.has_achieved(record) { GOLD } else { WHITE };
        write_steadily(painter, corner + vec2(0.0, 14.0), align, value, colour);
    };
    figure(
        frame.left_top(),
        Align2::LEFT_TOP,
        "SCORE",
        &grouped(summary.score),
        Celebration::Score,
    );
    figure(
        frame.center_top(),
        Align2::CENTER_TOP,
        "DISTANCE",
        &metres(summary.distance),
        Celebration::Distance,
    );
    let under = frame.left_top() + vec2(0.0, if is_small(painter.ctx()) { 46.0 } else { 54.0 });
    let coins = format!("{} {}", icons::COINS, grouped(summary.coins.into()));
    write(painter, under, Align2::LEFT_TOP, &coins, theme::strong(16.0), GOLD);

    let rival = match run.lead() {
        Some(lead @ 0..) => format!("{} +{}", icons::GHOST, grouped(lead.unsigned_abs())),
        Some(lead) => format!("{} −{}", icons::GHOST, grouped(lead.unsigned_abs())),
        None if run.best.score > 0 => format!("{} {}", icons::TROPHY, grouped(run.best.score)),
        None => return,
    };
    // Beside the button that pauses, or under it.
    let pause = widgets::target_size(painter.ctx());
    let offset = if widgets::is_narrow(painter.ctx()) {
        vec2(0.0, pause + 12.0)
    } else {
        vec2(-pause - 10.0, pause / 2.0 - 2.0)
    };
    let colour = if run.lead().is_some_and(|lead| lead > 0) { GOLD } else { WHITE };
    write(
        painter,
        frame.right_top() + offset,
        Align2::RIGHT_CENTER,
        &rival,
        theme::strong(19.0),
        colour,
    );
}

/// Text with a shadow, which reads over any rock.
fn write(painter: &Painter, place: Pos2, align: Align2, text: &str, font: FontId, colour: Color32) {
    let shadow = Color32::from_black_alpha(colour.a().saturating_sub(160) * 2);
    painter.text(place + vec2(0.0, 1.5), align, text, font.clone(), shadow);
    painter.text(place, align, text, font, colour);
}

/// A large figure with every digit in a cell of one width, so that it holds still as it counts.
fn write_steadily(painter: &Painter, place: Pos2, align: Align2, text: &str, colour: Color32) {
    let font = theme::strong(if is_small(painter.ctx()) { 24.0 } else { 30.0 });
    let cell = |letter: char| {
        let sized_as = if letter.is_ascii_digit() { '0' } else { letter };
        painter.fonts_mut(|fonts| fonts.glyph_width(&font, sized_as)).round()
    };
    let mut corner = align.anchor_size(place, vec2(text.chars().map(cell).sum(), 0.0)).left_top();
    for letter in text.chars() {
        let middle = corner + vec2(cell(letter) / 2.0, 0.0);
        write(painter, middle, Align2::CENTER_TOP, &letter.to_string(), font.clone(), colour);
        corner.x += cell(letter);
    }
}
