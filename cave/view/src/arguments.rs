//! The arguments of `parlour play cave`.

use std::{io, path::Path};

use bevy::prelude::*;
use parlour_cave_sim::{Replay, ReplayError, Seed};
use parlour_host::prelude::*;

use crate::course::Course;

const FARTHEST_SKIP: f64 = 1_000_000.0;

#[derive(clap::Args, Resource)]
pub struct CaveArguments {
    /// Fly the cave with this number, from 0 to 9007199254740991
    #[arg(long, value_name = "N", allow_hyphen_values = true, group = "cave")]
    seed: Option<Seed>,
    /// Fly today's cave, which is the same for everyone
    #[arg(long, group = "cave")]
    daily: bool,
    /// Race the ghost of a replay, in its cave
    #[arg(long, value_name = "FILE", value_parser = parse_replay, group = "cave", conflicts_with = "autopilot")]
    race: Option<Replay>,
    /// Watch a replay
    #[arg(long, value_name = "FILE", value_parser = parse_replay, groups = ["cave", "spectating"])]
    watch: Option<Replay>,
    /// Watch the autopilot, which starts at once and flies on without the window's focus
    #[arg(long, group = "spectating")]
    autopilot: bool,
    /// Start watching this far in
    #[arg(long, value_name = "METRES", value_parser = parse_skip, allow_hyphen_values = true, requires = "spectating")]
    pub from: Option<f64>,
}

impl Arguments for CaveArguments {}

impl CaveArguments {
    pub fn course(&self) -> Course {
        if let Some(replay) = &self.race {
            return Course::Race(replay.clone());
        }
        if let Some(replay) = &self.watch {
            return Course::Watch(replay.clone());
        }
        let course = match self.seed {
            Some(seed) => Course::Seed(seed),
            None if self.daily => Course::Daily,
            None => Course::Endless,
        };
        if self.autopilot { Course::Autopilot(course.cave().seed()) } else { course }
    }
}

fn parse_replay(path: &str) -> Result<Replay, ReplayError> {
    if path == "-" { Replay::read(io::stdin().lock()) } else { Replay::open(Path::new(path)) }
}

fn parse_skip(text: &str) -> Result<f64, String> {
    let metres = text.trim().parse().ok().filter(|metres| (0.0..=FARTHEST_SKIP).contains(metres));
    metres.ok_or_else(|| format!("give a number of metres from 0 to {FARTHEST_SKIP}"))
}
