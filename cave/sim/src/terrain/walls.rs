use crate::vector::lerp;

pub(crate) const POST_SPACING: f64 = 0.25;
pub(crate) const FARTHEST: f64 = 1e12;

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

/// The last post at or before `x`.
pub(crate) fn post_before(x: f64) -> i64 {
    libm::floor(x.clamp(-FARTHEST, FARTHEST) / POST_SPACING) as i64
}

pub(crate) fn post_x(post: i64) -> f64 {
    (post as f64 * POST_SPACING).clamp(-FARTHEST, FARTHEST)
}

pub(crate) fn between_posts(x: f64, mut walls_at: impl FnMut(i64) -> Walls) -> Walls {
    let post = post_before(x);
    let share = ((x - post_x(post)) / POST_SPACING).clamp(0.0, 1.0);
    let (before, after) = (walls_at(post), walls_at(post + 1));
    Walls {
        top: lerp(before.top, after.top, share),
        bottom: lerp(before.bottom, after.bottom, share),
    }
}
