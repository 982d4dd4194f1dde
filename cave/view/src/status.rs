//! The link to what is being flown, and the line that says how it is going.

use bevy::prelude::*;
use parlour_cave_sim::{CaveRun, CaveRunPhase, Mode, Replay};
use parlour_host::{ShareLink, prelude::*};

use crate::{
    arguments::{cave_link, challenge_link},
    id::{CAVE, CaveStep},
    play::ActiveSession,
    words::{cave_name, grouped, metres},
};

/// In flight the distance goes by steps of this many metres, or a screen reader would never stop.
const STATUS_STEP: f64 = 100.0;

pub fn plugin(app: &mut App) {
    app.init_game_resource::<LinkedCut>(CAVE).add_message::<ShareCave>();
    app.add_systems(Update, (describe, share).chain().in_set(CaveStep::Draw));
}

/// Shares a challenge to beat this run, or else the link to the cave on show.
#[derive(Message)]
pub struct ShareCave(pub Option<Replay>);

/// The session's count of cuts when the link was last made.
#[derive(Resource, Default)]
struct LinkedCut(Option<u64>);

fn describe(
    session: Res<ActiveSession>,
    mut linked: ResMut<LinkedCut>,
    mut now: ResMut<NowPlaying>,
) {
    let run = session.run();
    if linked.0.replace(session.cuts()) != Some(session.cuts()) {
        now.link = match &run.mode {
            // Reloading an endless run goes on with endless runs.
            mode if *mode == Mode::default() => Vec::new(),
            Mode::Practice(_) => Vec::new(),
            Mode::Race(replay) => challenge_link(replay).unwrap_or_default(),
            _ => cave_link(run.flight().cave()),
        };
    }
    let status = status(run);
    if now.status != status {
        now.status = status;
    }
}

fn status(run: &CaveRun) -> String {
    let summary = run.flight().summary();
    let state = match run.phase {
        CaveRunPhase::Waiting => "ready".to_owned(),
        CaveRunPhase::Flying | CaveRunPhase::Countdown(_) => {
            format!("flying, {}", metres((summary.distance / STATUS_STEP).floor() * STATUS_STEP))
        }
        CaveRunPhase::Over(_) => {
            let end = if summary.crashed { "crashed" } else { "ended" };
            format!("{end} at {}, score {}", metres(summary.distance), grouped(summary.score))
        }
    };
    format!("Cave, {}, {}, {state}", run.mode.title(), cave_name(run.flight().cave()))
}

fn share(
    mut requests: MessageReader<ShareCave>,
    session: Res<ActiveSession>,
    mut shares: MessageWriter<ShareLink>,
    notices: Res<Notices>,
    frames: Res<Frames>,
) {
    let Some(ShareCave(replay)) = requests.read().last() else { return };
    let cave = session.run().flight().cave();
    let link = match replay {
        Some(replay) => challenge_link(replay),
        None => cave.is_standard().then(|| cave_link(cave)),
    };
    match link {
        Some(link) => _ = shares.write(ShareLink(link)),
        None => {
            notices.warn("This cave has a tuning of its own, so pass it on as a replay's file.")
        }
    }
    frames.next();
}
