//! The cave: a path, an aperture carved along it, and rough rock.

mod path;
mod plan;
mod region;
mod survey;

use std::sync::Arc;

pub(crate) use plan::Plan;
pub use region::{Region, Style};
pub use survey::Survey;

use crate::{Seed, Tuning, tuning::Values, vector::lerp};

/// The heights of the ceiling and the floor at one x.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Walls {
    /// The height of the ceiling.
    pub top: f64,
    /// The height of the floor.
    pub bottom: f64,
}

impl Walls {
    /// The room between floor and ceiling.
    pub fn aperture(self) -> f64 {
        self.top - self.bottom
    }

    /// The height halfway between floor and ceiling.
    pub fn middle(self) -> f64 {
        (self.top + self.bottom) / 2.0
    }
}

/// An endless cave: a continuous function of x and the seed. Clones are cheap.
///
/// The walls run straight from one *post* to the next, [`Cave::POST_SPACING`] apart. Collision
/// and drawing both read the posts, so what is drawn is exactly what kills.
///
/// ```
/// use parlour_cave_sim::Cave;
///
/// let cave = Cave::new(7.into());
/// let far = cave.walls(1e9);
/// assert!(far.top > far.bottom);
/// assert_ne!(cave.region(100.0).style, cave.region(500.0).style);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Cave {
    seed: Seed,
    tuning: Arc<Tuning>,
}

impl Cave {
    /// The distance from one post to the next. Post 0 is at x = 0.
    pub const POST_SPACING: f64 = 0.25;

    /// How far the cave can be measured, either way. Beyond, it stays as it is there.
    pub const FARTHEST: f64 = 1e12;

    /// The cave of this seed, with the game's own tuning.
    pub fn new(seed: Seed) -> Self {
        Self::with_tuning(seed, Tuning::default())
    }

    /// The cave of this seed under another tuning, which need not be flyable.
    pub fn with_tuning(seed: Seed, tuning: Tuning) -> Self {
        Self { seed, tuning: Arc::new(tuning) }
    }

    /// The seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The tuning.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// The walls at `x`, at the same cost for any x. For many samples a [`Survey`] is quicker.
    pub fn walls(&self, x: f64) -> Walls {
        between_posts(x, |post| {
            let x = post_x(post);
            Plan::new(self, self.region_number(x)).walls(self, x)
        })
    }

    /// The region that holds `x`. The first also holds all that lies before the mouth.
    pub fn region(&self, x: f64) -> Region {
        Region::new(self, self.region_number(x))
    }

    /// How hard the cave is at `x`, from 0 at the mouth to 1 where it levels off.
    pub fn difficulty(&self, x: f64) -> f64 {
        self.values().cave.difficulty(x)
    }

    pub(crate) fn values(&self) -> &Values {
        &self.tuning.0
    }

    pub(crate) fn region_number(&self, x: f64) -> u64 {
        (x.min(Self::FARTHEST) / self.values().cave.region_length) as u64
    }
}

/// The last post at or before `x`.
pub(crate) fn post_before(x: f64) -> i64 {
    libm::floor(x.clamp(-Cave::FARTHEST, Cave::FARTHEST) / Cave::POST_SPACING) as i64
}

pub(crate) fn post_x(post: i64) -> f64 {
    (post as f64 * Cave::POST_SPACING).clamp(-Cave::FARTHEST, Cave::FARTHEST)
}

fn between_posts(x: f64, mut walls_at: impl FnMut(i64) -> Walls) -> Walls {
    let post = post_before(x);
    let share = ((x - post_x(post)) / Cave::POST_SPACING).clamp(0.0, 1.0);
    let (before, after) = (walls_at(post), walls_at(post + 1));
    Walls {
        top: lerp(before.top, after.top, share),
        bottom: lerp(before.bottom, after.bottom, share),
    }
}
