use bevy::prelude::*;
use bevy_egui::EguiOutput;
use parlour_cave_sim::{CaveRun, CaveRunPhase, FlightSummary};
use parlour_host::{egui::accesskit::Role, prelude::*, testing::TestApp};
use tempfile::TempDir;

use crate::{id::CAVE, play::ActiveSession, plugin::CavePlugin};

#[derive(Deref, DerefMut)]
pub struct CaveTester {
    #[deref]
    app: TestApp,
    pub home: TempDir,
}

impl CaveTester {
    pub fn new(args: &[&str]) -> Self {
        Self::at(TempDir::new().unwrap(), args)
    }

    pub fn at(home: TempDir, args: &[&str]) -> Self {
        let mut app = TestApp::new(CavePlugin, home.path());
        app.world_mut().run_system_cached(|gui: Gui| gui.ctx().enable_accesskit()).unwrap();
        app.enter(args);
        Self { app, home }
    }

    pub fn restart(self, args: &[&str]) -> Self {
        let Self { mut app, home } = self;
        app.leave();
        drop(app);
        Self::at(home, args)
    }

    pub fn run(&self) -> &CaveRun {
        self.world().resource::<ActiveSession>().run()
    }

    pub fn ticks(&self) -> u32 {
        self.run().flight().summary().ticks
    }

    pub fn rounds(&self) -> &[Round] {
        self.world().resource::<Records>().rounds(CAVE)
    }

    pub fn pause(&self) -> Pause {
        *self.world().resource::<State<Pause>>().get()
    }

    /// Runs frames until `done`, and counts them.
    pub fn until(&mut self, done: impl Fn(&CaveRun) -> bool) -> usize {
        for frames in 0..2000 {
            if done(self.run()) {
                return frames;
            }
            self.frames(1);
        }
        panic!("it never happened; the run is {:?}", self.run().phase);
    }

    /// Sets off, holds the middle of the cave for `metres`, and then falls to the floor.
    pub fn fly_and_crash(&mut self, metres: f64) -> FlightSummary {
        self.tap(KeyCode::Space);
        while self.run().flight().distance() < metres && self.run().phase == CaveRunPhase::Flying {
            let flight = self.run().flight();
            let ahead = flight.ship().position + flight.ship().velocity * 0.3;
            let low = ahead.y < flight.cave().walls(ahead.x).middle();
            self.key(KeyCode::Space, low);
            self.frames(1);
        }
        self.key(KeyCode::Space, false);
        self.until(CaveRun::can_retry);
        self.run().flight().summary()
    }

    pub fn now_playing(&self) -> &NowPlaying {
        self.world().resource()
    }

    /// Every piece of text and every button on the screen: whether it is a button, its words and its place.
    pub fn widgets(&mut self) -> Vec<(bool, String, Rect)> {
        self.frames(3);
        let world = self.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let nodes = &output.platform_output.accesskit_update.as_ref().unwrap().nodes;
        let widgets =
            nodes.iter().filter(|(_, node)| matches!(node.role(), Role::Button | Role::Label));
        let describe = |(_, node): &(_, egui::accesskit::Node)| {
            let words = node
                .label()
                .or(node.value())?
                .trim_matches(|letter: char| !letter.is_ascii_graphic());
            let place = node.bounds()?;
            let place =
                Rect::new(place.x0 as f32, place.y0 as f32, place.x1 as f32, place.y1 as f32);
            Some((node.role() == Role::Button, words.to_owned(), place))
        };
        widgets.filter_map(describe).collect()
    }

    pub fn sees(&mut self, words: &str) -> bool {
        self.widgets().iter().any(|widget| widget.1.contains(words))
    }

    /// Clicks the highest button with this label.
    pub fn press(&mut self, label: &str) {
        let widgets = self.widgets();
        let places = widgets
            .iter()
            .filter(|widget| widget.0 && widget.1 == label)
            .map(|widget| widget.2.center());
        let place = places
            .min_by(|a, b| a.y.total_cmp(&b.y))
            .unwrap_or_else(|| panic!("no {label} in {widgets:?}"));
        self.click(place);
        self.frames(3);
    }
}
