//! How a pilot finds its way among walls, islands and things that move.

use std::collections::VecDeque;

use super::style::PilotStyle;
use crate::{
    flight::{Body, Flight},
    survey::Survey,
    terrain::{Life, ObstacleKind, Region, Walls},
    thrust::Thrust,
    vector::lerp,
};

/// The pilot keeps in mind this many metres behind the ship.
const BEHIND: i64 = 8;

/// The steepest climb or dive that it plans for.
const STEEPEST: f64 = 0.33;

/// It steers for where its line will be in this many seconds.
const AIM_TIME: f64 = 0.2;
/// It aims this much further for each second of presses that it has forgotten.
const UNSURE_AIM: f64 = 0.7;

/// The seconds for which one choice holds.
const CHOICE_TIME: f64 = 1.0 / 15.0;

/// How far under water a ship can be steered.
const DIVE: f64 = 1.2;

/// How near the rock the bold pilot flies, how far ahead it goes for treasure, and how wide the
/// way must be for it to boost.
const BOLD_MARGIN: f64 = 1.7;
const BOLD_REACH: f64 = 28.0;
const BOLD_ROOM: f64 = 6.0;
/// The steepest that it turns aside for treasure or the floor.
const BOLD_SLOPE: f64 = 0.3;

/// The way that the pilot has chosen, as the room that it has in each metre of what it has seen.
///
/// It reads a warning as a practised player does, and steers round where the thing will be.
#[derive(Clone, Debug, Default)]
pub(super) struct Route {
    /// The x at which `gaps` starts.
    first: i64,
    gaps: VecDeque<Walls>,
    /// The gaps less what cannot be reached or left without a steeper climb or dive.
    funnel: Vec<Walls>,
}

impl Route {
    /// The controls for a ship that is foreseen to be `ship` when they take effect.
    /// The pilot has forgotten `unsure` seconds of its presses.
    pub fn choose(
        &mut self,
        style: PilotStyle,
        flight: &Flight,
        ship: Body,
        unsure: f64,
        survey: &mut Survey,
    ) -> Thrust {
        let half_view = flight.cave().tuning().view() * 0.5;
        let (low, high) =
            (flight.camera().position - half_view, flight.camera().position + half_view);
        let lamp = flight.distance() + Region::LAMP_REACH;
        let dark = [lamp, high.x].into_iter().any(|x| survey.region(x).darkness(x) > 0.0);
        let sight = if dark { lamp.min(high.x) } else { high.x };
        self.look(style, survey, flight.distance(), sight);
        self.narrow(Walls { top: high.y, bottom: low.y });

        let lure = (style == PilotStyle::Bold).then(|| {
            let reach = ship.position.x + 1.0..(ship.position.x + BOLD_REACH).min(sight);
            let mut ahead = flight.treasures().filter(|each| reach.contains(&each.position.x));
            ahead.find(|each| each.life == Life::Alive).map_or(f64::MIN, |each| each.position.y)
        });
        let aim_time = AIM_TIME + UNSURE_AIM * unsure;
        let rooms = [0.5, 1.0, 1.5]
            .map(|share| self.room_at(ship.position.x + ship.velocity.x * share * aim_time));
        let mut target = rooms.iter().map(|room| room.middle()).sum::<f64>() / 3.0;
        if let Some(y) = lure {
            let rooms = [0.0, 1.0, 2.0]
                .map(|share| self.room_at(ship.position.x + ship.velocity.x * share * aim_time));
            let top = rooms.iter().map(|room| room.top - BOLD_MARGIN).fold(f64::MAX, f64::min);
            let bottom =
                rooms.iter().map(|room| room.bottom + BOLD_MARGIN).fold(f64::MIN, f64::max);
            // It goes out of its way gently, and only as far as is safe.
            let gently = BOLD_SLOPE * ship.velocity.x * aim_time;
            let y = y.clamp(ship.position.y - gently, ship.position.y + gently);
            target = y.clamp(bottom.min(target), top.max(target));
        }
        let wanted_climb = (target - ship.position.y) / aim_time;

        // Halfway between what holding and letting go would do.
        let (medium, tuning) = (survey.medium(ship.position), &flight.cave().values().ship);
        let drift = tuning.lift / tuning.mass / 2.0 - tuning.gravity
            + medium.push
            + flight.cave().gust(flight.distance())
            - (tuning.drag.y / tuning.mass + medium.damping) * ship.velocity.y;
        let roomy = || self.gaps.iter().all(|gap| gap.aperture() > BOLD_ROOM);
        Thrust::LIFT.when(ship.velocity.y + drift * CHOICE_TIME < wanted_climb)
            | Thrust::BOOST.when(style == PilotStyle::Bold && roomy())
    }

    /// Takes in each new metre up to `sight`, and forgets those behind.
    fn look(&mut self, style: PilotStyle, survey: &mut Survey, ship_x: f64, sight: f64) {
        if self.gaps.is_empty() {
            self.first = ship_x as i64;
        }
        while self.first < ship_x as i64 - BEHIND && self.gaps.len() > 1 {
            self.gaps.pop_front();
            self.first += 1;
        }
        let next = self.first + self.gaps.len() as i64;
        for metre in next..(sight as i64).max(self.first + 1) {
            self.gaps.push_back(gap(style, survey, metre));
        }
    }

    fn narrow(&mut self, screen: Walls) {
        let on_screen = |y: f64| y.clamp(screen.bottom, screen.top);
        self.funnel.clear();
        self.funnel.extend(
            self.gaps
                .iter()
                .map(|gap| Walls { top: on_screen(gap.top), bottom: on_screen(gap.bottom) }),
        );
        let squeeze = |before: Option<Walls>, room: &mut Walls| {
            if let Some(before) = before {
                room.top = room.top.min(before.top + STEEPEST);
                room.bottom = room.bottom.max(before.bottom - STEEPEST);
            }
            Some(*room)
        };
        self.funnel.iter_mut().fold(None, squeeze);
        self.funnel.iter_mut().rev().fold(None, squeeze);
    }

    fn room_at(&self, x: f64) -> Walls {
        let last = self.funnel.len() - 1;
        let place = (x - self.first as f64 - 0.5).clamp(0.0, last as f64);
        let index = place as usize;
        let (before, after, share) =
            (self.funnel[index], self.funnel[(index + 1).min(last)], place - index as f64);
        Walls {
            top: lerp(before.top, after.top, share),
            bottom: lerp(before.bottom, after.bottom, share),
        }
    }
}

/// The room in one metre of the cave, on the side of each obstacle that the pilot takes.
fn gap(style: PilotStyle, survey: &mut Survey, metre: i64) -> Walls {
    let mut room = Walls { top: f64::MAX, bottom: f64::MIN };
    for post in 4 * metre..=4 * metre + 4 {
        let walls = survey.post(post);
        room = Walls { top: room.top.min(walls.top), bottom: room.bottom.max(walls.bottom) };
    }
    let (left, right) = (metre as f64, metre as f64 + 1.0);
    let contents = survey.contents(left);
    if let Some(level) = contents.water {
        room.bottom = room.bottom.max(level - DIVE);
    }
    let between_walls = room;
    for obstacle in contents.obstacles_between(left, right) {
        let shape = obstacle.passing_shape();
        let Some((rock, whole)) = shape.heights(left, right).zip(shape.heights(f64::MIN, f64::MAX))
        else {
            continue;
        };
        let roomier_above = between_walls.top - whole.top > whole.bottom - between_walls.bottom;
        let narrow_way = style == PilotStyle::Bold && obstacle.kind == ObstacleKind::Island;
        if roomier_above != narrow_way {
            room.bottom = room.bottom.max(rock.top);
        } else {
            room.top = room.top.min(rock.bottom);
        }
    }
    room
}
