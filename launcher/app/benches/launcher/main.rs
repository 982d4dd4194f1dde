//! How quickly the launcher starts, switches and counts. It needs a display, and fails if a
//! target is missed.
//!
//! Each measurement runs in a fresh process of this program, on a fresh data folder.

#![allow(clippy::disallowed_methods, reason = "a benchmark keeps its own clocks and files")]

mod remote;
mod targets;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use bevy::ecs::system::Command as _;
use parlour::host::launcher::{Ledger, Registry};
use parlour::prelude::*;
use parlour_menu::Page;
use remote::{Remote, Script};
use targets::{check, milliseconds};

const STARTS: usize = 9;
const SWITCHES: usize = 200;
const ROUNDS: usize = 100_000;

fn main() -> ExitCode {
    let script: fn(Remote) = match std::env::args().nth(1).as_deref() {
        Some("empty") => return empty_window(),
        Some("start") => announce_first_frame,
        Some("rest") => rest,
        Some("switch") => switch,
        Some("statistics") => statistics,
        Some("record") => record,
        _ => return measure_all(),
    };
    Parlour::new().plugin(Script(script)).run_with([""; 0])
}

fn measure_all() -> ExitCode {
    let (mut empty, mut launcher) = (Vec::new(), Vec::new());
    for _ in 0..STARTS {
        empty.push(time_to_first_frame("empty"));
        launcher.push(time_to_first_frame("start"));
    }
    let (empty, launcher) = (median(empty), median(launcher));
    let ratio = launcher.div_duration_f64(empty);
    check(&format!("first frame, {launcher:.0?} beside {empty:.0?}"), ratio, "times", 1.5);

    for (part, rounds) in
        [("rest", 0), ("switch", 0), ("statistics", ROUNDS), ("record", 0), ("record", ROUNDS)]
    {
        let data = tempfile::tempdir().unwrap();
        write_rounds(&data.path().join("cave"), rounds);
        let failed = !child(part, data.path()).status().unwrap().success();
        check(part, f64::from(failed), "failures", 0.0);
    }
    ExitCode::from(u8::from(targets::missed()))
}

fn child(part: &str, data: &Path) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(part).env("PARLOUR_DATA_DIR", data).stderr(Stdio::null());
    command
}

fn time_to_first_frame(part: &str) -> Duration {
    let data = tempfile::tempdir().unwrap();
    let start = Instant::now();
    let mut child = child(part, data.path()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().expect("a window opens").unwrap();
    let time = start.elapsed();
    child.wait().unwrap();
    time
}

fn empty_window() -> ExitCode {
    App::new()
        .add_plugins((DefaultPlugins, Script(announce_first_frame)))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        })
        .run();
    ExitCode::SUCCESS
}

fn announce_first_frame(remote: Remote) {
    remote.whole_frame();
    println!("drawn");
}

fn settle(remote: &Remote) {
    remote.frame(|_| ());
    remote.rest(Duration::from_secs(1));
}

fn rest(remote: Remote) {
    settle(&remote);
    std::thread::sleep(Duration::from_secs(5));
    check("at rest", remote.frames_since() as f64, "frames in 5 s", 0.0);
    check("at rest", resident_megabytes(), "MB resident", 260.0);
}

fn switch(remote: Remote) {
    settle(&remote);
    let games: Vec<_> =
        remote.frame(|world| world.resource::<Registry>().iter().map(|game| game.id).collect());
    let mut times = vec![Vec::new(); games.len()];
    let mut counts = Vec::new();
    for turn in 0..SWITCHES {
        let id = games[turn % games.len()];
        let start = Instant::now();
        remote.frame(move |world| {
            Launch::new(id).apply(world);
            world.resource::<Frames>().next();
        });
        // A game lays itself out around its panels only in its second frame.
        remote.whole_frame();
        times[turn % games.len()].push(start.elapsed());
        remote.frame(|world| world.resource_mut::<NextState<Screen>>().set(Screen::Launcher));
        remote.rest(Duration::from_millis(100));
        if [20, SWITCHES / 2, SWITCHES].contains(&(turn + 1)) {
            settle(&remote);
            let (entities, images) = remote.frame(|world| {
                (world.iter_entities().count(), world.resource::<Assets<Image>>().len())
            });
            let (turns, resident) = (turn + 1, resident_megabytes());
            println!(
                "after {turns} switches: {entities} entities, {images} images, {resident:.0} MB"
            );
            counts.push([entities as f64, images as f64, resident]);
        }
    }
    for (index, kind) in ["entities", "images"].into_iter().enumerate() {
        check("growth", counts[2][index] - counts[0][index], kind, 0.0);
    }
    // The allocator and the renderer's own caches are still filling in the first half.
    check("growth in the second half", counts[2][2] - counts[1][2], "MB resident", 10.0);
    for (id, times) in games.iter().zip(times) {
        check(&format!("first switch to {id}"), milliseconds(times[0]), "ms", 250.0);
        check(&format!("median switch to {id}"), milliseconds(median(times)), "ms", 250.0);
    }
}

/// The worst case: the page is opened in the first frame, while the rounds may still be being read.
fn statistics(remote: Remote) {
    let cave = GameId::new("cave");
    remote.whole_frame();
    let start = Instant::now();
    remote.frame(|world| world.insert_resource(Page::Statistics));
    while !remote.frame(move |world| Ledger::of(world.resource(), cave).is_some()) {}
    check(&format!("statistics of {ROUNDS} rounds"), milliseconds(start.elapsed()), "ms", 500.0);

    let folder = remote.frame(move |world| world.resource::<Storage>().game(cave));
    settle(&remote);
    let start = Instant::now();
    assert_eq!(Ledger::read(&folder).rounds.len(), ROUNDS);
    check("reading their file", milliseconds(start.elapsed()), "ms", 750.0);
}

fn record(remote: Remote) {
    settle(&remote);
    let (before, times) = remote.frame(|world| {
        let (cave, mut records) = (GameId::new("cave"), world.resource_mut::<Records>());
        let before = records.rounds(cave).len();
        let time = |id| {
            let start = Instant::now();
            records.record(cave, Round::new("endless", Outcome::Finished).id(id));
            start.elapsed()
        };
        (before, (0..101).map(time).collect())
    });
    let name = format!("recording a round after {before} others");
    check(&name, milliseconds(median(times)), "ms", 1.0);
}

fn write_rounds(folder: &Path, count: usize) {
    if count == 0 {
        return;
    }
    std::fs::create_dir_all(folder).unwrap();
    // So that the statistics page opens on this game.
    std::fs::write(
        folder.with_file_name("session.ron"),
        r#"(version: 1, data: (last_game: Some("cave")))"#,
    )
    .unwrap();
    let mut file =
        std::io::BufWriter::new(std::fs::File::create(folder.join("rounds.ron")).unwrap());
    for round in 0..count {
        let (at, mode, distance) =
            (1_600_000_000 + round * 1_000, round % 100, round * 7_919 % 5_000);
        let figures =
            format!(r#"{{"coins":12.0,"distance":{distance}.25,"score":{}.0}}"#, distance * 2);
        let rest = format!(r#"outcome:Finished,figures:{figures},again:["--seed","{round}"]"#);
        writeln!(file, r#"(version:1,at:{at},variant:"mode-{mode}",title:"Mode {mode}",{rest})"#)
            .unwrap();
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// Not a number where the system does not tell, so that no target is met by default.
fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
    });
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}
