//! `parlour cave`: fly, replay and measure caves without a window.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, Subcommand, ValueHint};
use parlour_cave_sim::{Autopilot, Cave, Flight, Outcome, Replay, Seed, Survey};

use super::support::{Failure, input_name, parse_number, parse_range, print_json};

/// A flight this long still fits in a replay.
const LONGEST_FLIGHT: f64 = 1e6;
const LEAST_STEP: f64 = 1e-6;

#[derive(Subcommand)]
pub enum Command {
    /// Let the autopilot fly a cave, or a range of them
    Fly(Fly),
    /// Play a recorded run and print its result
    Replay {
        /// The replay, or - for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print the heights of a cave's ceiling and floor, as CSV
    Profile(Profile),
}

#[derive(Args)]
pub struct Fly {
    /// A cave's number, or the inclusive range A..B
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_range(text, "seed", 0..=Seed::MAX.get()))]
    seed: RangeInclusive<u64>,
    /// How far to fly, unless it crashes first
    #[arg(long, value_name = "METRES", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_metres(text, 0.0..=LONGEST_FLIGHT))]
    distance: f64,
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

#[derive(Args)]
pub struct Profile {
    /// The cave's number
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Seed,
    /// The first x, in metres
    #[arg(long, value_name = "X", allow_hyphen_values = true, value_parser = parse_x)]
    from: f64,
    /// The last x, which is included if a step lands on it
    #[arg(long, value_name = "X", allow_hyphen_values = true, value_parser = parse_x)]
    to: f64,
    /// The metres from one row to the next
    #[arg(long, value_name = "DX", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_metres(text, LEAST_STEP..=Cave::FARTHEST))]
    step: f64,
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Fly(options) => fly(&options),
        Command::Replay { file, json } => print_outcome(read_replay(&file)?.play().outcome(), json),
        Command::Profile(options) => profile(&options),
    }
}

fn fly(options: &Fly) -> Result<(), Failure> {
    if options.record.is_some() && options.seed.start() != options.seed.end() {
        return Err(Failure::usage("--record holds one run, so it needs one seed, not a range"));
    }
    if options.record.as_deref() == Some(Path::new("-")) {
        return Err(Failure::usage(
            "--record needs a file, since the result goes to standard output",
        ));
    }
    for seed in options.seed.clone() {
        let cave = Cave::new(Seed::new(seed).map_err(Failure::new)?);
        let mut pilot = options.reaction.map_or_else(Autopilot::default, Autopilot::new);
        let (mut flight, mut replay) = (Flight::new(cave.clone()), Replay::new(cave));
        while flight.is_flying() && flight.distance() < options.distance {
            let input = pilot.steer(&flight);
            replay.record(input);
            flight.step(input);
        }
        if let Some(path) = &options.record {
            std::fs::write(path, replay.to_string())
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        print_outcome(flight.outcome(), options.json)?;
    }
    Ok(())
}

fn read_replay(path: &Path) -> Result<Replay, Failure> {
    let replay = if path == "-" { Replay::read(io::stdin()) } else { Replay::open(path) };
    replay.map_err(|error| Failure::new(format!("cannot read {}: {error}", input_name(path))))
}

fn print_outcome(outcome: Outcome, json: bool) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    if json {
        return print_json(&mut out, &outcome);
    }
    let Outcome { seed, distance, score, coins, ticks, crashed, .. } = outcome;
    let end = if crashed { "crashed at" } else { "flew" };
    Ok(writeln!(
        out,
        "seed {seed}: {end} {distance:.1} m, score {score}, coins {coins}, ticks {ticks}"
    )?)
}

fn profile(&Profile { seed, from, to, step }: &Profile) -> Result<(), Failure> {
    if to < from {
        return Err(Failure::new(format!("--to {to} lies before --from {from}")));
    }
    let mut survey = Survey::new(Cave::new(seed));
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "x,top,bottom")?;
    for x in places(from, to, step) {
        let walls = survey.walls(x);
        writeln!(out, "{x},{},{}", walls.top, walls.bottom)?;
    }
    Ok(out.flush()?)
}

/// Steps from `from` up to `to` as decimals do: three steps of 0.1 land on 0.3.
fn places(from: f64, to: f64, step: f64) -> impl Iterator<Item = f64> {
    let decimals =
        |number: f64| number.to_string().split_once('.').map_or(0, |(_, part)| part.len());
    let decimals = decimals(from).max(decimals(step));
    let place = move |row: u64| {
        let x = from + row as f64 * step;
        // Adding zero turns -0 into 0.
        format!("{x:.decimals$}").parse().unwrap_or(x) + 0.0
    };
    (0..).map(place).take_while(move |&x| x <= to)
}

fn parse_metres(text: &str, bounds: RangeInclusive<f64>) -> Result<f64, String> {
    let metres = text.trim().parse().ok().filter(|metres| bounds.contains(metres));
    metres.ok_or_else(|| {
        format!("give a number of metres from {} to {}", bounds.start(), bounds.end())
    })
}

fn parse_x(text: &str) -> Result<f64, String> {
    parse_metres(text, -Cave::FARTHEST..=Cave::FARTHEST)
}

fn parse_reaction(text: &str) -> Result<Duration, String> {
    let longest = Autopilot::LONGEST_REACTION.as_millis() as u64;
    parse_number(text, "reaction time in milliseconds", 0..=longest).map(Duration::from_millis)
}
