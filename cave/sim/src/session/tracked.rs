//! Flights that can be drawn between two ticks.

use crate::{
    flight::{Flight, FlightEvent, FlightSummary},
    replay::{Playback, Replay},
    terrain::Life,
    thrust::Thrust,
    vector::Vector,
};

/// After a crash, things move on as if the ship had coasted this far.
const COASTING: f64 = 16.0;

/// A flight with its state one tick ago, so that it can be drawn between the two.
pub struct Tracked {
    /// The flight.
    pub flight: Flight,
    /// The last tick's controls.
    pub input: Thrust,
    ship_before: Vector,
    camera_before: Vector,
}

impl Tracked {
    pub(super) fn new(flight: Flight) -> Self {
        let (ship_before, camera_before) = (flight.ship().position, flight.camera().position);
        Self { flight, input: Thrust::NONE, ship_before, camera_before }
    }

    /// Steps with `input`, or stands still where a recording has run out before any crash.
    pub(super) fn step(&mut self, input: Option<Thrust>) -> &[FlightEvent] {
        self.ship_before = self.flight.ship().position;
        self.camera_before = self.flight.camera().position;
        self.input = input.unwrap_or_default();
        if input.is_none() && self.flight.is_flying() { &[] } else { self.flight.step(self.input) }
    }

    pub(super) fn ship(&self, blend: f64) -> Vector {
        self.ship_before.lerp(self.flight.ship().position, blend)
    }

    pub(super) fn camera(&self, blend: f64) -> Vector {
        self.camera_before.lerp(self.flight.camera().position, blend)
    }

    /// So that a rock which was falling at the crash does not hang in the air.
    pub(super) fn coasted(&self) -> f64 {
        match self.flight.life() {
            Life::Alive => 0.0,
            Life::Dying(share) => COASTING * share * (2.0 - share),
            Life::Dead => COASTING,
        }
    }
}

/// A recorded run that flies beside the player's.
pub struct Ghost {
    /// Where it is.
    pub tracked: Tracked,
    /// How its run will end.
    pub summary: FlightSummary,
    inputs: Playback,
}

impl Ghost {
    pub(super) fn new(replay: &Replay) -> Self {
        Self {
            tracked: Tracked::new(Flight::new(replay.cave().clone())),
            summary: replay.play().summary(),
            inputs: replay.playback(),
        }
    }

    pub(super) fn step(&mut self) {
        self.tracked.step(self.inputs.next());
    }

    /// Whether it has yet to reach the end of its run.
    pub fn is_flying(&self) -> bool {
        self.tracked.flight.ticks() < self.summary.ticks
    }
}
