//! `parlour cave fly`.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{Args, ValueHint};
use parlour_cave_sim::{Autopilot, Cave, Flight, Generator, PilotStyle, Replay, Seed};
use parlour_platform::{
    cli::{Failure, parse_number, parse_range},
    store::Store,
};

use crate::{
    summary::print_summary,
    values::{parse_metres, parse_style},
};

/// A flight this long still fits in a replay.
const LONGEST_FLIGHT: f64 = 1e6;

/// The options of `parlour cave fly`.
#[derive(Args)]
pub struct FlyOptions {
    /// A cave's number, or the inclusive range A..B
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_range(text, "seed", 0..=Seed::MAX.get()))]
    seed: RangeInclusive<u64>,
    /// How far to fly, unless it crashes first
    #[arg(long, value_name = "METRES", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_metres(text, 0.0..=LONGEST_FLIGHT))]
    distance: f64,
    /// The cave generator: 1 for Classic, or 2
    #[arg(long, value_name = "G", allow_hyphen_values = true, default_value = "1")]
    generator: Generator,
    /// Whether the pilot keeps clear (safe) or goes for points (bold)
    #[arg(long, value_name = "safe|bold", default_value = "safe", value_parser = parse_style)]
    style: PilotStyle,
    /// How many milliseconds the pilot takes to act on what it sees [default: 250]
    #[arg(long, value_name = "MS", allow_hyphen_values = true, value_parser = parse_reaction)]
    reaction: Option<Duration>,
    /// Write the run to this file, as a replay
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    record: Option<PathBuf>,
    /// Print a JSON object for each flight
    #[arg(long)]
    json: bool,
}

pub fn fly(options: &FlyOptions, store: &Store) -> Result<(), Failure> {
    if options.record.is_some() && options.seed.start() != options.seed.end() {
        return Err(Failure::usage("--record holds one run, so it needs one seed, not a range"));
    }
    if options.record.as_deref() == Some(Path::new("-")) {
        return Err(Failure::usage(
            "--record needs a file, since the result goes to standard output",
        ));
    }
    if options.record.is_some() && !store.writes() {
        return Err(Failure::usage(
            "--record writes a file, and --no-save forbids that: leave one out",
        ));
    }
    for seed in options.seed.clone() {
        let cave = Cave::new(options.generator, Seed::new(seed).map_err(Failure::new)?);
        let pilot = options.reaction.map_or_else(Autopilot::default, Autopilot::new);
        let (mut flight, mut replay) = (Flight::new(cave.clone()), Replay::new(cave));
        pilot.style(options.style).fly(&mut flight, options.distance, |input| replay.record(input));
        if let Some(path) = &options.record {
            #[allow(
                clippy::disallowed_methods,
                reason = "the path may be a pipe, which is not to be replaced"
            )]
            std::fs::write(path, replay.to_string())
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        print_summary(flight.summary(), options.json)?;
    }
    Ok(())
}

fn parse_reaction(text: &str) -> Result<Duration, String> {
    let longest = Autopilot::LONGEST_REACTION.as_millis() as u64;
    parse_number(text, "reaction time in milliseconds", 0..=longest).map(Duration::from_millis)
}
