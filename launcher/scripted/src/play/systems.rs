//! One frame of the open game, in order.

use bevy::prelude::*;
use parlour_host::prelude::*;
use parlour_host::{ScreenChanged, SettingValues};
use parlour_lua_game::{LuaSession, RunPhase, ScriptError, Viewer};
use parlour_platform::cli::complain;

use super::controls::{CanvasPlace, read_controls};
use super::open_game::{OpenLuaGame, RunOrder};
use super::opening::{DraftWatch, new_seed, open_game, reload_draft};
use crate::describe::{NEW_RUN, plain_values};

pub fn plugin(app: &mut App) {
    let while_open = (
        reload_draft.run_if(resource_exists::<DraftWatch>),
        (follow_orders, follow_settings, read_controls, advance, redraw, report).chain(),
    );
    app.init_resource::<CanvasPlace>().add_message::<RunOrder>().add_observer(leave).add_systems(
        Update,
        (
            open_game.run_if(not(resource_exists::<OpenLuaGame>)),
            while_open.chain().run_if(resource_exists::<OpenLuaGame>),
        )
            .chain(),
    );
}

fn leave(
    _: On<ScreenChanged>,
    open: Option<ResMut<OpenLuaGame>>,
    mut records: ResMut<Records>,
    notices: Res<Notices>,
    mut commands: Commands,
) {
    let Some(mut open) = open else { return };
    open.save(&mut records, &mut Sounds::default(), &notices);
    commands.remove_resource::<OpenLuaGame>();
    commands.remove_resource::<DraftWatch>();
    commands.insert_resource(CanvasPlace::default());
}

fn follow_orders(
    mut orders: MessageReader<RunOrder>,
    mut open: ResMut<OpenLuaGame>,
    actions: Res<Actions>,
    settings: Res<SettingValues>,
    mut records: ResMut<Records>,
    mut sounds: ResMut<Sounds>,
    notices: Res<Notices>,
) {
    let pressed = actions.just_pressed(NEW_RUN).then_some(RunOrder::AskForNew);
    let Some(order) = orders.read().last().copied().or(pressed) else { return };
    let Some(running) = &mut open.running else { return };
    if order == RunOrder::AskForNew
        && running.declaration().resumes
        && running.session.is_in_progress()
    {
        open.asks = true;
        return;
    }
    running.session.abandon();
    open.deliver(&mut records, &mut sounds, &notices);
    let open = &mut *open;
    let Some(running) = &mut open.running else { return };
    let (game, session) = (&running.game, &running.session);
    running.session = match session.recording().filter(|_| order == RunOrder::Watch) {
        Some(recording) => LuaSession::watch(game, recording.clone()),
        None => {
            let seed = if order == RunOrder::SameSeed { session.seed() } else { new_seed() };
            LuaSession::play(game, open.archive.clone(), seed, plain_values(settings.of(open.id)))
        }
    };
    running.note_bests(open.id, &records);
    (open.asks, open.result_hidden) = (false, false);
}

/// A run keeps the settings that it began with, so one that has not begun starts again.
fn follow_settings(
    mut open: ResMut<OpenLuaGame>,
    settings: Res<SettingValues>,
    pause: Res<State<Pause>>,
    records: Res<Records>,
    notices: Res<Notices>,
    mut changed: Local<bool>,
) {
    // They can be changed only from the pause menu.
    if *pause == Pause::Paused {
        *changed |= settings.is_changed();
        return;
    }
    let open = &mut *open;
    let Some(running) = open.running.as_mut().filter(|_| std::mem::take(&mut *changed)) else {
        return;
    };
    let (session, values) = (&running.session, plain_values(settings.of(open.id)));
    if session.is_replay() || session.has_settings(&values) || *session.phase() == RunPhase::Over {
        return;
    }
    if session.is_in_progress() {
        notices.info("The new settings will be those of the next run.");
    } else {
        running.session =
            LuaSession::play(&running.game, open.archive.clone(), session.seed(), values);
        running.note_bests(open.id, &records);
    }
}

fn advance(
    mut open: ResMut<OpenLuaGame>,
    mut saves: MessageReader<SaveNow>,
    pause: Res<State<Pause>>,
    mut next_pause: ResMut<NextState<Pause>>,
    frames: Res<Frames>,
    mut records: ResMut<Records>,
    mut sounds: ResMut<Sounds>,
    notices: Res<Notices>,
) {
    let goes_on = *pause == Pause::Running && !open.asks;
    if let Some(running) = open.running.as_mut().filter(|_| goes_on) {
        running.session.advance(frames.delta_secs());
        for sound in running.session.loops() {
            sounds.sustain(&running.sounds[sound.sound as usize], sound.volume, sound.speed);
        }
        if running.session.is_moving() {
            frames.next();
        }
    }
    if saves.read().count() > 0 {
        open.save(&mut records, &mut sounds, &notices);
        // The focus has gone. A game that waits needs no pause, and an author is in their editor.
        let is_under_way = |session: &LuaSession| session.is_in_progress() && session.is_moving();
        if !open.is_draft && open.running.as_ref().is_some_and(|it| is_under_way(&it.session)) {
            NextState::set_if_neq(&mut next_pause, Pause::Paused);
        }
    }
    open.deliver(&mut records, &mut sounds, &notices);
}

fn redraw(
    mut open: ResMut<OpenLuaGame>,
    place: Res<CanvasPlace>,
    actions: Res<Actions>,
    pointers: Res<Pointers>,
    gui: Res<GuiState>,
    preferences: Res<Preferences>,
) {
    let Some(running) = &mut open.running else { return };
    let follows_mouse = running.declaration().pointer && !running.session.is_replay();
    let viewer = Viewer {
        hover: place.hover(&pointers, &gui).filter(|_| follows_mouse),
        labels: running.actions.iter().map(|action| actions.label(*action)).collect(),
        reduced_motion: preferences.reduced_motion,
    };
    running.session.redraw(&viewer);
    open.picture = running.picture().or(open.picture.take());
}

/// Keeps the page's address and status current, and tells the terminal of a fault once.
fn report(
    open: Res<OpenLuaGame>,
    place: Res<CanvasPlace>,
    mut now: ResMut<NowPlaying>,
    mut told: Local<Option<ScriptError>>,
) {
    let fault = open.fault().map(|(error, _)| error);
    if told.as_ref() != fault {
        *told = fault.cloned();
        fault.inspect(|error| complain(&error.with_traceback()));
    }
    let mut wanted = now.clone();
    if let Some(running) = &open.running {
        let size = Vec2::from(running.declaration().canvas.map(f32::from)) * place.scale;
        let corners =
            [("canvas-start".into(), place.corner), ("canvas-end".into(), place.corner + size)];
        let buttons = place.buttons.iter().filter_map(|button| {
            Some((running.declaration().actions.get(button.action)?.id.clone(), button.centre))
        });
        wanted.targets = corners.into_iter().filter(|_| place.scale > 0.0).chain(buttons).collect();
        (wanted.link, wanted.status) = (vec![running.session.seed().to_string()], running.status());
    } else if let Some(error) = fault {
        wanted.status = format!("Stopped: {error}");
    }
    now.set_if_neq(wanted);
}
