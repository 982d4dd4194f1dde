use super::Cave;
use crate::{
    Seed,
    random::{Purpose, Random},
};

/// A way to place the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Lengths, slopes and directions are all drawn at random.
    Random,
    /// A sine wave.
    Sinusoidal,
    /// Level runs at two heights, joined by steep steps.
    SquareWave,
    /// Long climbs and dives across the whole height of the world.
    LongSlopes,
}

const STYLES: [Style; 4] = [Style::Random, Style::Sinusoidal, Style::SquareWave, Style::LongSlopes];

/// A length of cave in one [`Style`], calm at both ends.
///
/// Each four regions hold all four styles, and no style comes twice running.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Region {
    /// Its place in the cave, from 0.
    pub number: u64,
    /// How its path is placed.
    pub style: Style,
    /// Where it starts.
    pub start: f64,
    /// Where the next one starts.
    pub end: f64,
}

impl Region {
    pub(super) fn new(cave: &Cave, number: u64) -> Self {
        let round = number / 4;
        let mut order = shuffled_styles(cave.seed, round);
        // The swap leaves the last place alone, so the round before needs no such mending itself.
        if round > 0 && order[0] == shuffled_styles(cave.seed, round - 1)[3] {
            order.swap(0, 1);
        }
        let length = cave.values().cave.region_length;
        Self {
            number,
            style: order[(number % 4) as usize],
            start: number as f64 * length,
            end: (number + 1) as f64 * length,
        }
    }
}

fn shuffled_styles(seed: Seed, round: u64) -> [Style; 4] {
    let mut random = Random::new(seed, Purpose::RegionOrder, round);
    let mut order = STYLES;
    for place in (1..order.len()).rev() {
        order.swap(place, random.below(place + 1));
    }
    order
}
