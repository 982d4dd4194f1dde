//! Feeds the session the controls and the player's commands, and reports its runs to the host.

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};
use parlour_cave_sim::{
    Best, CaveArchive, CaveRunPhase, CaveSession, Generator, Leaderboard, Mode, ModeKind,
    RunRecord, TICKS_PER_SECOND,
};
use parlour_host::{StatisticsReset, prelude::*};

use crate::{
    arguments::{CaveArguments, cave_arguments},
    controls::{BOOST, BRAKE, LIFT, RESTART, Thumb},
    id::{CAVE, COINS, CaveStep},
    settings::CaveSettings,
};

/// How far Boost and Brake move a replay.
const SEEK_STEP: u32 = 5 * TICKS_PER_SECOND;

pub fn plugin(app: &mut App) {
    app.init_game_resource::<ActiveSession>(CAVE).init_game_resource::<Thumb>(CAVE);
    app.add_message::<CaveCommand>();
    app.add_systems(
        OnExit(CAVE.screen()),
        (|mut session: ResMut<ActiveSession>| session.keep(), report).chain(),
    );
    app.add_systems(
        OnEnter(Pause::Paused),
        (|mut session: ResMut<ActiveSession>| session.pause(), report)
            .chain()
            .run_if(resource_exists::<ActiveSession>),
    );
    let flying = (take_commands, fly, pause_when_unseen).chain().run_if(running(CAVE));
    app.add_systems(Update, (follow_host, flying, report).chain().in_set(CaveStep::Fly));
}

#[derive(Resource, Deref, DerefMut)]
pub struct ActiveSession(CaveSession);

impl FromWorld for ActiveSession {
    fn from_world(world: &mut World) -> Self {
        let mut session = CaveSession::new(world.resource::<Storage>().game(CAVE));
        session.shows_ghost = world.resource::<CaveSettings>().ghost;
        session.classic_best = classic_best(world.resource());
        let arguments = world.resource::<CaveArguments>();
        let mode = arguments.mode(session.today()).expect("the host has checked the arguments");
        session.start(mode);
        session.skip_to(arguments.from.unwrap_or_default());
        Self(session)
    }
}

/// What a button asks of the session.
#[derive(Message, Clone)]
pub enum CaveCommand {
    Start(Mode),
    Restart,
    /// Show the last seconds of the run again.
    Review,
    /// Go to this tick of a replay.
    Seek(u32),
    /// Watch at this many times the speed of life.
    Speed(f64),
}

fn classic_best(records: &Records) -> Best {
    let board = Leaderboard { kind: ModeKind::Endless, generator: Generator::Classic };
    let summary = records.summary(CAVE, Some(board.id()));
    let best = |figure| summary.best(figure).unwrap_or_default();
    Best { score: best(Figure::SCORE) as u64, distance: best(Figure::DISTANCE) }
}

fn follow_host(
    mut session: ResMut<ActiveSession>,
    mut saves: MessageReader<SaveNow>,
    mut resets: MessageReader<StatisticsReset>,
    settings: Res<CaveSettings>,
    storage: Res<Storage>,
) {
    session.shows_ghost = settings.ghost;
    if saves.read().count() > 0 {
        session.keep();
    }
    if resets.read().any(|reset| reset.0 == CAVE) {
        (session.archive, session.classic_best) =
            (CaveArchive::open(storage.game(CAVE)), default());
    }
}

fn take_commands(mut commands: MessageReader<CaveCommand>, mut session: ResMut<ActiveSession>) {
    for command in commands.read().cloned() {
        match command {
            CaveCommand::Start(mode) => session.start(mode),
            CaveCommand::Restart => session.restart(),
            CaveCommand::Review => session.review(),
            CaveCommand::Seek(tick) => session.seek(tick),
            CaveCommand::Speed(speed) => session.set_speed(speed),
        }
    }
}

fn fly(
    mut session: ResMut<ActiveSession>,
    mut thumb: ResMut<Thumb>,
    actions: Res<Actions>,
    pointers: Res<Pointers>,
    time: Res<Time<Real>>,
    gui: Res<GuiState>,
    frames: Res<Frames>,
) {
    let held = thumb.thrust(&actions, &pointers);
    // A dialog holds the run still, and with no time passing nothing happens twice.
    let in_dialog = gui.holds_input();
    session.advance(if in_dialog { default() } else { time.delta() }, held);

    let (run, pressed) = (session.run(), |action| actions.just_pressed(action));
    let (ticks, speed) = (run.flight().ticks(), run.speed);
    let watching =
        !run.mode.is_played() && run.phase == CaveRunPhase::Flying && !session.is_reviewing();
    if pressed(RESTART) {
        session.restart();
    } else if pressed(LIFT) && watching {
        session.set_speed(if speed > 0.0 { 0.0 } else { 1.0 });
    } else if pressed(LIFT) {
        session.press(held);
    } else if pressed(BOOST) {
        session.seek(ticks + SEEK_STEP);
    } else if pressed(BRAKE) {
        session.seek(ticks.saturating_sub(SEEK_STEP));
    }
    if session.run().is_moving() && !in_dialog {
        frames.next();
    }
}

/// A window in full screen may be minimised and keep the focus.
fn pause_when_unseen(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    session: Res<ActiveSession>,
    mut pause: ResMut<NextState<Pause>>,
) {
    let unfocused = focus.read().last().is_some_and(|change| !change.focused);
    let hidden = occlusion.read().last().is_some_and(|change| change.occluded);
    if (unfocused || hidden) && session.run().is_at_stake() {
        pause.set(Pause::Paused);
    }
}

fn report(mut session: ResMut<ActiveSession>, mut records: ResMut<Records>) {
    for run in session.take_records() {
        records.record(CAVE, round_of(&run));
    }
}

fn round_of(run: &RunRecord) -> Round {
    let mut round = Round::new(run.board.id(), Outcome::Finished)
        .id(run.id)
        .title(run.board.title())
        .note(format!("Seed {}, {}", run.seed, if run.crashed { "crashed" } else { "left" }))
        .assisted(run.assisted)
        .figure(Figure::SCORE, run.score as f64)
        .figure(Figure::DISTANCE, run.distance.floor())
        .figure(COINS, run.coins.into())
        .again(cave_arguments(run.board.generator, run.seed));
    round.at = run.at;
    round
}
