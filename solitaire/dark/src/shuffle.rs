//! Deal numbers and the shuffles that they stand for. Changing anything here changes every deal.

use std::fmt;

use parlour_sandbox::excerpt;
use serde::{Deserialize, Serialize};

/// Names a deal: the same number gives the same cards on every platform and in every release.
///
/// ```
/// use parlour_dark::DealNumber;
///
/// assert_eq!("617".parse(), DealNumber::new(617));
/// assert!(DealNumber::new(0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct DealNumber(u64);

/// A number or text that names no deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a deal number: they run from 1 to 2147483647, or to 8589934591 in FreeCell")]
pub struct NotADealNumber(String);

impl DealNumber {
    /// Deal 1.
    pub const FIRST: DealNumber = DealNumber(1);
    /// Deal 2³¹ − 1, the highest that every game has.
    pub const LAST_OF_EVERY_GAME: DealNumber = DealNumber((1 << 31) - 1);
    /// Deal 2³³ − 1, the highest of the games with Microsoft's shuffle.
    pub const LAST: DealNumber = DealNumber((1 << 33) - 1);

    /// The deal with this number.
    ///
    /// # Errors
    /// If the number is outside 1 to 2³³ − 1.
    pub fn new(number: u64) -> Result<DealNumber, NotADealNumber> {
        let valid = Some(number).filter(|n| (1..=Self::LAST.0).contains(n));
        valid.map(DealNumber).ok_or_else(|| NotADealNumber(number.to_string()))
    }

    /// The deal that a seed picks, such as a random number or a date. Near seeds pick far deals,
    /// and every game has them.
    pub fn from_seed(seed: u64) -> DealNumber {
        DealNumber(SplitMix::new(seed).below(Self::LAST_OF_EVERY_GAME.0 as usize) as u64 + 1)
    }

    /// The number.
    pub const fn get(self) -> u64 {
        self.0
    }
}

impl TryFrom<u64> for DealNumber {
    type Error = NotADealNumber;

    fn try_from(number: u64) -> Result<DealNumber, NotADealNumber> {
        DealNumber::new(number)
    }
}

impl From<DealNumber> for u64 {
    fn from(deal: DealNumber) -> u64 {
        deal.0
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for DealNumber {
    type Err = NotADealNumber;

    fn from_str(text: &str) -> Result<DealNumber, NotADealNumber> {
        let number = text.trim().parse().map_err(|_| NotADealNumber(excerpt(text)))?;
        DealNumber::new(number)
    }
}

/// The SplitMix64 generator.
#[derive(Clone, Debug)]
pub struct SplitMix(u64);

impl SplitMix {
    /// A generator that starts from a seed.
    pub fn new(seed: u64) -> SplitMix {
        SplitMix(seed)
    }

    /// The generator for one of a deal's shuffles. Shuffle 0 orders the pack.
    pub(crate) fn for_shuffle(deal: DealNumber, shuffle: u32) -> SplitMix {
        SplitMix((u64::from(shuffle) << 32) ^ deal.0)
    }

    /// The next 64 bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number below the bound.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// Fisher and Yates's shuffle.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Microsoft FreeCell's shuffle, which leaves the first card to be dealt last. From 2³¹ on, the
/// numbers and the draws are FreeCell Pro's.
pub(crate) fn microsoft_shuffle<T>(items: &mut [T], deal: DealNumber) {
    let mut state = deal.0 as u32;
    for left in (1..=items.len()).rev() {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let draw = match deal.0 >> 31 {
            0 => state >> 16 & 0x7fff,
            1 => state >> 16 | 0x8000,
            _ => (state >> 16) + 1,
        };
        items.swap(draw as usize % left, left - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::SplitMix;

    #[test]
    fn generator_gives_the_published_splitmix64_values() {
        let mut random = SplitMix::new(1_234_567);
        assert_eq!(random.bits(), 6_457_827_717_110_365_317);
        assert_eq!(random.bits(), 3_203_168_211_198_807_973);
    }
}
