//! The seeded generator and noise. Recorded runs depend on both, so they never change.

use noise::Vector2;
use noise::core::perlin::perlin_2d;
use noise::permutationtable::NoiseHasher;

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
/// Noise repeats after this, which keeps its lattice within a browser's `isize`.
const NOISE_PERIOD: f64 = (1 << 30) as f64;

/// SplitMix64.
#[derive(Clone, Copy, Default)]
pub(crate) struct SeededNumbers(pub u64);

impl SeededNumbers {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    /// From 0 up to, but never, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// From `least` to `most`, both included.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        let count = u128::from(most.abs_diff(least)) + 1;
        least.wrapping_add(((u128::from(self.bits()) * count) >> 64) as i64)
    }

    pub fn one_in(&mut self, count: i64) -> bool {
        self.between(1, count) == 1
    }
}

struct Lattice(u64);

impl NoiseHasher for Lattice {
    fn hash(&self, corner: &[isize]) -> usize {
        let fold = |key: u64, &part: &isize| SeededNumbers(key ^ part as u64).bits();
        (corner.iter().fold(self.0, fold) >> 56) as usize
    }
}

/// Perlin noise, from −1 to 1.
pub(crate) fn noise(seed: u64, x: f64, y: f64) -> f64 {
    // Turned and shifted, since Perlin noise is zero at whole numbers, which is where authors look.
    let (across, along) = (0.8 * x - 0.6 * y + 0.31, 0.6 * x + 0.8 * y + 0.73);
    let wrap = |place: f64| if place.is_finite() { place % NOISE_PERIOD } else { 0.0 };
    perlin_2d(Vector2::new(wrap(across), wrap(along)), &Lattice(seed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_gives_the_published_values_of_splitmix64() {
        let mut numbers = SeededNumbers(0);
        assert_eq!(
            [numbers.bits(), numbers.bits()],
            [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]
        );
    }

    #[test]
    fn a_range_may_be_one_number_or_all_of_them() {
        assert_eq!(SeededNumbers(0).between(7, 7), 7);
        let first = 0xe220_a839_7b1d_cdaf_u64 as i64;
        assert_eq!(SeededNumbers(0).between(i64::MIN, i64::MAX), first.wrapping_add(i64::MIN));
    }
}
