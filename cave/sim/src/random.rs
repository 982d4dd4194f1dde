//! The project's own randomness, so that a seed means the same cave in every release.

use noise::{Vector2, core::perlin::perlin_2d, permutationtable::NoiseHasher};

use crate::{
    seed::Seed,
    vector::{lerp, smooth},
};

/// What a stream of numbers is for. The values are part of the generator: never renumber them.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    RegionOrder = 1,
    Path = 2,
    Features = 3,
    Ceiling = 4,
    Floor = 5,
    Misjudgement = 6,
    Layout = 7,
    Gusts = 8,
}

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// The finaliser of SplitMix64.
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A SplitMix64 stream.
#[derive(Clone)]
pub(crate) struct RandomStream(u64);

impl RandomStream {
    pub fn new(seed: Seed, purpose: Purpose, number: u64) -> Self {
        Self(mix(mix(seed.get() ^ ((purpose as u64) << 56)).wrapping_add(number)))
    }

    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        mix(self.0)
    }

    /// From 0 up to, but never, 1.
    pub fn share(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.share() < probability
    }

    pub fn sign(&mut self) -> f64 {
        if self.chance(0.5) { 1.0 } else { -1.0 }
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.share() * count as f64) as usize
    }

    pub fn between(&mut self, least: f64, greatest: f64) -> f64 {
        lerp(least, greatest, self.share())
    }

    pub fn shuffled<T, const N: usize>(&mut self, mut items: [T; N]) -> [T; N] {
        for place in (1..N).rev() {
            items.swap(place, self.below(place + 1));
        }
        items
    }
}

/// Perlin noise along a line. It hashes the lattice itself, because the `noise` crate's table
/// takes only 32 bits of seed and repeats every 256 units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noise(u64);

impl NoiseHasher for Noise {
    fn hash(&self, corner: &[isize]) -> usize {
        let key =
            corner.iter().fold(self.0, |key, &part| (key ^ part as u64).wrapping_mul(GOLDEN_GAMMA));
        (mix(key) >> 56) as usize
    }
}

impl Noise {
    pub fn new(seed: Seed, purpose: Purpose, number: u64) -> Self {
        Self(RandomStream::new(seed, purpose, number).bits())
    }

    /// From −1 to 1, with about one swing to the unit.
    pub fn at(self, x: f64) -> f64 {
        // A slanted line misses the lattice points, where Perlin noise is always zero.
        perlin_2d(Vector2::new(x, 0.37 + x * 0.381_966), &self)
    }

    /// From −1 to 1, with each octave half as high as the one before.
    pub fn pink(self, x: f64) -> f64 {
        const OCTAVES: u64 = 4;
        let (mut sum, mut frequency) = (0.0, 1.0);
        for octave in 0..OCTAVES {
            sum += Self(self.0.wrapping_add(octave << 48)).at(x * frequency) / frequency;
            frequency *= 2.0;
        }
        // The octaves seldom peak together, so cutting the rare excess keeps the rest tall.
        sum.clamp(-1.0, 1.0)
    }

    /// From −1 to 1: four octaves of value noise, at a fraction of the cost of [`Noise::pink`].
    pub fn bumps(self, x: f64) -> f64 {
        const OCTAVES: [(f64, f64); 4] = [(1.0, 0.46), (2.3, 0.29), (4.7, 0.16), (9.1, 0.09)];
        let octave = |(salt, (frequency, height)): (u64, (f64, f64))| {
            height * Self(self.0 ^ salt).swell(x * frequency)
        };
        (0_u64..).zip(OCTAVES).map(octave).sum()
    }

    /// From −1 to 1: it eases from a random height at each whole number to the next.
    pub fn swell(self, x: f64) -> f64 {
        let cell = libm::floor(x);
        let corner = |step: i64| {
            let key = ((cell as i64 + step) as u64).wrapping_mul(GOLDEN_GAMMA);
            f64::from((mix(self.0 ^ key) >> 32) as i32) / -f64::from(i32::MIN)
        };
        lerp(corner(0), corner(1), smooth(x - cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_splitmix64() {
        let mut random = RandomStream(0);
        assert_eq!([random.bits(), random.bits()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }
}
