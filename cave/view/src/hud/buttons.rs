//! The buttons over the cave: Pause, what can be done between runs, and a replay's controls.

use bevy::prelude::*;
use parlour_cave_sim::{CaveRun, CaveRunPhase, Generator, Mode, TICKS_PER_SECOND};
use parlour_host::prelude::{
    egui::{Align2, Ui, vec2},
    *,
};

use super::parts::{INK, TILE, WHITE, anchored, is_small, margin, tile};
use crate::{
    controls::CHOOSE,
    play::{ActiveSession, CaveCommand},
    status::ShareCave,
};

const GAP: f32 = 6.0;
const SPEEDS: [f64; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

/// What a button does.
enum ButtonEffect {
    Session(CaveCommand),
    Share(ShareCave),
    Choose,
}

pub fn show(
    gui: Gui,
    session: Res<ActiveSession>,
    mut actions: ResMut<Actions>,
    mut commands: MessageWriter<CaveCommand>,
    mut shares: MessageWriter<ShareCave>,
    mut pause: ResMut<NextState<Pause>>,
    frames: Res<Frames>,
) {
    let (ctx, run) = (gui.ctx(), session.run());
    let margin = margin(&ctx);
    anchored(
        &ctx,
        egui::Area::new("cave pause".into()),
        (Align2::RIGHT_TOP, [-margin, margin]),
        |ui| {
            ui.visuals_mut().override_text_color = Some(WHITE);
            if widgets::icon_button(ui, icons::PAUSE, "Pause").clicked() {
                pause.set(Pause::Paused);
            }
        },
    );

    let watching =
        !run.mode.is_played() && run.phase == CaveRunPhase::Flying && !session.is_reviewing();
    let buttons = if watching {
        watching_buttons(run)
    } else if run.phase == CaveRunPhase::Waiting {
        waiting_buttons(run)
    } else if run.can_retry() && !session.is_reviewing() {
        result_buttons(&session)
    } else {
        return;
    };
    let room = ctx.content_rect().width() - 2.0 * margin;
    let width = if widgets::is_narrow(&ctx) {
        (room.min(370.0) + GAP) / buttons.len() as f32 - GAP
    } else if is_small(&ctx) {
        82.0
    } else {
        88.0
    };
    let place = if widgets::is_narrow(&ctx) {
        (Align2::CENTER_BOTTOM, 0.0)
    } else {
        (Align2::RIGHT_BOTTOM, -margin)
    };
    let count = buttons.len();
    let bar = egui::Area::new(egui::Id::new("cave buttons").with(count));
    let mut pressed = None;
    anchored(&ctx, bar, (place.0, [place.1, -margin]), |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        ui.horizontal(|ui| {
            for (icon, label, effect) in buttons {
                if tile(ui, icon, &label, width).clicked() {
                    pressed = Some(effect);
                }
            }
        });
    });
    if let Mode::Watch(replay) = &run.mode
        && watching
    {
        let (length, lift) = if widgets::is_narrow(&ctx) {
            (room, TILE + GAP)
        } else {
            (room - count as f32 * (width + GAP), 0.0)
        };
        let place = (Align2::LEFT_BOTTOM, [margin, -margin - lift]);
        let sought = anchored(&ctx, egui::Area::new("cave timeline".into()), place, |ui| {
            timeline(ui, length, run.flight().ticks(), replay.ticks())
        });
        pressed = pressed.or(sought.map(|tick| ButtonEffect::Session(CaveCommand::Seek(tick))));
    }
    match pressed {
        Some(ButtonEffect::Session(command)) => _ = commands.write(command),
        Some(ButtonEffect::Share(share)) => _ = shares.write(share),
        Some(ButtonEffect::Choose) => actions.trigger(CHOOSE),
        None => return,
    }
    frames.next();
}

type Buttons = Vec<(&'static str, String, ButtonEffect)>;

fn more() -> (&'static str, String, ButtonEffect) {
    (icons::MAP_TRIFOLD, "Caves".into(), ButtonEffect::Choose)
}

fn waiting_buttons(run: &CaveRun) -> Buttons {
    let (endless, daily) = (Mode::default(), Mode::Daily(Generator::NEWEST));
    let (icon, label, other) = if run.mode == endless {
        (icons::CALENDAR_STAR, "Daily", daily)
    } else {
        (icons::INFINITY, "Endless", endless)
    };
    let mut buttons = vec![(icon, label.into(), ButtonEffect::Session(CaveCommand::Start(other)))];
    if run.mode.leaderboard().is_some() {
        buttons.push((icons::SHARE_NETWORK, "Share".into(), ButtonEffect::Share(ShareCave(None))));
    }
    buttons.push(more());
    buttons
}

fn result_buttons(session: &ActiveSession) -> Buttons {
    let run = session.run();
    let again = match run.mode {
        Mode::Watch(_) => "Race it",
        Mode::Autopilot(..) => "Fly it",
        _ => "Same cave",
    };
    let mut buttons = vec![(
        icons::ARROW_COUNTER_CLOCKWISE,
        again.into(),
        ButtonEffect::Session(CaveCommand::Restart),
    )];
    if let Some(replay) = session.replay() {
        if run.mode.is_played() {
            buttons.push((
                icons::REWIND,
                "Last seconds".into(),
                ButtonEffect::Session(CaveCommand::Review),
            ));
        }
        buttons.push((
            icons::SWORD,
            "Challenge".into(),
            ButtonEffect::Share(ShareCave(Some(replay.clone()))),
        ));
    }
    buttons.push(more());
    buttons
}

fn watching_buttons(run: &CaveRun) -> Buttons {
    let speed = |speed| ButtonEffect::Session(CaveCommand::Speed(speed));
    let faster = SPEEDS.into_iter().find(|&speed| speed > run.speed).unwrap_or(SPEEDS[0]);
    let (toggle, label) = if run.speed > 0.0 {
        ((icons::PAUSE, "Hold".into(), speed(0.0)), format!("Speed {}×", run.speed))
    } else {
        ((icons::PLAY, "Play".into(), speed(1.0)), "Slowly".into())
    };
    vec![toggle, (icons::FAST_FORWARD, label, speed(faster)), more()]
}

/// A replay's time, and a track along which to move it. Returns the tick that the player chose.
fn timeline(ui: &mut Ui, width: f32, tick: u32, ticks: u32) -> Option<u32> {
    const CLOCK: f32 = 96.0;
    let clock = |ticks| Figure::TIME.format(f64::from(ticks / TICKS_PER_SECOND));
    let (frame, response) =
        ui.allocate_exact_size(vec2(width, TILE), egui::Sense::click_and_drag());
    response.widget_info(|| {
        egui::WidgetInfo::slider(
            true,
            f64::from(tick / TICKS_PER_SECOND),
            "Seconds into the replay",
        )
    });
    let (painter, palette) = (ui.painter(), theme::palette(ui.ctx()));
    let track = egui::Rangef::new(frame.left() + CLOCK + 12.0, frame.right() - 18.0);
    let (x, y) = (egui::lerp(track, tick as f32 / ticks.max(1) as f32), frame.center().y);
    painter.rect_filled(frame, 8.0, INK);
    painter.text(
        egui::pos2(frame.left() + 14.0, y),
        Align2::LEFT_CENTER,
        format!("{} / {}", clock(tick), clock(ticks)),
        theme::strong(13.0),
        WHITE,
    );
    painter.hline(track, y, (4.0, palette.outline));
    painter.hline(track.min..=x, y, (4.0, palette.accent));
    painter.circle_filled(egui::pos2(x, y), 8.0, WHITE);
    let moved = response.clicked() || response.drag_delta() != egui::Vec2::ZERO;
    let place = response.interact_pointer_pos().filter(|_| moved)?;
    // Short of the very end, where the result would take the place of this track.
    Some((egui::remap_clamp(place.x, track, 0.0..=1.0) * ticks.saturating_sub(1) as f32) as u32)
}
