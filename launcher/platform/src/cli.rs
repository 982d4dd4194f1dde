//! What every command of the command line shares: failures, reading files, numbers and JSON lines.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::OnceLock;

use serde::Serialize;

use crate::store::Store;
use crate::text::printable;

static PROGRAM: OnceLock<String> = OnceLock::new();

/// A game's own commands, as in `parlour cave fly`. They need no window.
pub trait Commands: clap::Subcommand {
    /// One line for `--help`.
    const ABOUT: &'static str;

    /// Does what the command says. Whatever it tells the store's notices is printed afterwards.
    fn run(self, store: &Store) -> Result<(), Failure>;
}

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
    /// Bad input.
    pub fn new(message: impl Display) -> Self {
        Self::Input(message.to_string())
    }

    /// Bad usage.
    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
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

/// Tells the user of a fault, on standard error.
pub fn complain(message: &str) {
    let program = PROGRAM.get().map_or("parlour", String::as_str);
    // With standard error closed too, there is nobody left to tell.
    writeln!(io::stderr(), "{program}: {}", printable(message)).ok();
}

/// Has every complaint start with another name than `parlour`. Only the first call counts.
pub fn name_program(name: &str) {
    PROGRAM.get_or_init(|| name.into());
}

/// How messages name a file that is read.
pub fn input_name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// Reads a file, or standard input for `-`, and refuses one past the limit without reading it all.
pub fn read_input(path: &Path, limit_bytes: u64) -> Result<Vec<u8>, Failure> {
    let name = input_name(path);
    let mut bytes = Vec::new();
    let most = limit_bytes.saturating_add(1);
    let read = if path == "-" {
        io::stdin().take(most).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
    };
    match read {
        Err(error) => Err(Failure::new(format!("cannot read {name}: {error}"))),
        Ok(length) if length as u64 > limit_bytes => {
            Err(Failure::new(format!("{name} is larger than the limit of {limit_bytes} bytes")))
        }
        Ok(_) => Ok(bytes),
    }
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

    #[test]
    fn files_are_read_up_to_the_limit_and_no_further() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("moves.txt");
        std::fs::write(&path, "t1-f1").unwrap();
        assert_eq!(read_input(&path, 5), Ok(b"t1-f1".into()));
        let refusal = format!("{} is larger than the limit of 4 bytes", path.display());
        assert_eq!(read_input(&path, 4), Err(Failure::new(refusal)));
    }
}
