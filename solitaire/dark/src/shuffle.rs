//! Deal numbers and the shuffles that they stand for. Changing anything here changes every deal.

use std::fmt;

use crate::text::excerpt;

/// Names a deal: the same number gives the same cards on every platform and in every release.
///
/// ```
/// use parlour_dark::DealNumber;
///
/// assert_eq!("617".parse(), DealNumber::new(617));
/// assert!(DealNumber::new(0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DealNumber(u32);

/// A number or text that names no deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a deal number: they run from 1 to 2147483647")]
pub struct NotADealNumber(String);

impl DealNumber {
    /// Deal 1.
    pub const FIRST: DealNumber = DealNumber(1);
    /// Deal 2³¹ − 1.
    pub const LAST: DealNumber = DealNumber((1 << 31) - 1);

    /// The deal with this number.
    ///
    /// # Errors
    /// If the number is outside 1 to 2³¹ − 1.
    pub fn new(number: u64) -> Result<DealNumber, NotADealNumber> {
        let valid = u32::try_from(number).ok().filter(|n| (1..=Self::LAST.0).contains(n));
        valid.map(DealNumber).ok_or_else(|| NotADealNumber(number.to_string()))
    }

    /// The deal that a seed picks, such as a random number or a date. Near seeds pick far deals.
    pub fn from_seed(seed: u64) -> DealNumber {
        DealNumber(Random::new(seed).below(Self::LAST.0 as usize) as u32 + 1)
    }

    /// The number.
    pub const fn get(self) -> u32 {
        self.0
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
pub struct Random(u64);

impl Random {
    /// A generator that starts from a seed.
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    /// The generator for one of a deal's shuffles. Shuffle 0 orders the pack.
    pub(crate) fn for_shuffle(deal: DealNumber, shuffle: u32) -> Random {
        Random(u64::from(shuffle) << 32 | u64::from(deal.0))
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

/// Microsoft FreeCell's shuffle, which leaves the first card to be dealt last.
pub(crate) fn microsoft_shuffle<T>(items: &mut [T], deal: DealNumber) {
    let mut state = deal.0;
    for left in (1..=items.len()).rev() {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011) & 0x7fff_ffff;
        items.swap((state >> 16) as usize % left, left - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn generator_gives_the_published_splitmix64_values() {
        let mut random = Random::new(1_234_567);
        assert_eq!(random.bits(), 6_457_827_717_110_365_317);
        assert_eq!(random.bits(), 3_203_168_211_198_807_973);
    }
}
