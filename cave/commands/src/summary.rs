use std::io::{self, Write};

use parlour_cave_sim::FlightSummary;
use parlour_platform::cli::{Failure, print_json};

pub fn print_summary(summary: FlightSummary, json: bool) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    if json {
        return print_json(&mut out, &summary);
    }
    let FlightSummary { seed, distance, score, coins, ticks, crashed, .. } = summary;
    let end = if crashed { "crashed at" } else { "flew" };
    Ok(writeln!(
        out,
        "seed {seed}: {end} {distance:.1} m, score {score}, coins {coins}, ticks {ticks}"
    )?)
}
