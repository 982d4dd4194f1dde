//! One run, from waiting for the first press to the crash, and the time that passes in it.

use std::time::Duration;

use super::{
    daily::MedalScores,
    goals::CaveGoal,
    mode::Mode,
    record::Best,
    tally::FlightTally,
    tracked::{Ghost, Tracked},
};
use crate::{
    autopilot::Autopilot,
    flight::{Flight, FlightEvent},
    generator::Generator,
    pacer::{Pace, Pacer},
    replay::{Playback, Replay},
    thrust::Thrust,
    time::TICK,
    vector::Vector,
};

/// Each number of the countdown lasts this many seconds.
const COUNT_TIME: f32 = 0.5;

/// For this many seconds after a crash, a press is taken for a last try at the controls.
const RETRY_GUARD: f32 = 0.45;
/// After such a press the player is still tapping, until this long has passed without one...
const TAPPING_GUARD: f32 = 0.8;
/// ...or this long since the crash.
const LONGEST_GUARD: f32 = 3.0;

/// The seconds after a crash in which its wreckage and the camera settle.
const SETTLING_TIME: f32 = 4.0;

/// The metres between the points of [`CaveRun::trace`].
const TRACE_STEP: f64 = 1.0;

/// Where a run has got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaveRunPhase {
    /// For the first press.
    Waiting,
    /// Under way.
    Flying,
    /// The seconds left before a flight goes on.
    Countdown(f32),
    /// The seconds since the flight ended.
    Over(f32),
}

/// Something to cheer, at the moment when it happens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Celebration {
    /// The score passed the best.
    Score,
    /// The ship passed the flag at the best distance.
    Distance,
    /// This goal was met.
    Goal(CaveGoal),
}

enum Steering {
    Player,
    Autopilot(Box<Autopilot>),
    Playback(Playback),
}

/// One run. A [`CaveSession`](crate::CaveSession) drives it, and the view reads it.
pub struct CaveRun {
    /// What is flown.
    pub mode: Mode,
    /// Where it has got to.
    pub phase: CaveRunPhase,
    /// The ship that the camera follows.
    pub own: Tracked,
    /// Its rival.
    pub ghost: Option<Ghost>,
    /// What there is to beat.
    pub best: Best,
    /// What the medals take, in the daily cave.
    pub medals: Option<MedalScores>,
    /// The goals that it may meet.
    pub goals: Vec<CaveGoal>,
    /// What they are measured by.
    pub tally: FlightTally,
    /// The player's inputs so far.
    pub recording: Replay,
    /// Where the ship has been, a metre apart.
    pub trace: Vec<Vector>,
    /// What happened in this frame.
    pub events: Vec<FlightEvent>,
    /// What was achieved in this frame.
    pub celebrations: Vec<Celebration>,
    /// The seconds by which this frame moved the picture.
    pub frame_time: f32,
    /// How many times as fast as life a spectator sees it. At zero it is paused.
    pub speed: f64,
    achieved: Vec<Celebration>,
    retry_from: f32,
    steering: Steering,
    pacer: Pacer,
}

impl CaveRun {
    pub(super) fn new(mode: Mode, flight: Flight) -> Self {
        Self {
            phase: if mode.is_played() { CaveRunPhase::Waiting } else { CaveRunPhase::Flying },
            ghost: None,
            best: Best::default(),
            medals: None,
            goals: Vec::new(),
            tally: FlightTally::new(&flight),
            recording: Replay::new(flight.cave().clone()),
            trace: vec![flight.ship().position],
            own: Tracked::new(flight),
            events: Vec::new(),
            celebrations: Vec::new(),
            frame_time: 0.0,
            speed: 1.0,
            achieved: Vec::new(),
            retry_from: RETRY_GUARD,
            steering: match &mode {
                Mode::Watch(replay) => Steering::Playback(replay.playback()),
                Mode::Autopilot(.., style) => {
                    Steering::Autopilot(Box::new(Autopilot::default().style(*style)))
                }
                _ => Steering::Player,
            },
            pacer: Pacer::default(),
            mode,
        }
    }

    /// The flight that the camera follows.
    pub fn flight(&self) -> &Flight {
        &self.own.flight
    }

    /// Where to draw the run's own ship or its ghost's.
    pub fn ship_of(&self, tracked: &Tracked) -> Vector {
        tracked.ship(self.pacer.blend())
    }

    /// The centre of the view.
    pub fn camera(&self) -> Vector {
        self.own.camera(self.pacer.blend())
    }

    /// The x for which to draw each [`Obstacle::shape`](crate::Obstacle::shape).
    pub fn obstacle_x(&self) -> f64 {
        self.ship_of(&self.own).x + self.own.coasted()
    }

    /// Whether the player has a flight under way, which nothing but a pause may interrupt.
    pub fn is_at_stake(&self) -> bool {
        self.mode.is_played()
            && matches!(self.phase, CaveRunPhase::Flying | CaveRunPhase::Countdown(_))
    }

    /// Whether it has earned this.
    pub fn has_achieved(&self, celebration: Celebration) -> bool {
        self.achieved.contains(&celebration)
    }

    /// The points by which the player leads the ghost, as both stand now.
    pub fn lead(&self) -> Option<i64> {
        let ghost = &self.ghost.as_ref()?.tracked.flight;
        Some(self.flight().score().total() as i64 - ghost.score().total() as i64)
    }

    /// The number that the countdown is at.
    pub fn count(&self) -> Option<u32> {
        let CaveRunPhase::Countdown(left) = self.phase else { return None };
        Some((left / COUNT_TIME).ceil() as u32)
    }

    /// Whether it has been over for long enough to show its result.
    pub fn shows_result(&self) -> bool {
        matches!(self.phase, CaveRunPhase::Over(seconds) if seconds >= RETRY_GUARD)
    }

    /// Whether a press would start the next run.
    pub fn can_retry(&self) -> bool {
        matches!(self.phase, CaveRunPhase::Over(seconds) if seconds >= self.retry_from)
    }

    /// Whether the next frame will differ from this one.
    pub fn is_moving(&self) -> bool {
        match self.phase {
            CaveRunPhase::Waiting => false,
            CaveRunPhase::Flying | CaveRunPhase::Countdown(_) => self.speed > 0.0,
            CaveRunPhase::Over(seconds) => seconds < SETTLING_TIME,
        }
    }

    /// Sets off. The time spent waiting is not flown, but the press that ended it counts.
    pub(super) fn launch(&mut self, controls: Thrust) {
        self.phase = CaveRunPhase::Flying;
        self.pacer.frame(Duration::ZERO, controls);
    }

    /// Notes a press that came too soon after the crash.
    pub(super) fn keep_tapping(&mut self) {
        if let CaveRunPhase::Over(seconds) = self.phase {
            self.retry_from = (seconds + TAPPING_GUARD).min(LONGEST_GUARD);
        }
    }

    /// Gives the player time to find the ship again, after a pause or a stall.
    pub(super) fn count_down(&mut self) {
        if self.is_at_stake() {
            self.phase = CaveRunPhase::Countdown(3.0 * COUNT_TIME);
        }
    }

    /// Flies on at once until `arrived`, for a spectator.
    pub(super) fn skip(&mut self, arrived: impl Fn(&Flight) -> bool) {
        while self.phase == CaveRunPhase::Flying && !arrived(self.flight()) {
            self.events.clear();
            self.tick();
        }
    }

    /// Lets a frame's time pass, in which `controls` were down.
    pub(super) fn advance(&mut self, elapsed: Duration, controls: Thrust) {
        self.events.clear();
        self.celebrations.clear();
        self.frame_time = 0.0;
        // Counting down goes on through slow frames, but no stall may use it all up.
        let seconds = elapsed.as_secs_f32().min(COUNT_TIME / 2.0);
        match self.phase {
            CaveRunPhase::Countdown(left) if left > seconds => {
                self.phase = CaveRunPhase::Countdown(left - seconds)
            }
            CaveRunPhase::Countdown(_) => self.phase = CaveRunPhase::Flying,
            CaveRunPhase::Flying => {
                // Each pass is paced by itself, so that speed is not taken for a slow machine.
                let passes = self.speed.ceil();
                for _ in 0..passes as u32 {
                    self.pace(elapsed.mul_f64(self.speed / passes), controls);
                }
                self.celebrate();
            }
            CaveRunPhase::Over(since) if self.is_moving() => {
                self.phase = CaveRunPhase::Over(since + seconds);
                self.pace(elapsed, Thrust::NONE);
            }
            CaveRunPhase::Waiting | CaveRunPhase::Over(_) => {}
        }
    }

    fn pace(&mut self, elapsed: Duration, controls: Thrust) {
        let blend = self.pacer.blend();
        match self.pacer.frame(elapsed, controls) {
            Pace::Ticks(ticks) => {
                (0..ticks).for_each(|_| self.tick());
                self.frame_time += ((f64::from(ticks) + self.pacer.blend() - blend) * TICK) as f32;
            }
            Pace::Stalled => self.count_down(),
        }
    }

    fn tick(&mut self) {
        let flying = self.phase == CaveRunPhase::Flying;
        let flight = &self.own.flight;
        // Reading the controls sixty times a second keeps any three minutes of lift within a link.
        let holds_on = flight.cave().generator() != Generator::Classic && flight.ticks() % 2 == 1;
        let input = match &mut self.steering {
            _ if !flying => None,
            Steering::Player if holds_on => Some(self.own.input),
            Steering::Player => Some(self.pacer.input()),
            Steering::Autopilot(pilot) => Some(pilot.steer(flight)),
            Steering::Playback(inputs) => inputs.next(),
        };
        let known = self.events.len();
        self.events.extend(self.own.step(input));
        if let Some(input) = input {
            let (flight, place) = (&self.own.flight, self.own.flight.ship().position);
            if self.mode.is_played() {
                self.recording.record(input);
            }
            self.tally.tick(flight, input, &self.events[known..]);
            if self.trace.last().is_none_or(|last| place.x - last.x >= TRACE_STEP) {
                self.trace.push(place);
            }
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.step();
        }
        if flying && (input.is_none() || !self.flight().is_flying()) {
            self.phase = CaveRunPhase::Over(0.0);
        }
    }

    fn celebrate(&mut self) {
        let (flight, best) = (&self.own.flight, self.best);
        let score = flight.score().total();
        self.tally.beat_ghost =
            self.ghost.as_ref().is_some_and(|ghost| score > ghost.summary.score);
        let records = [
            (Celebration::Score, best.score > 0 && score > best.score),
            (
                Celebration::Distance,
                best.distance > 0.0 && flight.distance().floor() > best.distance.floor(),
            ),
        ];
        let goals = self.goals.iter().map(|&goal| {
            (Celebration::Goal(goal), goal.done(flight, &self.tally) == goal.target())
        });
        for (celebration, earned) in records.into_iter().chain(goals) {
            if earned && !self.achieved.contains(&celebration) {
                self.achieved.push(celebration);
                self.celebrations.push(celebration);
            }
        }
    }
}
