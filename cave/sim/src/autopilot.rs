//! A pilot with a player's limits, who shows that a cave is fair.

use std::{collections::VecDeque, time::Duration};

use crate::{
    Body, Cave, Flight, Input, Survey, TICK, Vector, Walls,
    cave::post_before,
    random::{Noise, Purpose},
};

/// A finger is held down or left up for at least this many ticks: a fifteenth of a second.
const TICKS_PER_CHOICE: u32 = 8;

/// The pilot keeps this many ticks of its own presses in mind: three tenths of a second.
const MEMORY: usize = 36;

/// The most by which the pilot misjudges the ship's climb, in metres a second.
const SPEED_ERROR: f64 = 0.8;

/// The most by which the pilot misjudges the ship's acceleration, in metres a second squared.
const ACCELERATION_ERROR: f64 = 8.0;

/// The pilot steers for the gap that lies this many seconds ahead of the ship...
const AIM_TIME: f64 = 0.36;

/// ...and counts the walls this many seconds to each side of it.
const GAP_TIME: f64 = 0.27;

/// A pilot who uses lift alone, sees only what the screen shows, and acts on it late.
///
/// Fifteen times a second it looks, guesses where the ship will be when its finger moves, and
/// steers from there for the middle of the gap ahead. It misjudges the ship's motion a little and
/// remembers only its latest presses, so the longer its reaction, the worse its guess.
///
/// ```
/// use std::time::Duration;
/// use parlour_cave_sim::{Autopilot, Cave, Flight};
///
/// let fly = |mut pilot: Autopilot| {
///     let mut flight = Flight::new(Cave::new(7.into()));
///     while flight.is_flying() && flight.distance() < 5_000.0 {
///         flight.step(pilot.steer(&flight));
///     }
///     flight.outcome()
/// };
/// assert!(!fly(Autopilot::default()).crashed);
/// assert!(fly(Autopilot::new(Duration::from_millis(900))).crashed);
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    /// What it has chosen to do but not yet done, a tick each.
    pending: VecDeque<Input>,
    choice: Input,
    survey: Option<Survey>,
}

impl Default for Autopilot {
    fn default() -> Self {
        Self::new(Self::USUAL_REACTION)
    }
}

impl Autopilot {
    /// The reaction time for which every cave is made flyable.
    pub const USUAL_REACTION: Duration = Duration::from_millis(250);

    /// The longest reaction time; a longer one is taken as this.
    pub const LONGEST_REACTION: Duration = Duration::from_secs(10);

    /// A pilot for one flight, who acts on what it saw `reaction` earlier.
    pub fn new(reaction: Duration) -> Self {
        let ticks = libm::round(reaction.min(Self::LONGEST_REACTION).as_secs_f64() / TICK) as u32;
        // Until its first look takes effect it taps evenly, which about holds the ship level.
        let tap = |tick: u32| Input::LIFT.when((tick / TICKS_PER_CHOICE).is_multiple_of(2));
        Self { pending: (0..ticks).map(tap).collect(), choice: Input::NONE, survey: None }
    }

    /// The input for the flight's next tick. Call it once before each step.
    pub fn steer(&mut self, flight: &Flight) -> Input {
        let tick = flight.outcome().ticks;
        if tick.is_multiple_of(TICKS_PER_CHOICE) {
            let ship = self.foresee(flight.cave(), flight.ship(), tick);
            let survey = self.survey.get_or_insert_with(|| Survey::new(flight.cave().clone()));
            let mut screen = Screen { survey, centre: flight.camera().position };
            self.choice = choose(ship, &mut screen);
        }
        self.pending.push_back(self.choice);
        self.pending.pop_front().unwrap_or_default()
    }

    /// Where the pilot believes the ship will be once its pending presses are spent.
    fn foresee(&self, cave: &Cave, mut ship: Body, tick: u32) -> Body {
        let error = |number| {
            Noise::new(cave.seed(), Purpose::Misjudgement, number).at(f64::from(tick) * TICK)
        };
        let acceleration_error = ACCELERATION_ERROR * error(1);
        ship.velocity.y += SPEED_ERROR * error(0);
        // Over the presses that it has forgotten, it supposes that the ship holds its course.
        let forgotten = self.pending.len().saturating_sub(MEMORY);
        ship.position = ship.position + ship.velocity * (forgotten as f64 * TICK);
        for (&input, tick) in self.pending.iter().zip(tick..).skip(forgotten) {
            ship.fly(cave.values(), input, tick);
            ship.velocity.y += acceleration_error * TICK;
        }
        ship
    }
}

fn choose(ship: Body, screen: &mut Screen) -> Input {
    let ahead = |seconds| ship.position.x + ship.velocity.x * seconds;
    let gap = screen.gap(ahead(AIM_TIME - GAP_TIME), ahead(AIM_TIME + GAP_TIME));
    let wanted_climb = (gap.middle() - ship.position.y) / AIM_TIME;
    Input::LIFT.when(ship.velocity.y < wanted_climb)
}

/// The pilot's only way to the walls: it hides all that lies outside the view.
struct Screen<'a> {
    survey: &'a mut Survey,
    centre: Vector,
}

impl Screen<'_> {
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
        let cave = Cave::new(3.into());
        let mut survey = Survey::new(cave.clone());
        let mut screen = Screen { survey: &mut survey, centre: Vector::new(10.0, 0.0) };
        assert_eq!(screen.gap(100.0, 200.0), cave.walls(42.0));
        screen.centre.y = -15.0;
        assert_eq!(screen.gap(20.0, 20.0), Walls { top: 3.0, ..cave.walls(20.0) });
    }

    #[test]
    fn what_the_pilot_sees_changes_nothing_for_its_reaction_time() {
        let fallen = |input| {
            let mut flight = Flight::new(Cave::new(3.into()));
            (0..120).for_each(|_| _ = flight.step(input));
            flight
        };
        let presses = |flight: Flight| {
            let mut pilot = Autopilot::default();
            (0..31).map(|_| pilot.steer(&flight)).collect::<Vec<_>>()
        };
        let (low, high) = (presses(fallen(Input::NONE)), presses(fallen(Input::LIFT)));
        assert_eq!(low[..30], high[..30]);
        assert_eq!((low[30], high[30]), (Input::LIFT, Input::NONE));
    }
}
