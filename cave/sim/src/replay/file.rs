//! A replay as a RON file.

use std::{fmt, path::Path};

use parlour_platform::{
    files::{self, ReadError},
    store::ron_cause,
    text::{brief, decode},
};
use ron::{error::SpannedError, extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, ser};

use super::{
    error::ReplayError,
    recording::{Hold, Replay},
};
use crate::{
    cave::Cave,
    generator::Generator,
    quote::quoted,
    seed::Seed,
    thrust::Thrust,
    tuning::{Tuning, values::TuningValues},
};

/// The layout of the file.
const FORMAT: u32 = 1;

const LETTERS: [(char, Thrust); 3] =
    [('U', Thrust::LIFT), ('R', Thrust::BOOST), ('L', Thrust::BRAKE)];

/// What every format will start with.
#[derive(Deserialize)]
struct Versions {
    version: u32,
    #[serde(default)]
    generator: u32,
}

#[derive(Serialize, Deserialize)]
struct ReplayFile {
    version: u32,
    generator: Generator,
    seed: Seed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    flown_at: Option<i64>,
    /// Of generator 1 alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tuning: Option<TuningValues>,
    ticks: u32,
    inputs: String,
}

/// Optional fields are written bare, with no `Some`.
fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

impl Replay {
    /// The largest file that is read.
    pub const MOST_BYTES: u64 = 16 << 20;

    /// Reads the replay in the file at `path`, taking no more than the size limit.
    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        match files::read(path, Self::MOST_BYTES) {
            Ok(bytes) => Self::read(&bytes),
            Err(ReadError::TooLarge(_)) => Err(ReplayError::TooLarge),
            Err(error) => Err(ReplayError::Unreadable(error)),
        }
    }

    /// Reads a replay's file, in UTF-8 or UTF-16.
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() as u64 > Self::MOST_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let text = decode(bytes).text;
        let explain = |error| explain(&text, &error);
        // The versions are judged first, since a newer file may have another layout.
        let Versions { version, generator } = ron::from_str(&text).map_err(explain)?;
        let newest = Generator::NEWEST.into();
        for (name, found, known) in [("format", version, FORMAT), ("generator", generator, newest)]
        {
            if found > known {
                return Err(ReplayError::Newer(format!("{name} {found}; this one knows {known}")));
            }
        }
        if version == 0 || generator == 0 {
            return Err(ReplayError::Invalid("versions start at 1".to_owned()));
        }
        options().from_str::<ReplayFile>(&text).map_err(explain)?.into_replay()
    }
}

fn explain(text: &str, error: &SpannedError) -> ReplayError {
    let text = text.trim();
    let unclosed = text.starts_with('(') && text.matches('(').count() > text.matches(')').count();
    if error.code == ron::Error::ExceededRecursionLimit {
        ReplayError::TooDeep
    } else if text.is_empty() || unclosed {
        ReplayError::CutOff
    } else {
        ReplayError::Invalid(format!(
            "line {}: {}",
            error.span.start.line,
            brief(&ron_cause(&error.code))
        ))
    }
}

impl ReplayFile {
    fn of(replay: &Replay) -> Self {
        let (cave, holds) = (replay.cave(), replay.holds.iter().map(Hold::to_string));
        Self {
            version: FORMAT,
            generator: cave.generator(),
            seed: cave.seed(),
            flown_at: replay.flown_at,
            tuning: (cave.generator() == Generator::Classic).then(|| cave.values().clone()),
            ticks: replay.ticks(),
            inputs: holds.collect::<Vec<_>>().join(" "),
        }
    }

    fn into_replay(self) -> Result<Replay, ReplayError> {
        let invalid = |fault: &str| Err(ReplayError::Invalid(fault.to_owned()));
        let cave = match (self.generator, self.tuning.map(Tuning::checked)) {
            (Generator::Classic, Some(Ok(tuning))) => Cave::with_tuning(self.seed, tuning),
            (Generator::Classic, Some(Err(error))) => return invalid(&error.to_string()),
            (Generator::Classic, None) => return invalid("it lacks the tuning of generator 1"),
            (_, Some(_)) => return invalid("it has a tuning, which only generator 1 takes"),
            (generator, None) => Cave::new(generator, self.seed),
        };
        let holds =
            self.inputs.split_whitespace().map(Hold::parse).collect::<Result<Vec<_>, _>>()?;
        let ticks: u64 = holds.iter().map(|hold| u64::from(hold.ticks)).sum();
        if ticks.max(self.ticks.into()) > Replay::MOST_TICKS.into() {
            return Err(ReplayError::TooLarge);
        }
        if ticks != u64::from(self.ticks) {
            return invalid(&format!(
                "it claims {} ticks, but its inputs last {ticks}",
                self.ticks
            ));
        }
        let mut replay = Replay::new(cave);
        replay.flown_at = self.flown_at;
        holds.into_iter().for_each(|hold| replay.extend(hold));
        Ok(replay)
    }
}

impl Hold {
    fn parse(word: &str) -> Result<Self, ReplayError> {
        let (mut input, mut count) = (Thrust::NONE, word);
        for (letter, control) in LETTERS {
            if let Some(rest) = count.strip_prefix(letter) {
                (input, count) = (input | control, rest);
            }
        }
        match count.parse() {
            Ok(ticks @ 1..) => Ok(Self { input, ticks }),
            _ => Err(ReplayError::Invalid(format!(
                "{} is not an input such as \"U12\"",
                quoted(word)
            ))),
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
        let layout = PrettyConfig::new().depth_limit(3).new_line("\n");
        let text = options()
            .to_string_pretty(&ReplayFile::of(self), layout)
            .map_err(ser::Error::custom)?;
        writeln!(formatter, "{text}")
    }
}
