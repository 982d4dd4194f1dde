//! A replay as a RON file.

use std::{
    fmt, fs,
    io::{self, Read},
    path::Path,
};

use serde::{Deserialize, Serialize, ser};

use super::{Hold, Replay};
use crate::{Cave, Input, Seed, Tuning, tuning::Values};

/// The layout of the file.
const FORMAT: u32 = 1;

/// The code that turns a seed, a tuning and inputs into a run. A change to any result needs a new
/// number, and the old code kept for old files.
const GENERATOR: u32 = 1;

const MOST_MEBIBYTES: u64 = 16;

const LETTERS: [(char, Input); 3] = [('U', Input::LIFT), ('R', Input::BOOST), ('L', Input::BRAKE)];

/// Why a replay cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file or the run is longer than any that Parlour writes.
    #[error("the replay is too large: the limits are {MOST_MEBIBYTES} MiB and 12 hours of flight")]
    TooLarge,
    /// The file stops before its end.
    #[error("the replay is empty or cut off: get the whole file again")]
    CutOff,
    /// A later release wrote it.
    #[error("the replay comes from a newer Parlour ({0}): update to play it")]
    Newer(String),
    /// The file is something else, or was damaged.
    #[error("not a valid cave replay: {0}")]
    Invalid(String),
}

/// What every format will start with.
#[derive(Deserialize)]
struct Versions {
    version: u32,
    #[serde(default)]
    generator: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    generator: u32,
    seed: Seed,
    tuning: Values,
    ticks: u32,
    inputs: String,
}

impl Replay {
    /// Reads the replay in the file at `path`.
    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        Self::read(fs::File::open(path)?)
    }

    /// Reads a replay's file, in UTF-8 or UTF-16, taking no more than the size limit.
    pub fn read(reader: impl Read) -> Result<Self, ReplayError> {
        let most_bytes = MOST_MEBIBYTES << 20;
        let mut bytes = Vec::new();
        if reader.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes {
            return Err(ReplayError::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let explain = |error: ron::error::SpannedError| {
            if is_cut_off(&text) {
                ReplayError::CutOff
            } else {
                ReplayError::Invalid(error.to_string())
            }
        };
        // The versions are judged first, since a newer file may have another layout.
        let Versions { version, generator } = ron::from_str(&text).map_err(explain)?;
        refuse_newer(version, generator)?;
        ron::from_str::<File>(&text).map_err(explain)?.into_replay()
    }
}

fn is_cut_off(text: &str) -> bool {
    let text = text.trim();
    text.is_empty()
        || text.starts_with('(') && text.matches('(').count() > text.matches(')').count()
}

fn refuse_newer(version: u32, generator: u32) -> Result<(), ReplayError> {
    for (name, found, known) in [("format", version, FORMAT), ("generator", generator, GENERATOR)] {
        if found > known {
            return Err(ReplayError::Newer(format!("{name} {found}; this one knows {known}")));
        }
    }
    Ok(())
}

impl File {
    fn of(replay: &Replay) -> Self {
        let holds: Vec<_> = replay.holds.iter().map(Hold::to_string).collect();
        Self {
            version: FORMAT,
            generator: GENERATOR,
            seed: replay.cave.seed(),
            tuning: replay.cave.values().clone(),
            ticks: replay.ticks,
            inputs: holds.join(" "),
        }
    }

    fn into_replay(self) -> Result<Replay, ReplayError> {
        if self.version == 0 || self.generator == 0 {
            return Err(ReplayError::Invalid("versions start at 1".to_owned()));
        }
        let tuning = Tuning::checked(self.tuning)
            .map_err(|error| ReplayError::Invalid(error.to_string()))?;
        let holds =
            self.inputs.split_whitespace().map(Hold::parse).collect::<Result<Vec<_>, _>>()?;
        let ticks: u64 = holds.iter().map(|hold| u64::from(hold.ticks)).sum();
        if ticks.max(self.ticks.into()) > Replay::MOST_TICKS.into() {
            return Err(ReplayError::TooLarge);
        }
        if ticks != u64::from(self.ticks) {
            let fault = format!("it claims {} ticks, but its inputs last {ticks}", self.ticks);
            return Err(ReplayError::Invalid(fault));
        }
        Ok(Replay { cave: Cave::with_tuning(self.seed, tuning), holds, ticks: self.ticks })
    }
}

impl Hold {
    fn parse(word: &str) -> Result<Self, ReplayError> {
        let (mut input, mut count) = (Input::NONE, word);
        for (letter, control) in LETTERS {
            if let Some(rest) = count.strip_prefix(letter) {
                (input, count) = (input | control, rest);
            }
        }
        match count.parse() {
            Ok(ticks @ 1..) => Ok(Self { input, ticks }),
            _ => {
                let start: String = word.chars().take(20).collect();
                Err(ReplayError::Invalid(format!("{start:?} is not an input such as \"U12\"")))
            }
        }
    }
}

impl fmt::Display for Hold {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (letter, _) in LETTERS.iter().filter(|(_, control)| self.input.holds(*control)) {
            letter.fmt(formatter)?;
        }
        self.ticks.fmt(formatter)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
        let text =
            ron::ser::to_string_pretty(&File::of(self), layout).map_err(ser::Error::custom)?;
        writeln!(formatter, "{text}")
    }
}
