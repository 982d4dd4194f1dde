//! `parlour cave profile`.

use std::io::{self, BufWriter, Write};

use clap::Args;
use parlour_cave_sim::{Cave, Generator, Seed, Survey};
use parlour_platform::cli::Failure;

use crate::values::parse_metres;

const LEAST_STEP: f64 = 1e-6;

/// The options of `parlour cave profile`.
#[derive(Args)]
pub struct ProfileOptions {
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
    /// The cave generator: 1 for Classic, or 2
    #[arg(long, value_name = "G", allow_hyphen_values = true, default_value = "1")]
    generator: Generator,
}

pub fn profile(
    &ProfileOptions { seed, from, to, step, generator }: &ProfileOptions,
) -> Result<(), Failure> {
    if to < from {
        return Err(Failure::new(format!("--to {to} lies before --from {from}")));
    }
    let mut survey = Survey::new(Cave::new(generator, seed));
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

fn parse_x(text: &str) -> Result<f64, String> {
    parse_metres(text, -Cave::FARTHEST..=Cave::FARTHEST)
}
