use super::walls::Walls;
use crate::vector::{Vector, lerp};

const MOST_CORNERS: usize = 14;

/// A convex outline, whose corners go round anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConvexPolygon {
    corners: [Vector; MOST_CORNERS],
    count: usize,
}

impl ConvexPolygon {
    pub(crate) fn new(corners: impl IntoIterator<Item = Vector>) -> Self {
        let mut polygon = Self { corners: [Vector::default(); MOST_CORNERS], count: 0 };
        for corner in corners {
            polygon.corners[polygon.count] = corner;
            polygon.count += 1;
        }
        polygon
    }

    /// The corners, in order.
    pub fn corners(&self) -> &[Vector] {
        &self.corners[..self.count]
    }

    /// The ends of each edge, with the inside on its left.
    pub fn edges(&self) -> impl Iterator<Item = [Vector; 2]> {
        let corners = self.corners();
        corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }

    /// With every corner moved. The move must not mirror it.
    pub(crate) fn map(&self, to: impl Fn(Vector) -> Vector) -> Self {
        Self::new(self.corners().iter().map(|&corner| to(corner)))
    }

    /// Its highest and lowest points between two values of x, if it has any there.
    pub(crate) fn heights(&self, left: f64, right: f64) -> Option<Walls> {
        let mut found = Walls { top: f64::MIN, bottom: f64::MAX };
        let mut include =
            |y: f64| found = Walls { top: found.top.max(y), bottom: found.bottom.min(y) };
        for [from, to] in self.edges() {
            if (left..=right).contains(&from.x) {
                include(from.y);
            }
            for x in [left, right] {
                if (from.x < x) != (to.x < x) {
                    include(lerp(from.y, to.y, (x - from.x) / (to.x - from.x)));
                }
            }
        }
        (found.top >= found.bottom).then_some(found)
    }
}
