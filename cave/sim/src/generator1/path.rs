//! The line along which a region is carved.

use std::f64::consts::FRAC_PI_2;

use super::style::PathStyle;
use crate::{
    random::{Purpose, RandomStream},
    seed::Seed,
    terrain::Region,
    tuning::values::{CaveTuning, StyleTuning},
    vector::{Vector, lerp},
};

/// Junctures joined by flat and slanted sections in turn. The first and last sections are the
/// calm ones, at the middle height, so that a region needs to know nothing of its neighbours.
#[derive(Clone, Debug)]
pub(super) struct CarvedPath {
    pub junctures: Vec<Vector>,
    rounding: f64,
}

impl CarvedPath {
    pub fn new(seed: Seed, tuning: &CaveTuning, region: Region, style: PathStyle) -> Self {
        let mut random = RandomStream::new(seed, Purpose::Path, region.number);
        let mut placer = Placer {
            cave: tuning,
            bounds: style.bounds(tuning),
            style,
            heading: random.sign(),
            swing: lerp(0.85, 1.0, random.share()),
            random,
        };
        let calm = if region.number == 0 { tuning.run_in } else { tuning.calm_length };
        let level = |x| Vector::new(x, tuning.middle());
        let mut junctures = vec![level(region.start)];
        let mut at = level(region.start + calm);
        let last_x = region.end - tuning.calm_length;

        // Wander to the end, then cut back to the last place with a lawful slant to the middle.
        let mut way_home = None;
        while at.x < last_x {
            junctures.push(at);
            if let Some(home) = placer.slant_home(at).filter(|home| home.x <= last_x) {
                way_home = Some((junctures.len(), home));
            }
            let Some(slant_end) = placer.slant(at) else { break };
            junctures.push(slant_end);
            at = placer.flat(slant_end);
        }
        junctures.truncate(way_home.map_or(1, |(count, _)| count));
        junctures.extend(way_home.map(|(_, home)| home));
        junctures.push(level(region.end));
        Self { junctures, rounding: placer.bounds.rounding }
    }

    pub fn height(&self, x: f64) -> f64 {
        let next = self.junctures.partition_point(|juncture| juncture.x <= x);
        let next = next.clamp(1, self.junctures.len() - 1);
        let (from, to) = (self.junctures[next - 1], self.junctures[next]);
        if from.y == to.y {
            return from.y;
        }
        lerp(from.y, to.y, risen((x - from.x) / (to.x - from.x), self.rounding))
    }
}

/// The share of its rise that a slant has made at `share` of its length. It is straight in the
/// middle, and bends as a sine does over `rounding` of its length at each end.
fn risen(share: f64, rounding: f64) -> f64 {
    if share > 0.5 {
        return 1.0 - risen(1.0 - share, rounding);
    }
    let bend = rounding / FRAC_PI_2;
    let rise = if share < rounding {
        bend * (1.0 - libm::cos(share / bend))
    } else {
        bend + share - rounding
    };
    rise / mean_slope_share(rounding)
}

/// A rounded slant's mean slope, as a share of its steepest.
fn mean_slope_share(rounding: f64) -> f64 {
    1.0 - 2.0 * rounding + 2.0 * rounding / FRAC_PI_2
}

/// Chooses each section in a style, within the bounds that hold where the section starts.
struct Placer<'a> {
    cave: &'a CaveTuning,
    bounds: &'a StyleTuning,
    style: PathStyle,
    random: RandomStream,
    /// 1 if the last slant rose, and −1 if it fell.
    heading: f64,
    /// How much of the greatest rise this region's waves use.
    swing: f64,
}

impl Placer<'_> {
    fn flat(&mut self, from: Vector) -> Vector {
        let length = self.bounds.flat.at(self.cave.difficulty(from.x), self.random.share());
        Vector::new(from.x + length, from.y)
    }

    fn slant(&mut self, from: Vector) -> Option<Vector> {
        let (least, greatest) = (self.rise(from, 0.0), self.rise(from, 1.0));
        self.heading =
            if self.style == PathStyle::Random { self.random.sign() } else { -self.heading };
        if self.room(from) < least {
            self.heading = -self.heading;
        }
        let wanted = match self.style {
            PathStyle::Random => lerp(least, greatest, self.random.share()),
            PathStyle::Sinusoidal | PathStyle::SquareWave => {
                let crest = self.cave.middle() + self.heading * self.swing * greatest / 2.0;
                (crest - from.y).abs()
            }
            PathStyle::LongSlopes => self.room(from) * lerp(0.7, 0.85, self.random.share()),
        };
        let rise = wanted.min(greatest).min(self.room(from)).max(least);
        (rise <= self.room(from)).then(|| self.slant_to(from, from.y + self.heading * rise))
    }

    fn slant_home(&mut self, from: Vector) -> Option<Vector> {
        let rise = (self.cave.middle() - from.y).abs();
        let lawful = (self.rise(from, 0.0)..=self.rise(from, 1.0)).contains(&rise);
        lawful.then(|| self.slant_to(from, self.cave.middle()))
    }

    /// A slant to the height `y`, which must be within a lawful rise.
    fn slant_to(&mut self, from: Vector, y: f64) -> Vector {
        let difficulty = self.cave.difficulty(from.x);
        let steepest_rise = (y - from.y).abs() / mean_slope_share(self.bounds.rounding);
        let length_at = |share| steepest_rise / self.bounds.slope.at(difficulty, share);
        let shortest = length_at(1.0).max(self.bounds.slant.at(difficulty, 0.0));
        let longest = length_at(0.0).min(self.bounds.slant.at(difficulty, 1.0));
        let share = match self.style {
            PathStyle::Sinusoidal | PathStyle::SquareWave => 0.0,
            PathStyle::Random | PathStyle::LongSlopes => self.random.share(),
        };
        Vector::new(from.x + lerp(shortest, longest, share), y)
    }

    /// The rise of a slant whose length and slope are both `share` of the way up their bounds.
    fn rise(&self, from: Vector, share: f64) -> f64 {
        let difficulty = self.cave.difficulty(from.x);
        self.bounds.slant.at(difficulty, share)
            * self.bounds.slope.at(difficulty, share)
            * mean_slope_share(self.bounds.rounding)
    }

    /// How far the path may go on its heading before it leaves the world.
    fn room(&self, from: Vector) -> f64 {
        if self.heading > 0.0 { self.cave.highest - from.y } else { from.y - self.cave.lowest }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        generator1::order::region,
        tuning::{Tuning, values::Bounds},
    };

    fn paths() -> impl Iterator<Item = (PathStyle, Region, CarvedPath)> {
        let tuning = Tuning::default().0.cave;
        (0..200_u32).flat_map(|seed| (0..16).map(move |number| (seed.into(), number))).map(
            move |(seed, number)| {
                let (region, style) = region(seed, &tuning, number);
                (style, region, CarvedPath::new(seed, &tuning, region, style))
            },
        )
    }

    #[test]
    fn flats_and_slants_alternate_within_the_bounds_of_their_x() {
        let tuning = &Tuning::default().0.cave;
        for (style, region, path) in paths() {
            let style = style.bounds(tuning);
            let last = path.junctures.len() - 2;
            for (index, section) in path.junctures.windows(2).enumerate() {
                let (from, to) = (section[0], section[1]);
                let difficulty = tuning.difficulty(from.x);
                let holds = |bounds: Bounds, value: f64| {
                    value > bounds.least.at(difficulty) - 1e-3
                        && value < bounds.greatest.at(difficulty) + 1e-3
                };
                let length = to.x - from.x;
                assert!((tuning.lowest - 1e-9..=tuning.highest + 1e-9).contains(&to.y));
                assert_eq!(from.y == to.y, index % 2 == 0, "{region:?}");
                if index == 0 || index == last {
                    assert!(length >= tuning.calm_length && from.y == tuning.middle());
                } else if index % 2 == 0 {
                    assert!(holds(style.flat, length), "{region:?}");
                } else {
                    let middle = from.x + length / 2.0;
                    let slope = (path.height(middle + 1e-4) - path.height(middle)).abs() / 1e-4;
                    assert!(holds(style.slant, length) && holds(style.slope, slope), "{region:?}");
                }
            }
        }
    }

    #[test]
    fn no_region_is_left_without_its_hard_part() {
        for (_, region, path) in paths() {
            assert!(path.junctures.len() >= 6, "{region:?}: {path:?}");
        }
    }

    #[test]
    fn a_fully_rounded_slant_is_half_a_cosine() {
        for step in 0..=20 {
            let share = f64::from(step) / 20.0;
            let cosine = (1.0 - (share * std::f64::consts::PI).cos()) / 2.0;
            assert!((risen(share, 0.5) - cosine).abs() < 1e-12);
        }
    }
}
