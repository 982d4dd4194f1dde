//! The events that follow from where the ship has got to.

use super::event::FlightEvent;
use crate::{
    survey::Survey,
    terrain::{Obstacle, ObstacleKind},
    vector::Vector,
};

/// Adds the events of a move from `from` to `to`.
pub(super) fn note(survey: &mut Survey, from: Vector, to: Vector, events: &mut Vec<FlightEvent>) {
    let crosses = |x: f64| from.x < x && x <= to.x;
    // A pair of jaws or ribs is one thing to the player.
    let mut add = |event| {
        if !events.contains(&event) {
            events.push(event);
        }
    };
    let region = survey.region(to.x);
    if region.number > 0 && crosses(region.start) {
        add(FlightEvent::RegionEntered(region));
    }
    let contents = survey.contents(to.x);
    if let Some(level) =
        contents.water.filter(|&level| (from.y < level + 0.5) != (to.y < level + 0.5))
    {
        add(FlightEvent::Splashed(Vector::new(to.x, level)));
    }
    if contents
        .forks
        .iter()
        .any(|fork| crosses(fork.span.end) && (to.y - fork.y) * fork.narrow_side > 0.0)
    {
        add(FlightEvent::NarrowWayTaken);
    }
    survey.visit(to.x, to.x + 2.0 * Obstacle::WARNING, |contents| {
        let mut last_rib = f64::MIN;
        for obstacle in &contents.obstacles {
            let (kind, x) = (obstacle.kind, obstacle.centre.x);
            // A row of ribs gives one warning.
            let follows =
                kind == ObstacleKind::Rib && x - std::mem::replace(&mut last_rib, x) < 10.0;
            if crosses(x - Obstacle::WARNING) && kind.moves() && !follows {
                add(FlightEvent::Warned(kind));
            }
            if obstacle.strikes_at().is_some_and(crosses) {
                add(FlightEvent::Struck(kind, x));
            }
            if crosses(x + obstacle.half_width + 1.0) && kind != ObstacleKind::Rib {
                add(FlightEvent::Passed(kind));
            }
        }
    });
}
