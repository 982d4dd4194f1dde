//! What every command shares: failures, reading files, numbers and JSON lines.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use serde::Serialize;

/// Why a command stopped, and so its exit code.
#[derive(Debug, PartialEq)]
pub enum Failure {
    /// Bad input, an illegal move or a failed check: exit 1.
    Input(String),
    /// Bad usage: exit 2.
    Usage(String),
    /// Whoever read the output has had enough: exit 0, quietly.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Input(message.to_string())
    }

    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }
}

impl From<Failure> for parlour_host::platform::cli::Failure {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Input(message) => Self::Input(message),
            Failure::Usage(message) => Self::Usage(message),
            Failure::ClosedPipe => Self::ClosedPipe,
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Input(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::new(error) }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        io::Error::from(error).into()
    }
}

impl From<csv::Error> for Failure {
    fn from(error: csv::Error) -> Self {
        match error.kind() {
            csv::ErrorKind::Io(cause) if cause.kind() == ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(error),
        }
    }
}

/// How messages name a file that is read.
pub fn input_name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// A whole number within bounds. `what` names it in the error, as in "deal number".
pub fn parse_number(text: &str, what: &str, bounds: RangeInclusive<u64>) -> Result<u64, String> {
    text.trim().parse().ok().filter(|number| bounds.contains(number)).ok_or_else(|| {
        format!("a {what} is a whole number from {} to {}", bounds.start(), bounds.end())
    })
}

/// One number, or the inclusive range `A..B`.
pub fn parse_range(
    text: &str,
    what: &str,
    bounds: RangeInclusive<u64>,
) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let range = parse_number(first, what, bounds.clone())?..=parse_number(last, what, bounds)?;
    if range.is_empty() { Err("the range ends before it starts".into()) } else { Ok(range) }
}

/// Prints one JSON object on a line of its own.
pub fn print_json(out: &mut impl Write, value: &impl Serialize) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", serde_json::to_string(value)?)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_inclusive_and_bounded() {
        let parse = |text| parse_range(text, "deal number", 1..=100);
        assert_eq!(parse("7"), Ok(7..=7));
        assert_eq!(parse("1..100"), Ok(1..=100));
        assert_eq!(parse("9..3"), Err("the range ends before it starts".into()));
        for bad in ["0", "101", "-1", "1..", "..5", "1..101", "1.5", "", "99999999999999999999"] {
            assert_eq!(parse(bad), Err("a deal number is a whole number from 1 to 100".into()));
        }
    }
}
