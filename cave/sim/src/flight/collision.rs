//! The ship's circle against the rock, swept along each tick's whole move.

use super::event::{Contact, RockSurface};
use crate::{
    survey::Survey,
    terrain::{ConvexPolygon, ObstacleKind, post_before, post_x},
    vector::Vector,
};

/// The obstacles near the ship, as they stand in this tick.
pub(super) type Shapes = [(ObstacleKind, ConvexPolygon)];

/// The nearest approach of a move to the walls.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub distance: f64,
    point: Vector,
    surface: RockSurface,
}

impl Approach {
    pub fn contact(self, ship: Vector) -> Contact {
        let away = ship - self.point;
        let normal = away * (1.0 / away.length().max(f64::MIN_POSITIVE));
        Contact { point: self.point, normal, surface: self.surface }
    }
}

/// Where the move from `from` to `to` comes nearest to a wall, if that is within `reach`.
pub(super) fn approach(
    survey: &mut Survey,
    shapes: &Shapes,
    from: Vector,
    to: Vector,
    reach: f64,
) -> Option<Approach> {
    let (low, high) = (from.y.min(to.y) - reach, from.y.max(to.y) + reach);
    let first = post_before(from.x.min(to.x) - reach);
    let last = post_before(from.x.max(to.x) + reach);
    let mut nearest = (reach * reach, None);
    let mut try_edge = |edge, surface| {
        let (squared, point) = between_segments([from, to], edge);
        if squared < nearest.0 {
            nearest = (squared, Some((point, surface)));
        }
    };
    let mut left = survey.post(first);
    for post in first..=last {
        let right = survey.post(post + 1);
        let wall = |left_y, right_y| {
            [Vector::new(post_x(post), left_y), Vector::new(post_x(post + 1), right_y)]
        };
        if left.top.min(right.top) < high {
            try_edge(wall(left.top, right.top), RockSurface::Ceiling);
        }
        if left.bottom.max(right.bottom) > low {
            try_edge(wall(left.bottom, right.bottom), RockSurface::Floor);
        }
        left = right;
    }
    for (kind, shape) in shapes {
        let near = |[a, b]: &[Vector; 2]| a.y.min(b.y) < high && a.y.max(b.y) > low;
        shape.edges().filter(near).for_each(|edge| try_edge(edge, RockSurface::Obstacle(*kind)));
    }
    nearest.1.map(|(point, surface)| Approach { distance: libm::sqrt(nearest.0), point, surface })
}

/// Where a circle that hits a wall on its way from `from` to `to` first touches it.
pub(super) fn first_touch(
    survey: &mut Survey,
    shapes: &Shapes,
    from: Vector,
    to: Vector,
    radius: f64,
) -> (Vector, Contact) {
    let (mut clear, mut blocked) = (from, to);
    let mut touch = Approach { distance: 0.0, point: to, surface: RockSurface::Floor };
    for _ in 0..24 {
        touch = approach(survey, shapes, from, blocked, radius).unwrap_or(touch);
        let halfway = clear.lerp(blocked, 0.5);
        if approach(survey, shapes, from, halfway, radius).is_some() {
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
    use crate::cave::Cave;

    #[test]
    fn a_move_through_a_spike_hits_it_though_both_its_ends_are_clear() {
        let mut survey = Survey::new(Cave::classic(1.into()));
        let stands_out = |survey: &mut Survey, x: f64| {
            let beside = survey.walls(x - 3.0).bottom.max(survey.walls(x + 3.0).bottom);
            survey.walls(x).bottom > beside + 3.0
        };
        let x =
            (0..40_000).map(post_x).find(|&x| stands_out(&mut survey, x)).expect("a stalagmite");
        let y = survey.walls(x).bottom - 1.0;
        let (from, to) = (Vector::new(x - 3.0, y), Vector::new(x + 3.0, y));
        assert!(approach(&mut survey, &[], from, from, 0.5).is_none());
        assert!(approach(&mut survey, &[], to, to, 0.5).is_none());

        assert_eq!(approach(&mut survey, &[], from, to, 0.5).map(|hit| hit.distance), Some(0.0));
        let (stop, contact) = first_touch(&mut survey, &[], from, to, 0.5);
        assert!(stop.x < x && contact.normal.x < 0.0);
        assert!(((stop - contact.point).length() - 0.5).abs() < 1e-4);
    }
}
