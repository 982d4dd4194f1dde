//! All that one region is made from, and the carving of its walls.

use super::{order::region, path::CarvedPath, style::PathStyle};
use crate::{
    random::{Noise, Purpose, RandomStream},
    seed::Seed,
    terrain::{Region, RegionContents, Treasure, TreasureKind, Walls, post_before, post_x},
    tuning::values::{CaveTuning, TuningValues},
    vector::{Vector, lerp, smooth},
};

/// A stalagmite or a stalactite.
#[derive(Clone, Copy, Debug)]
struct ClassicSpike {
    x: f64,
    height: f64,
    hangs: bool,
}

/// A region's path and spikes, which follow from the seed and the region's number alone.
#[derive(Clone, Debug)]
pub(crate) struct ClassicCarving {
    region: Region,
    style: PathStyle,
    path: CarvedPath,
    spikes: Vec<ClassicSpike>,
    ceiling: Noise,
    floor: Noise,
}

impl ClassicCarving {
    pub fn new(seed: Seed, values: &TuningValues, number: u64) -> (Self, RegionContents) {
        let (region, style) = region(seed, &values.cave, number);
        let mut carving = Self {
            region,
            style,
            path: CarvedPath::new(seed, &values.cave, region, style),
            spikes: Vec::new(),
            ceiling: Noise::new(seed, Purpose::Ceiling, 0),
            floor: Noise::new(seed, Purpose::Floor, 0),
        };
        let treasures = carving.furnish(seed, values);
        (carving, RegionContents { treasures, ..RegionContents::default() })
    }

    /// Gives each section a spike, a line of coins or neither. Both stand in mid-section, away
    /// from the corners, where the pilot is busy enough.
    fn furnish(&mut self, seed: Seed, values: &TuningValues) -> Vec<Treasure> {
        let (tuning, mut coins) = (&values.cave, Vec::new());
        let mut random = RandomStream::new(seed, Purpose::Features, self.region.number);
        let sections = self.path.junctures.len() - 1;
        for index in 0..sections {
            let (from, to) = (self.path.junctures[index].x, self.path.junctures[index + 1].x);
            let (middle, length) = ((from + to) / 2.0, to - from);
            let difficulty = tuning.difficulty(middle);
            let calm = index == 0 || index == sections - 1;
            if !calm
                && length >= tuning.spikes.least_section
                && random.chance(tuning.spikes.chance.at(difficulty))
            {
                let slope = (self.path.height(middle + 0.5) - self.path.height(middle - 0.5)).abs();
                let share = tuning.spikes.height.at(difficulty)
                    * (1.0 - tuning.spikes.shrink_on_slopes * slope).max(0.0);
                self.spikes.push(ClassicSpike {
                    // On a post, so that the tip is sharp.
                    x: post_x(post_before(middle)),
                    height: share * tuning.aperture.at(difficulty),
                    hangs: random.chance(0.5),
                });
            } else if random.chance(values.coins.chance) {
                coins.extend(self.coins(values, middle, length, &mut random));
            }
        }
        coins
    }

    /// A line of coins parallel to the path, over no more than the middle half of a section.
    fn coins(
        &self,
        values: &TuningValues,
        middle: f64,
        section_length: f64,
        random: &mut RandomStream,
    ) -> Vec<Treasure> {
        let tuning = &values.coins;
        let count =
            (1 + (section_length / 2.0 / tuning.spacing) as u32).min(tuning.greatest_in_line);
        if count < tuning.least_in_line {
            return Vec::new();
        }
        let stray = random.sign() * random.share() * tuning.stray;
        let coin = |place| {
            let x = middle + (f64::from(place) - f64::from(count - 1) / 2.0) * tuning.spacing;
            let bore = within_world(&values.cave, self.bore(&values.cave, x));
            let position = Vector::new(x, bore.middle() + stray * bore.aperture());
            Treasure::new(TreasureKind::Coin, position)
        };
        (0..count).map(coin).collect()
    }

    pub fn walls(&self, tuning: &CaveTuning, x: f64) -> Walls {
        let mut bore = self.bore(tuning, x);
        let (mut hanging, mut standing) = (0.0, 0.0);
        for spike in &self.spikes {
            let away = (x - spike.x).abs();
            let nearness = (1.0 - away / tuning.spikes.half_width).max(0.0);
            let point = spike.height * nearness * lerp(0.35, 1.0, nearness);
            let hollow = spike.height
                * tuning.spikes.hollow
                * smooth(1.0 - away / tuning.spikes.hollow_half_width);
            if spike.hangs {
                hanging += point;
                bore.bottom -= hollow;
            } else {
                standing += point;
                bore.top += hollow;
            }
        }
        let bore = within_world(tuning, bore);
        // Rock only ever grows inwards, so that the walls stay within the world.
        let roughness = tuning.roughness.at(tuning.difficulty(x));
        let rock =
            |noise: Noise| roughness * (1.0 + noise.pink(x / tuning.roughness_wavelength)) / 2.0;
        Walls {
            top: bore.top - rock(self.ceiling) - hanging,
            bottom: bore.bottom + rock(self.floor) + standing,
        }
    }

    /// The smooth aperture along the path.
    fn bore(&self, tuning: &CaveTuning, x: f64) -> Walls {
        let from_border = (x - self.region.start).min(self.region.end - x);
        let scale = lerp(
            1.0 + tuning.calm_widening,
            self.style.bounds(tuning).aperture,
            smooth(from_border / tuning.calm_length - 0.5),
        );
        let half = scale * tuning.aperture.at(tuning.difficulty(x)) / 2.0;
        let [behind, here, ahead] =
            [-tuning.carving_reach, 0.0, tuning.carving_reach].map(|by| self.path.height(x + by));
        Walls {
            top: behind.max(here).max(ahead) + half,
            bottom: behind.min(here).min(ahead) - half,
        }
    }
}

/// Takes off what overhangs the highest or lowest y. The other wall follows, keeping the aperture.
fn within_world(tuning: &CaveTuning, walls: Walls) -> Walls {
    let shift = (tuning.lowest - walls.bottom).max(0.0) - (walls.top - tuning.highest).max(0.0);
    Walls { top: walls.top + shift, bottom: walls.bottom + shift }
}
