//! The values that these commands and `parlour play cave` both take.

use std::{ops::RangeInclusive, path::Path};

use parlour_cave_sim::{PilotStyle, Replay, ReplayError};
use parlour_platform::cli::{Failure, input_name, read_input};

/// A number of metres within bounds.
pub fn parse_metres(text: &str, bounds: RangeInclusive<f64>) -> Result<f64, String> {
    let metres = text.trim().parse().ok().filter(|metres| bounds.contains(metres));
    metres.ok_or_else(|| {
        format!("give a number of metres from {} to {}", bounds.start(), bounds.end())
    })
}

/// `safe` or `bold`.
pub fn parse_style(text: &str) -> Result<PilotStyle, String> {
    match text.trim() {
        "safe" => Ok(PilotStyle::Safe),
        "bold" => Ok(PilotStyle::Bold),
        _ => Err("a style is safe or bold".into()),
    }
}

/// The replay in a file or a pipe, or on standard input for `-`.
pub fn read_replay(path: &Path) -> Result<Replay, Failure> {
    let refusal =
        |error: ReplayError| Failure::new(format!("cannot read {}: {error}", input_name(path)));
    Replay::read(&read_input(path, Replay::MOST_BYTES)?).map_err(refusal)
}
