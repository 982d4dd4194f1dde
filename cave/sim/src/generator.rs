use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::quote::quoted;

/// The code that turns a seed into a cave. One that has been released never changes.
///
/// ```
/// use parlour_cave_sim::Generator;
///
/// assert_eq!("1".parse(), Ok(Generator::Classic));
/// assert!("3".parse::<Generator>().unwrap_err().to_string().contains("newer Parlour"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Generator {
    /// Generator 1: walls and coins, in four kinds of region.
    Classic = 1,
    /// Generator 2: nine kinds of region, forks, rings and things that move.
    Second = 2,
}

/// What was given is not the number of a generator.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no cave generator {0}: this Parlour has 1 and 2, and a higher one needs a newer Parlour"
)]
pub struct GeneratorError(String);

impl Generator {
    /// The one that new caves use.
    pub const NEWEST: Self = Self::Second;
}

impl From<Generator> for u32 {
    fn from(generator: Generator) -> Self {
        generator as Self
    }
}

impl TryFrom<u32> for Generator {
    type Error = GeneratorError;

    fn try_from(number: u32) -> Result<Self, GeneratorError> {
        match number {
            1 => Ok(Self::Classic),
            2 => Ok(Self::Second),
            _ => Err(GeneratorError(number.to_string())),
        }
    }
}

impl FromStr for Generator {
    type Err = GeneratorError;

    fn from_str(text: &str) -> Result<Self, GeneratorError> {
        let number: u32 = text.trim().parse().map_err(|_| GeneratorError(quoted(text)))?;
        number.try_into()
    }
}

impl fmt::Display for Generator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        u32::from(*self).fmt(formatter)
    }
}
