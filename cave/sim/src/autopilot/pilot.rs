use std::{collections::VecDeque, time::Duration};

use super::{classic, route::Route, style::PilotStyle};
use crate::{
    flight::{Body, Flight},
    generator::Generator,
    random::{Noise, Purpose},
    survey::Survey,
    thrust::Thrust,
    time::TICK,
};

/// A finger is held down or left up for at least this many ticks: a fifteenth of a second.
const TICKS_PER_CHOICE: u32 = 8;

/// The pilot keeps this many ticks of its own presses in mind: three tenths of a second.
const MEMORY: usize = 36;

/// The most by which the pilot misjudges the ship's climb, in metres a second.
const SPEED_ERROR: f64 = 0.8;

/// The most by which the pilot misjudges the ship's acceleration, in metres a second squared.
const ACCELERATION_ERROR: f64 = 8.0;

/// A pilot who sees only what is on the screen and lit, and acts on it late.
///
/// Fifteen times a second it looks, guesses where the ship will be when its finger moves, and
/// steers from there for the way ahead. It misjudges the ship's motion a little and
/// remembers only its latest presses, and it feels a gust only by what that has done to the ship.
/// So the longer its reaction, the worse its guess.
///
/// ```
/// use std::time::Duration;
/// use parlour_cave_sim::{Autopilot, Cave, Flight};
///
/// let fly = |mut pilot: Autopilot| {
///     let mut flight = Flight::new(Cave::classic(7.into()));
///     while flight.is_flying() && flight.distance() < 5_000.0 {
///         flight.step(pilot.steer(&flight));
///     }
///     flight.summary()
/// };
/// assert!(!fly(Autopilot::default()).crashed);
/// assert!(fly(Autopilot::new(Duration::from_millis(900))).crashed);
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    /// What it has chosen to do but not yet done, a tick each.
    pending: VecDeque<Thrust>,
    choice: Thrust,
    style: PilotStyle,
    survey: Option<Survey>,
    route: Route,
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

    /// A safe pilot for one flight, who acts on what it saw `reaction` earlier.
    pub fn new(reaction: Duration) -> Self {
        let ticks = libm::round(reaction.min(Self::LONGEST_REACTION).as_secs_f64() / TICK) as u32;
        // Until its first look takes effect it taps evenly, which about holds the ship level.
        let tap = |tick: u32| Thrust::LIFT.when((tick / TICKS_PER_CHOICE).is_multiple_of(2));
        Self {
            pending: (0..ticks).map(tap).collect(),
            choice: Thrust::NONE,
            style: PilotStyle::Safe,
            survey: None,
            route: Route::default(),
        }
    }

    /// Sets what it flies for.
    #[must_use]
    pub fn style(self, style: PilotStyle) -> Self {
        Self { style, ..self }
    }

    /// Flies on to a crash or to `distance`, and shows `watch` each tick's input.
    pub fn fly(mut self, flight: &mut Flight, distance: f64, mut watch: impl FnMut(Thrust)) {
        while flight.is_flying() && flight.distance() < distance {
            let input = self.steer(flight);
            watch(input);
            flight.step(input);
        }
    }

    /// The input for the flight's next tick. Call it once before each step.
    pub fn steer(&mut self, flight: &Flight) -> Thrust {
        let tick = flight.ticks();
        if tick.is_multiple_of(TICKS_PER_CHOICE) {
            let survey = self.survey.get_or_insert_with(|| Survey::new(flight.cave().clone()));
            let ship = foresee(survey, &self.pending, flight.ship(), tick);
            self.choice = match (flight.cave().generator(), self.style) {
                (Generator::Classic, PilotStyle::Safe) => {
                    classic::choose(ship, survey, flight.camera().position)
                }
                (_, style) => {
                    let unsure = self.pending.len().saturating_sub(MEMORY) as f64 * TICK;
                    self.route.choose(style, flight, ship, unsure, survey)
                }
            };
        }
        self.pending.push_back(self.choice);
        self.pending.pop_front().unwrap_or_default()
    }
}

/// Where the pilot believes the ship will be once its pending presses are spent.
fn foresee(survey: &mut Survey, pending: &VecDeque<Thrust>, mut ship: Body, tick: u32) -> Body {
    let seed = survey.cave().seed();
    let error = |number| Noise::new(seed, Purpose::Misjudgement, number).at(f64::from(tick) * TICK);
    let acceleration_error = ACCELERATION_ERROR * error(1);
    ship.velocity.y += SPEED_ERROR * error(0);
    // Over the presses that it has forgotten, it supposes that the ship holds its course.
    let forgotten = pending.len().saturating_sub(MEMORY);
    ship.position = ship.position + ship.velocity * (forgotten as f64 * TICK);
    for (&input, tick) in pending.iter().zip(tick..).skip(forgotten) {
        let medium = survey.medium(ship.position);
        ship.fly(&survey.cave().values().ship, medium, input, tick);
        ship.velocity.y += acceleration_error * TICK;
    }
    ship
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cave::Cave;

    #[test]
    fn what_the_pilot_sees_changes_nothing_for_its_reaction_time() {
        let fallen = |input| {
            let mut flight = Flight::new(Cave::classic(3.into()));
            (0..120).for_each(|_| _ = flight.step(input));
            flight
        };
        let presses = |flight: Flight| {
            let mut pilot = Autopilot::default();
            (0..31).map(|_| pilot.steer(&flight)).collect::<Vec<_>>()
        };
        let (low, high) = (presses(fallen(Thrust::NONE)), presses(fallen(Thrust::LIFT)));
        assert_eq!(low[..30], high[..30]);
        assert_eq!((low[30], high[30]), (Thrust::LIFT, Thrust::NONE));
    }
}
