//! The ship's circle against the walls, swept along each tick's whole move.

use crate::{
    Survey, Vector,
    cave::{post_before, post_x},
};

/// A place on a wall that the ship is near or has hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The point on the wall.
    pub point: Vector,
    /// The direction from there to the ship, of length 1.
    pub normal: Vector,
}

/// The nearest approach of a move to the walls.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub distance: f64,
    point: Vector,
}

impl Approach {
    pub fn contact(self, ship: Vector) -> Contact {
        let away = ship - self.point;
        Contact { point: self.point, normal: away * (1.0 / away.length().max(f64::MIN_POSITIVE)) }
    }
}

/// Where the move from `from` to `to` comes nearest to a wall, if that is within `reach`.
pub(super) fn approach(
    survey: &mut Survey,
    from: Vector,
    to: Vector,
    reach: f64,
) -> Option<Approach> {
    let (low, high) = (from.y.min(to.y) - reach, from.y.max(to.y) + reach);
    let first = post_before(from.x.min(to.x) - reach);
    let last = post_before(from.x.max(to.x) + reach);
    let mut nearest = (reach * reach, None);
    let mut left = survey.post(first);
    for post in first..=last {
        let right = survey.post(post + 1);
        let mut try_wall = |left_y, right_y| {
            let wall = [Vector::new(post_x(post), left_y), Vector::new(post_x(post + 1), right_y)];
            let (squared, point) = between_segments([from, to], wall);
            if squared < nearest.0 {
                nearest = (squared, Some(point));
            }
        };
        if left.top.min(right.top) < high {
            try_wall(left.top, right.top);
        }
        if left.bottom.max(right.bottom) > low {
            try_wall(left.bottom, right.bottom);
        }
        left = right;
    }
    nearest.1.map(|point| Approach { distance: libm::sqrt(nearest.0), point })
}

/// Where a circle that hits a wall on its way from `from` to `to` first touches it.
pub(super) fn first_touch(
    survey: &mut Survey,
    from: Vector,
    to: Vector,
    radius: f64,
) -> (Vector, Contact) {
    let (mut clear, mut blocked) = (from, to);
    let mut touch = Approach { distance: 0.0, point: to };
    for _ in 0..24 {
        touch = approach(survey, from, blocked, radius).unwrap_or(touch);
        let halfway = clear.lerp(blocked, 0.5);
        if approach(survey, from, halfway, radius).is_some() {
            blocked = halfway;
        } else {
            clear = halfway;
        }
    }
    (clear, touch.contact(clear))
}

/// The squared distance between two segments, and the point of `wall` where it is found.
fn between_segments([from, to]: [Vector; 2], [left, right]: [Vector; 2]) -> (f64, Vector) {
    let (along_move, along_wall) = (to - from, right - left);
    let (left_side, right_side) = (along_move.cross(left - from), along_move.cross(right - from));
    if left_side * right_side < 0.0
        && along_wall.cross(from - left) * along_wall.cross(to - left) < 0.0
    {
        return (0.0, left.lerp(right, left_side / (left_side - right_side)));
    }
    [
        (from, from.nearest_on(left, right)),
        (to, to.nearest_on(left, right)),
        (left.nearest_on(from, to), left),
        (right.nearest_on(from, to), right),
    ]
    .map(|(on_move, on_wall)| ((on_move - on_wall).dot(on_move - on_wall), on_wall))
    .into_iter()
    .fold((f64::INFINITY, left), |nearest, next| if next.0 < nearest.0 { next } else { nearest })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cave;

    #[test]
    fn a_move_through_a_spike_hits_it_though_both_its_ends_are_clear() {
        let mut survey = Survey::new(Cave::new(1.into()));
        let stands_out = |survey: &mut Survey, x: f64| {
            let beside = survey.walls(x - 3.0).bottom.max(survey.walls(x + 3.0).bottom);
            survey.walls(x).bottom > beside + 3.0
        };
        let x =
            (0..40_000).map(post_x).find(|&x| stands_out(&mut survey, x)).expect("a stalagmite");
        let y = survey.walls(x).bottom - 1.0;
        let (from, to) = (Vector::new(x - 3.0, y), Vector::new(x + 3.0, y));
        assert!(approach(&mut survey, from, from, 0.5).is_none());
        assert!(approach(&mut survey, to, to, 0.5).is_none());

        assert_eq!(approach(&mut survey, from, to, 0.5).map(|hit| hit.distance), Some(0.0));
        let (stop, contact) = first_touch(&mut survey, from, to, 0.5);
        assert!(stop.x < x && contact.normal.x < 0.0);
        assert!(((stop - contact.point).length() - 0.5).abs() < 1e-4);
    }
}
