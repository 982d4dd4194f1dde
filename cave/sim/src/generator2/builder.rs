//! Lays a region out from left to right.

use super::{
    carving::{Carving, CrossSection},
    strain::{aperture, gap},
};
use crate::{
    random::{Purpose, RandomStream},
    seed::Seed,
    terrain::{Region, RegionContents, Treasure, TreasureKind, Walls},
    vector::{Vector, lerp, smooth},
};

pub(super) const ROUGH: f64 = 2.0;
/// The rock is this smooth where a gap is measured from it.
pub(super) const SMOOTH: f64 = 0.6;

/// The cave is this much wider where the player may rest.
pub(super) const REST: f64 = 1.25;

/// The level stretch at the end of a region, and the mean slope of the way back to its height.
const CALM: f64 = 16.0;
const HOMEWARD_SLOPE: f64 = 0.22;

const COIN_SPACING: f64 = 3.0;
const LAKE_DEPTH: f64 = 5.0;

/// A region that is laid out as far as `at`. Regions meet at the height 0, so that none needs to
/// know its neighbours.
#[derive(Clone)]
pub(super) struct RegionBuilder {
    pub region: Region,
    /// The middle of the cave where the next piece starts.
    pub at: Vector,
    pub random: RandomStream,
    pub contents: RegionContents,
    /// The tips of spikes, and whether each hangs.
    pub tips: Vec<(Vector, bool)>,
    /// Where crystals grow, and whether from the ceiling.
    pub lights: Vec<(f64, bool)>,
    /// 1 if the last slope rose, and −1 if it fell.
    pub heading: f64,
    sections: Vec<CrossSection>,
}

impl RegionBuilder {
    pub fn new(seed: Seed, region: Region) -> Self {
        let mut random = RandomStream::new(seed, Purpose::Layout, region.number);
        let mut builder = Self {
            region,
            at: Vector::new(region.start, 0.0),
            heading: random.sign(),
            random,
            contents: RegionContents::default(),
            tips: Vec::new(),
            lights: Vec::new(),
            sections: Vec::new(),
        };
        builder.go(0.0, 0.0, REST);
        builder
    }

    pub fn aperture(&self) -> f64 {
        aperture(self.at.x)
    }

    pub fn gap(&self) -> f64 {
        gap(self.at.x)
    }

    /// Eases on by `length` and `rise`, to `width` times the usual aperture.
    pub fn go(&mut self, length: f64, rise: f64, width: f64) {
        self.go_to(length, rise, width * aperture(self.at.x + length), ROUGH);
    }

    pub fn go_to(&mut self, length: f64, rise: f64, aperture: f64, roughness: f64) {
        let middle = self.at.y + rise;
        let walls = Walls { top: middle + aperture / 2.0, bottom: middle - aperture / 2.0 };
        self.carve(length, walls, roughness);
        self.at.y = middle;
    }

    /// Eases on by `length` to these walls, and leaves the middle where it is.
    pub fn carve(&mut self, length: f64, mut walls: Walls, roughness: f64) {
        self.at.x += length;
        if let Some(level) = self.contents.water {
            walls.bottom = walls.bottom.min(level - LAKE_DEPTH);
        }
        self.sections.push(CrossSection { x: self.at.x, walls, roughness });
    }

    pub fn place(&mut self, kind: TreasureKind, position: Vector) {
        self.contents.treasures.push(Treasure::new(kind, position));
    }

    /// A line of coins that eases from one place to another, as the walls do.
    pub fn coins(&mut self, from: Vector, to: Vector) {
        let steps = ((to.x - from.x) / COIN_SPACING) as u32;
        for step in 0..steps {
            let share = (f64::from(step) + 0.5) / f64::from(steps);
            let position =
                Vector::new(lerp(from.x, to.x, share), lerp(from.y, to.y, smooth(share)));
            self.place(TreasureKind::Coin, position);
        }
    }

    /// Adds a piece if the way back to the border's height still fits after it, with `spare`
    /// metres left over.
    pub fn attempt(&mut self, spare: f64, piece: impl FnOnce(&mut Self)) -> bool {
        let mut longer = self.clone();
        piece(&mut longer);
        let needed = longer.at.y.abs() / HOMEWARD_SLOPE + 2.0 * CALM + spare;
        let fits = longer.at.x + needed <= self.region.end;
        if fits {
            *self = longer;
        } else {
            // Or the next attempt would draw the same piece.
            (self.random, self.heading) = (longer.random, longer.heading);
        }
        fits
    }

    /// Goes back to the border's height, and grows the rock.
    pub fn finish(mut self, seed: Seed) -> (Carving, RegionContents) {
        let water = self.contents.water.take();
        let from = self.at;
        self.go(self.region.end - CALM - from.x, -from.y, REST);
        if water.is_none() && self.at.x - from.x > 30.0 {
            self.coins(from, self.at);
        }
        self.at.x = self.region.end;
        self.go(0.0, 0.0, REST);

        let carving = Carving::new(seed, self.sections, &self.tips);
        let crystal = |&(x, hangs): &(f64, bool)| {
            let walls = carving.walls(x);
            Vector::new(x, if hangs { walls.top } else { walls.bottom })
        };
        let crystals = self.lights.iter().map(crystal).collect();
        self.contents.treasures.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
        (carving, RegionContents { crystals, water, ..self.contents })
    }
}
