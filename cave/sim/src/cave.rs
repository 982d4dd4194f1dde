//! An endless cave, of either generator.

use std::sync::Arc;

use crate::{
    generator::Generator,
    generator1::{self, ClassicCarving},
    generator2::{self, Carving},
    seed::Seed,
    terrain::{self, Region, RegionContents, Walls, between_posts, post_x},
    tuning::{Tuning, values::TuningValues},
};

/// An endless cave: a pure function of its generator and seed. Clones are cheap.
///
/// The outer walls run straight from one *post* to the next, [`Cave::POST_SPACING`] apart. Collision
/// and drawing both read the posts, so what is drawn is exactly what kills.
///
/// ```
/// use parlour_cave_sim::{Cave, Generator};
///
/// let cave = Cave::new(Generator::NEWEST, 7.into());
/// let far = cave.walls(1e9);
/// assert!(far.top > far.bottom);
/// assert_ne!(cave.region(100.0).kind, cave.region(500.0).kind);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Cave {
    generator: Generator,
    seed: Seed,
    tuning: Arc<Tuning>,
}

/// All that one region is made from, which follows from the cave and the region's number alone.
#[derive(Clone, Debug)]
pub(crate) struct RegionPlan {
    pub region: Region,
    pub contents: RegionContents,
    carving: AnyCarving,
}

#[derive(Clone, Debug)]
enum AnyCarving {
    Classic(ClassicCarving),
    Second(Carving),
}

impl RegionPlan {
    pub fn walls(&self, cave: &Cave, x: f64) -> Walls {
        match &self.carving {
            AnyCarving::Classic(carving) => carving.walls(&cave.values().cave, x),
            AnyCarving::Second(carving) => carving.walls(x),
        }
    }
}

impl Cave {
    /// The distance from one post to the next. Post 0 is at x = 0.
    pub const POST_SPACING: f64 = terrain::POST_SPACING;

    /// How far the cave can be measured, either way. Beyond, it stays as it is there.
    pub const FARTHEST: f64 = terrain::FARTHEST;

    /// The cave that a generator makes of a seed.
    pub fn new(generator: Generator, seed: Seed) -> Self {
        Self { generator, seed, tuning: Arc::default() }
    }

    /// The cave that generator 1 makes of a seed.
    pub fn classic(seed: Seed) -> Self {
        Self::new(Generator::Classic, seed)
    }

    /// The cave of generator 1 under another tuning, which need not be flyable.
    pub fn with_tuning(seed: Seed, tuning: Tuning) -> Self {
        Self { generator: Generator::Classic, seed, tuning: Arc::new(tuning) }
    }

    /// The generator.
    pub fn generator(&self) -> Generator {
        self.generator
    }

    /// The seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The tuning.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// Whether it has the game's own tuning, so that its generator and seed say all about it.
    pub fn is_standard(&self) -> bool {
        *self.tuning == Tuning::default()
    }

    /// The walls at `x`, at the same cost for any x. For many samples a
    /// [`Survey`](crate::Survey) is far quicker.
    pub fn walls(&self, x: f64) -> Walls {
        between_posts(x, |post| {
            let x = post_x(post);
            self.plan(self.region_number(x)).walls(self, x)
        })
    }

    /// The region that holds `x`. The first also holds all that lies before the mouth.
    pub fn region(&self, x: f64) -> Region {
        self.numbered_region(self.region_number(x))
    }

    /// The regions, from the mouth on.
    pub fn regions(&self) -> impl Iterator<Item = Region> {
        (0..).map(|number| self.numbered_region(number))
    }

    /// How hard the cave is at `x`, from 0 at the mouth towards 1.
    pub fn difficulty(&self, x: f64) -> f64 {
        match self.generator {
            Generator::Classic => self.values().cave.difficulty(x),
            Generator::Second => generator2::strain(x),
        }
    }

    /// The speed at `x` of a ship that neither boosts nor brakes.
    pub fn cruise_speed(&self, x: f64) -> f64 {
        match self.generator {
            Generator::Classic => self.values().ship.cruise_speed.at(self.difficulty(x)),
            Generator::Second => generator2::cruise_speed(x),
        }
    }

    /// How hard the air at `x` pushes a ship upwards, in metres a second squared, or downwards if
    /// it is negative. Vents add to it.
    pub fn gust(&self, x: f64) -> f64 {
        match self.generator {
            Generator::Classic => 0.0,
            Generator::Second => generator2::gust(self.seed, x),
        }
    }

    pub(crate) fn values(&self) -> &TuningValues {
        &self.tuning.0
    }

    pub(crate) fn region_number(&self, x: f64) -> u64 {
        let length = match self.generator {
            Generator::Classic => self.values().cave.region_length,
            Generator::Second => generator2::REGION_LENGTH,
        };
        (x.min(Self::FARTHEST) / length) as u64
    }

    pub(crate) fn plan(&self, number: u64) -> RegionPlan {
        let (carving, contents) = match self.generator {
            Generator::Classic => {
                let (carving, contents) = ClassicCarving::new(self.seed, self.values(), number);
                (AnyCarving::Classic(carving), contents)
            }
            Generator::Second => {
                let (carving, contents) = generator2::plan(self.seed, number);
                (AnyCarving::Second(carving), contents)
            }
        };
        RegionPlan { region: self.numbered_region(number), contents, carving }
    }

    fn numbered_region(&self, number: u64) -> Region {
        match self.generator {
            Generator::Classic => generator1::region(self.seed, &self.values().cave, number).0,
            Generator::Second => generator2::region(self.seed, number),
        }
    }
}
