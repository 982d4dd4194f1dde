//! One run, from waiting for the first press to the crash, and the time that passes in it.

use std::time::Duration;

use bevy::prelude::Resource;
use parlour_cave_sim::{
    Autopilot, Cave, Event, Flight, Frame, Input, Outcome, Pacer, Playback, Replay, TICK, Vector,
};

use crate::course::Course;

/// Each number of the countdown lasts this many seconds.
const COUNT_TIME: f32 = 0.5;

/// For this many seconds after a crash, a press is taken for a last try at the controls.
const RETRY_GUARD: f32 = 0.35;

/// The seconds after a crash in which its wreckage and the camera settle.
const SETTLING_TIME: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// For the first press.
    Waiting,
    Flying,
    /// The seconds left before a flight goes on.
    Countdown(f32),
    /// The seconds since the flight ended.
    Over(f32),
}

enum Pilot {
    Player,
    Autopilot(Box<Autopilot>),
    Playback(Playback),
}

/// A flight with its state one tick ago, so that it can be drawn between the two.
pub struct Tracked {
    pub flight: Flight,
    /// The last tick's.
    pub input: Input,
    ship_before: Vector,
    camera_before: Vector,
}

impl Tracked {
    fn new(cave: Cave) -> Self {
        let flight = Flight::new(cave);
        let (ship_before, camera_before) = (flight.ship().position, flight.camera().position);
        Self { flight, input: Input::NONE, ship_before, camera_before }
    }

    /// Steps with `input`, or stands still where a recording has run out before any crash.
    fn step(&mut self, input: Option<Input>) -> &[Event] {
        self.ship_before = self.flight.ship().position;
        self.camera_before = self.flight.camera().position;
        self.input = input.unwrap_or_default();
        if input.is_none() && self.flight.is_flying() { &[] } else { self.flight.step(self.input) }
    }
}

pub struct Ghost {
    pub tracked: Tracked,
    /// How its run will end.
    pub outcome: Outcome,
    inputs: Playback,
}

impl Ghost {
    pub fn is_flying(&self) -> bool {
        self.tracked.flight.outcome().ticks < self.outcome.ticks
    }
}

/// The score and distance to beat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Best {
    pub score: u64,
    pub distance: f64,
}

#[derive(Resource)]
pub struct Run {
    pub course: Course,
    pub phase: Phase,
    pub own: Tracked,
    pub ghost: Option<Ghost>,
    pub best: Best,
    pub recording: Replay,
    /// What happened in this frame.
    pub events: Vec<Event>,
    /// The seconds by which this frame moved the picture.
    pub frame_time: f32,
    /// Whether it is yet to be reported to the host.
    pub unreported: bool,
    pilot: Pilot,
    pacer: Pacer,
}

impl Run {
    pub fn new(course: Course, cave: Cave, ghost: Option<&Replay>, best: Best) -> Self {
        Self {
            phase: if course.is_played() { Phase::Waiting } else { Phase::Flying },
            own: Tracked::new(cave.clone()),
            ghost: ghost.map(|replay| Ghost {
                tracked: Tracked::new(cave.clone()),
                outcome: replay.play().outcome(),
                inputs: replay.playback(),
            }),
            best,
            recording: Replay::new(cave),
            events: Vec::new(),
            frame_time: 0.0,
            unreported: course.is_played(),
            pilot: match &course {
                Course::Watch(replay) => Pilot::Playback(replay.playback()),
                Course::Autopilot(_) => Pilot::Autopilot(Box::default()),
                _ => Pilot::Player,
            },
            pacer: Pacer::default(),
            course,
        }
    }

    pub fn flight(&self) -> &Flight {
        &self.own.flight
    }

    /// Where to draw the run's own ship or its ghost's.
    pub fn ship_of(&self, tracked: &Tracked) -> Vector {
        tracked.ship_before.lerp(tracked.flight.ship().position, self.pacer.blend())
    }

    pub fn camera(&self) -> Vector {
        self.own.camera_before.lerp(self.flight().camera().position, self.pacer.blend())
    }

    /// Whether the player has a flight under way, which nothing but a pause may interrupt.
    pub fn is_at_stake(&self) -> bool {
        self.course.is_played() && matches!(self.phase, Phase::Flying | Phase::Countdown(_))
    }

    /// Whether there is a score to beat, and it is beaten.
    pub fn is_ahead(&self) -> bool {
        self.best.score > 0 && self.flight().outcome().score > self.best.score
    }

    /// The number that the countdown is at.
    pub fn count(&self) -> Option<u32> {
        let Phase::Countdown(left) = self.phase else { return None };
        Some((left / COUNT_TIME).ceil() as u32)
    }

    pub fn can_retry(&self) -> bool {
        matches!(self.phase, Phase::Over(seconds) if seconds >= RETRY_GUARD)
    }

    pub fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Waiting => false,
            Phase::Flying | Phase::Countdown(_) => true,
            Phase::Over(seconds) => seconds < SETTLING_TIME,
        }
    }

    /// Sets off. The time spent waiting is not flown, but the press that ended it counts.
    pub fn launch(&mut self, controls: Input) {
        self.phase = Phase::Flying;
        self.pacer.frame(Duration::ZERO, controls);
    }

    /// Gives the player time to find the ship again, after a pause or a stall.
    pub fn count_down(&mut self) {
        if self.is_at_stake() {
            self.phase = Phase::Countdown(3.0 * COUNT_TIME);
        }
    }

    /// Flies at once to `distance`, for a spectator.
    pub fn skip_to(&mut self, distance: f64) {
        while self.phase == Phase::Flying && self.flight().distance() < distance {
            self.events.clear();
            self.tick();
        }
    }

    /// Lets a frame's time pass, in which `controls` were down.
    pub fn advance(&mut self, elapsed: Duration, controls: Input) {
        self.events.clear();
        self.frame_time = 0.0;
        // Counting down goes on through slow frames, but no stall may use it all up.
        let seconds = elapsed.as_secs_f32().min(COUNT_TIME / 2.0);
        match self.phase {
            Phase::Countdown(left) if left > seconds => {
                self.phase = Phase::Countdown(left - seconds)
            }
            Phase::Countdown(_) => self.phase = Phase::Flying,
            Phase::Flying => self.pace(elapsed, controls),
            Phase::Over(since) if self.is_moving() => {
                self.phase = Phase::Over(since + seconds);
                self.pace(elapsed, Input::NONE);
            }
            Phase::Waiting | Phase::Over(_) => {}
        }
    }

    fn pace(&mut self, elapsed: Duration, controls: Input) {
        let blend = self.pacer.blend();
        match self.pacer.frame(elapsed, controls) {
            Frame::Ticks(ticks) => {
                (0..ticks).for_each(|_| self.tick());
                self.frame_time = ((f64::from(ticks) + self.pacer.blend() - blend) * TICK) as f32;
            }
            Frame::Stalled => self.count_down(),
        }
    }

    fn tick(&mut self) {
        let flying = self.phase == Phase::Flying;
        let input = match &mut self.pilot {
            _ if !flying => None,
            Pilot::Player => Some(self.pacer.input()),
            Pilot::Autopilot(pilot) => Some(pilot.steer(&self.own.flight)),
            Pilot::Playback(inputs) => inputs.next(),
        };
        if let Some(input) = input.filter(|_| self.course.is_played()) {
            self.recording.record(input);
        }
        self.events.extend(self.own.step(input));
        if let Some(ghost) = &mut self.ghost {
            ghost.tracked.step(ghost.inputs.next());
        }
        if flying && (input.is_none() || !self.flight().is_flying()) {
            self.phase = Phase::Over(0.0);
        }
    }
}
