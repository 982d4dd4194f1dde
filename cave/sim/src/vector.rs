use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A point or a direction, with x along the cave and y up.
///
/// ```
/// use parlour_cave_sim::Vector;
///
/// assert_eq!((Vector::new(1.0, 2.0) + Vector::new(1.0, 1.0) * 2.0).length(), 5.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vector {
    /// Along the cave.
    pub x: f64,
    /// Upwards.
    pub y: f64,
}

impl Vector {
    /// The vector with these parts.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The Euclidean length.
    pub fn length(self) -> f64 {
        libm::sqrt(self.dot(self))
    }

    /// The point that is `share` of the way to `other`.
    pub fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn capped(self, greatest: f64) -> Self {
        let length = self.length();
        if length > greatest { self * (greatest / length) } else { self }
    }

    /// The point nearest to this one on the segment from `start` to `end`.
    pub(crate) fn nearest_on(self, start: Self, end: Self) -> Self {
        let along = end - start;
        let share = (self - start).dot(along) / along.dot(along).max(f64::MIN_POSITIVE);
        start + along * share.clamp(0.0, 1.0)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

pub(crate) fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// Rises from 0 to 1 as `share` does, level at both ends and beyond them.
pub(crate) fn smooth(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
