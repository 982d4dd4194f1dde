//! A player at a session, with files of their own.

use std::{path::Path, time::Duration};

use parlour_cave_sim::{CaveRunPhase, CaveSession, FlightSummary, Mode, Survey, Thrust};
use parlour_platform::store::Store;

pub const FRAME: Duration = Duration::from_nanos(16_666_667);

pub struct CavePlayer {
    pub session: CaveSession,
    pub store: Store,
}

impl CavePlayer {
    /// Another copy of Parlour, on 31 January 2027.
    pub fn at(home: &Path, mode: Mode) -> Self {
        let store = Store::at(home);
        let mut session = CaveSession::new(store.folder("cave"));
        session.clock = || "2027-01-31T12:00:00Z".parse().unwrap();
        session.start(mode);
        Self { session, store }
    }

    pub fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.session.advance(FRAME, Thrust::NONE));
    }

    /// Sets off, and for `metres` holds the middle of the cave, or the wide way of a fork.
    pub fn fly(&mut self, metres: f64) {
        self.session.press(Thrust::LIFT);
        let mut survey = Survey::new(self.session.run().flight().cave().clone());
        while self.session.run().flight().distance() < metres {
            assert!(self.session.run().is_at_stake(), "crashed early");
            let ship = self.session.run().flight().ship();
            let ahead = ship.position + ship.velocity * 0.3;
            let forks = &survey.contents(ahead.x).forks;
            let fork = forks
                .iter()
                .find(|fork| (fork.span.start - 15.0..fork.span.end).contains(&ahead.x));
            let aim = fork
                .map(|fork| fork.y - 6.0 * fork.narrow_side)
                .unwrap_or_else(|| survey.walls(ahead.x).middle());
            self.session.advance(FRAME, Thrust::LIFT.when(ahead.y < aim));
        }
    }

    /// Flies for `metres`, and then falls to the floor.
    pub fn fly_and_crash(&mut self, metres: f64) -> FlightSummary {
        self.fly(metres);
        while !self.session.run().can_retry() {
            assert_ne!(self.session.run().phase, CaveRunPhase::Waiting);
            self.wait(1);
        }
        self.session.run().flight().summary()
    }

    pub fn ghost_score(&self) -> Option<u64> {
        self.session.run().ghost.as_ref().map(|ghost| ghost.summary.score)
    }

    pub fn notices(&self) -> Vec<String> {
        self.store.notices().take().into_iter().map(|notice| notice.text).collect()
    }
}
