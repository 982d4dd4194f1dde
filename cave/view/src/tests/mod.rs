//! The plugin in the real host, with injected input and no display.

mod choosing;
mod flying;
mod keeping;

use bevy::prelude::*;
use parlour_host::{prelude::*, testing::TestApp};
use tempfile::TempDir;

use crate::{
    CAVE, CavePlugin,
    run::{Phase, Run},
};

#[derive(Deref, DerefMut)]
struct Player {
    #[deref]
    app: TestApp,
    home: TempDir,
}

impl Player {
    fn new(args: &[&str]) -> Self {
        Self::at(TempDir::new().unwrap(), args)
    }

    fn at(home: TempDir, args: &[&str]) -> Self {
        let mut app = TestApp::new(CavePlugin, home.path());
        app.enter(args);
        Self { app, home }
    }

    fn restart(self, args: &[&str]) -> Self {
        let Self { mut app, home } = self;
        app.leave();
        drop(app);
        Self::at(home, args)
    }

    fn run(&self) -> &Run {
        self.world().resource()
    }

    fn ticks(&self) -> u32 {
        self.run().flight().outcome().ticks
    }

    fn rounds(&self) -> &[Round] {
        self.world().resource::<Records>().rounds(CAVE)
    }

    fn pause(&self) -> Pause {
        *self.world().resource::<State<Pause>>().get()
    }

    /// Runs frames until `done`, and counts them.
    fn until(&mut self, done: impl Fn(&Run) -> bool) -> usize {
        for frames in 0..2000 {
            if done(self.run()) {
                return frames;
            }
            self.frames(1);
        }
        panic!("it never happened; the run is {:?}", self.run().phase);
    }

    /// Sets off, holds the middle of the cave for `metres`, and then falls to the floor.
    fn fly_and_crash(&mut self, metres: f64) -> parlour_cave_sim::Outcome {
        self.tap(KeyCode::Space);
        while self.run().flight().distance() < metres && self.run().phase == Phase::Flying {
            let flight = self.run().flight();
            let ahead = flight.ship().position + flight.ship().velocity * 0.3;
            let low = ahead.y < flight.cave().walls(ahead.x).middle();
            self.key(KeyCode::Space, low);
            self.frames(1);
        }
        self.key(KeyCode::Space, false);
        self.until(Run::can_retry);
        self.run().flight().outcome()
    }
}

#[test]
fn leaving_leaves_nothing_behind() {
    let home = TempDir::new().unwrap();
    assert_eq!(parlour_host::testing::leaks(CavePlugin, home.path()), [""; 0]);
}
