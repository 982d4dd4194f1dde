//! A launcher with one built-in game and the games in Lua.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use parlour_host::launcher::{Games, Registry};
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;
use parlour_packs::{InstalledPacks, Pack, RecordsChoice, Surroundings};
use parlour_platform::store::Store;
use parlour_scripted::LuaGames;

pub const TOY: GameId = GameId::new("toy");

struct Maze;

impl GamePlugin for Maze {
    fn game(&self) -> Game {
        Game::new(GameId::new("maze"), "Maze")
    }
}

impl Plugin for Maze {
    fn build(&self, _: &mut App) {}
}

#[derive(Deref, DerefMut)]
pub struct Launcher(TestApp);

pub fn packs(data: &Path) -> InstalledPacks {
    InstalledPacks(Surroundings { store: Store::at(data), built_in: Vec::new() })
}

pub fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(name)
}

/// A game that counts the presses of Space, with more fields and more in its step.
pub fn toy(fields: &str, step: &str) -> String {
    format!(
        "local game = {{ id = 'toy', name = 'Toy', figures = {{ 'taps' }}, canvas = {{ 100, 100 }},\n\
           actions = {{ {{ id = 'tap', keys = {{ 'Space' }} }} }}, {fields} }}\n\
         function game.step() if input.pressed('tap') then figures.taps = figures.taps + 1 end {step} end\n\
         function game.draw() draw.circle(50, 50, 10) end\n\
         return game"
    )
}

pub fn pack_of(text: &str, data: &Path) -> Pack {
    Pack::from_files([("game.lua".into(), text.into())].into(), "toy", &packs(data)).unwrap()
}

impl Launcher {
    pub fn new(data: &Path) -> Self {
        Self::with_draft(data, None).0
    }

    pub fn with_draft(data: &Path, path: Option<&Path>) -> (Self, Option<GameId>) {
        let mut games = Games::default();
        games.add(Maze);
        games.set_source(LuaGames::default());
        games.add_installed(&Store::at(data));
        let id = path.and_then(|path| games.add_path(path));
        (Self(TestApp::with_games(games, Storage::at(data), ())), id)
    }

    /// With a game installed and open at seed 7.
    pub fn playing(text: &str, data: &Path) -> Self {
        packs(data).install(&pack_of(text, data), RecordsChoice::Keep).unwrap();
        let mut launcher = Self::new(data);
        launcher.open(TOY, &["--seed", "7"]);
        launcher
    }

    pub fn open(&mut self, id: GameId, args: &[&str]) {
        Launch::new(id).args(args.iter().copied()).apply(self.world_mut());
        self.frames(6);
    }

    pub fn status(&self) -> &str {
        &self.world().resource::<NowPlaying>().status
    }

    pub fn games(&self) -> Vec<&str> {
        self.world().resource::<Registry>().iter().map(|game| game.name.as_str()).collect()
    }

    pub fn rounds(&self, id: GameId) -> &[Round] {
        self.world().resource::<Records>().rounds(id)
    }

    pub fn target(&self, name: &str) -> Option<Vec2> {
        let targets = &self.world().resource::<NowPlaying>().targets;
        targets.iter().find(|(known, _)| known == name).map(|(_, place)| *place)
    }

    /// The place in the window that is these shares across the canvas and down it.
    pub fn on_canvas(&self, shares: Vec2) -> Vec2 {
        let [start, end] = ["canvas-start", "canvas-end"].map(|name| self.target(name).unwrap());
        start + (end - start) * shares
    }

    /// Runs frames until work on another thread, or a watch on files, has come to something.
    #[track_caller]
    pub fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..6_000 {
            self.frames(1);
            if is_done(self) {
                return self.frames(3);
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("it never happened; the status is \"{}\"", self.status());
    }
}
