use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::quote::quoted;

/// The number of a cave, from 0 to 2⁵³ − 1, so that JSON and spreadsheets hold it exactly.
///
/// ```
/// use parlour_cave_sim::Seed;
///
/// assert_eq!(" 42 ".parse(), Seed::new(42));
/// assert!("9007199254740992".parse::<Seed>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Seed(u64);

/// What was given is not the number of a cave.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a seed: seeds are whole numbers from 0 to {max}", max = Seed::MAX)]
pub struct SeedError(String);

impl Seed {
    /// The greatest seed.
    pub const MAX: Self = Self((1 << 53) - 1);

    /// The seed with this number, unless it is above [`Seed::MAX`].
    pub fn new(number: u64) -> Result<Self, SeedError> {
        if number <= Self::MAX.0 { Ok(Self(number)) } else { Err(SeedError(number.to_string())) }
    }

    /// The number.
    pub fn get(self) -> u64 {
        self.0
    }
}

impl From<u32> for Seed {
    fn from(number: u32) -> Self {
        Self(number.into())
    }
}

impl From<Seed> for u64 {
    fn from(seed: Seed) -> Self {
        seed.0
    }
}

impl TryFrom<u64> for Seed {
    type Error = SeedError;

    fn try_from(number: u64) -> Result<Self, SeedError> {
        Self::new(number)
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        text.trim().parse().map_err(|_| SeedError(quoted(text))).and_then(Self::new)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
