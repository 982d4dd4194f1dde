//! How the safe pilot steers in generator 1, where there are only walls. Its flights never change.

use crate::{
    cave::Cave,
    flight::Body,
    survey::Survey,
    terrain::{Walls, post_before},
    thrust::Thrust,
    vector::Vector,
};

/// The pilot steers for the gap that lies this many seconds ahead of the ship...
const AIM_TIME: f64 = 0.36;

/// ...and counts the walls this many seconds to each side of it.
const GAP_TIME: f64 = 0.27;

pub(super) fn choose(ship: Body, survey: &mut Survey, camera: Vector) -> Thrust {
    let mut screen = VisibleWalls { survey, centre: camera };
    let ahead = |seconds| ship.position.x + ship.velocity.x * seconds;
    let gap = screen.gap(ahead(AIM_TIME - GAP_TIME), ahead(AIM_TIME + GAP_TIME));
    let wanted_climb = (gap.middle() - ship.position.y) / AIM_TIME;
    Thrust::LIFT.when(ship.velocity.y < wanted_climb)
}

/// The pilot's only way to the walls: it hides all that lies outside the view.
struct VisibleWalls<'a> {
    survey: &'a mut Survey,
    centre: Vector,
}

impl VisibleWalls<'_> {
    /// The lowest ceiling and the highest floor that show between two places.
    fn gap(&mut self, from: f64, to: f64) -> Walls {
        let half = self.survey.cave().tuning().view() * 0.5;
        let (low, high) = (self.centre - half, self.centre + half);
        let post = |x: f64| post_before(x.clamp(low.x + Cave::POST_SPACING, high.x));
        (post(from)..=post(to)).map(|post| self.survey.post(post)).fold(
            Walls { top: high.y, bottom: low.y },
            |gap, walls| Walls {
                top: gap.top.min(walls.top.max(low.y)),
                bottom: gap.bottom.max(walls.bottom.min(high.y)),
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_hides_what_lies_beyond_its_edges() {
        let cave = Cave::classic(3.into());
        let mut survey = Survey::new(cave.clone());
        let mut screen = VisibleWalls { survey: &mut survey, centre: Vector::new(10.0, 0.0) };
        assert_eq!(screen.gap(100.0, 200.0), cave.walls(42.0));
        screen.centre.y = -15.0;
        assert_eq!(screen.gap(20.0, 20.0), Walls { top: 3.0, ..cave.walls(20.0) });
    }
}
