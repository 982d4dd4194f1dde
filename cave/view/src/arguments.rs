//! The arguments of `parlour play cave`, and the links that stand for them.

use std::path::Path;

use bevy::prelude::*;
use parlour_cave_commands::values::{parse_metres, parse_style};
use parlour_cave_sim::{Cave, Generator, Mode, PilotStyle, Replay, Seed};
use parlour_host::{platform::cli::Failure, prelude::*};

const FARTHEST_SKIP: f64 = 1_000_000.0;

#[derive(clap::Args, Resource)]
pub struct CaveArguments {
    /// Fly the cave with this number, from 0 to 9007199254740991
    #[arg(long, value_name = "N", allow_hyphen_values = true, group = "cave")]
    seed: Option<Seed>,
    /// The cave generator: 1 for Classic, or 2 [default: 1 with --seed, and otherwise 2]
    #[arg(long, value_name = "G", allow_hyphen_values = true, conflicts_with_all = ["race", "watch"])]
    generator: Option<Generator>,
    /// Fly today's cave, which is the same for everyone
    #[arg(long, group = "cave")]
    daily: bool,
    /// Race the ghost of a replay, in its cave
    #[arg(long, value_name = "FILE", value_parser = parse_replay, group = "cave", conflicts_with = "autopilot")]
    race: Option<Replay>,
    /// Race the run in the last part of a challenge link
    #[arg(
        long,
        value_name = "CODE",
        allow_hyphen_values = true,
        requires = "seed",
        conflicts_with = "autopilot"
    )]
    challenge: Option<String>,
    /// Watch a replay
    #[arg(long, value_name = "FILE", value_parser = parse_replay, groups = ["cave", "spectating"])]
    watch: Option<Replay>,
    /// Watch the autopilot, which starts at once and flies on without the window's focus
    #[arg(long, group = "spectating")]
    autopilot: bool,
    /// Whether the autopilot keeps clear (safe) or goes for points (bold)
    #[arg(long, value_name = "safe|bold", value_parser = parse_style, requires = "autopilot")]
    style: Option<PilotStyle>,
    /// Start watching this far in
    #[arg(long, value_name = "METRES", allow_hyphen_values = true, requires = "spectating")]
    #[arg(value_parser = |text: &str| parse_metres(text, 0.0..=FARTHEST_SKIP))]
    pub from: Option<f64>,
}

impl Arguments for CaveArguments {
    fn check(&self, _: &Storage) -> Result<(), String> {
        self.mode(0.into()).map(drop)
    }
}

impl CaveArguments {
    /// What they ask for, on the day whose cave has the seed `today`.
    pub fn mode(&self, today: Seed) -> Result<Mode, String> {
        // A seed that was shared before there was a second generator still means the same cave.
        let unnamed = if self.seed.is_some() { Generator::Classic } else { Generator::NEWEST };
        let generator = self.generator.unwrap_or(unnamed);
        let cave = self.seed.or(self.daily.then_some(today)).map(|seed| Cave::new(generator, seed));
        Ok(match (cave, &self.challenge) {
            _ if let Some(replay) = &self.race => Mode::Race(replay.clone()),
            _ if let Some(replay) = &self.watch => Mode::Watch(replay.clone()),
            (cave, _) if self.autopilot => {
                let (seed, style) = (cave.map(|cave| cave.seed()), self.style.unwrap_or_default());
                Mode::Autopilot(generator, seed, style)
            }
            (Some(cave), Some(code)) => {
                Mode::Race(Replay::from_code(cave, code).map_err(|error| error.to_string())?)
            }
            _ if self.daily => Mode::Daily(generator),
            (Some(cave), None) => Mode::Chosen(cave),
            (None, _) => Mode::Endless(generator),
        })
    }
}

/// The arguments that open this cave.
pub fn cave_arguments(generator: Generator, seed: Seed) -> Vec<String> {
    vec!["--generator".into(), generator.to_string(), "--seed".into(), seed.to_string()]
}

/// The parts of the link to a cave.
pub fn cave_link(cave: &Cave) -> Vec<String> {
    vec![cave.generator().to_string(), cave.seed().to_string()]
}

/// The parts of the link to a race against a run, unless it was flown under a tuning of its own.
pub fn challenge_link(replay: &Replay) -> Option<Vec<String>> {
    replay.cave().is_standard().then(|| [cave_link(replay.cave()), vec![replay.code()]].concat())
}

/// The arguments that the parts of a link after `#cave` stand for.
pub fn link_arguments(parts: &[&str]) -> Result<Vec<String>, String> {
    let cave = |generator: &str, seed: &str| -> Result<_, String> {
        let generator = generator.parse::<Generator>().map_err(|error| error.to_string())?;
        Ok(cave_arguments(generator, seed.parse::<Seed>().map_err(|error| error.to_string())?))
    };
    match *parts {
        [] => Ok(Vec::new()),
        ["daily"] => Ok(vec!["--daily".into()]),
        [generator, seed] => cave(generator, seed),
        [generator, seed, code] => {
            Ok([cave(generator, seed)?, vec!["--challenge".into(), code.into()]].concat())
        }
        _ => Err("a cave's link has its generator and its seed, as in #cave/2/617".into()),
    }
}

fn parse_replay(path: &str) -> Result<Replay, String> {
    parlour_cave_commands::values::read_replay(Path::new(path)).map_err(|failure| match failure {
        Failure::Input(message) | Failure::Usage(message) => message,
        Failure::ClosedPipe => "the pipe was closed".into(),
    })
}
