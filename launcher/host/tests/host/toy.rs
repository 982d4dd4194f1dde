//! A game that uses all of the contract, and a data folder for it.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;
use parlour_host::launcher::reset_records;
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;
use serde::{Deserialize, Serialize};

pub const TOY: GameId = GameId::new("toy");
pub const JUMP: Action = Action::new(
    "jump",
    "Jump",
    &[
        Binding::key(KeyCode::Space),
        Binding::mouse(MouseButton::Left),
        Binding::pad(GamepadButton::South),
    ],
);
pub const LEFT: Action = Action::new(
    "left",
    "Left",
    &[Binding::key(KeyCode::KeyZ), Binding::pad(GamepadButton::DPadLeft)],
)
.repeating();
pub const UNDO: Action = Action::new("undo", "Undo", &[Binding::key(KeyCode::KeyZ).ctrl()]);

pub struct Toy;

impl GamePlugin for Toy {
    fn game(&self) -> Game {
        Game::new(TOY, "Toy")
            .arguments::<Level>()
            .settings::<ToySettings>()
            .actions([JUMP, LEFT, UNDO])
            .bests(["best.ron", "daily"])
            .links(|parts| Ok(parts.iter().map(|level| format!("--level={level}")).collect()))
            .opens(["toy"])
            .pause_on_focus_loss()
    }
}

impl Plugin for Toy {
    fn build(&self, app: &mut App) {
        app.init_resource::<Seen>()
            .init_game_resource::<Board>(TOY)
            .add_systems(OnEnter(TOY.screen()), |mut commands: Commands| {
                commands.spawn((Piece, TOY.scoped()));
            })
            .add_systems(OnExit(TOY.screen()), |board: Res<Board>, mut seen: ResMut<Seen>| {
                seen.levels_left.push(board.level);
            })
            .add_systems(Update, |actions: Res<Actions>, mut seen: ResMut<Seen>| {
                seen.actions.extend(actions.in_order());
            })
            .add_systems(FixedUpdate, |mut seen: ResMut<Seen>| seen.ticks += 1)
            .add_systems(EguiPrimaryContextPass, draw.run_if(playing(TOY)));
    }
}

/// A game made of a description and a `build`.
pub struct Custom(pub fn() -> Game, pub fn(&mut App));

impl GamePlugin for Custom {
    fn game(&self) -> Game {
        self.0()
    }
}

impl Plugin for Custom {
    fn build(&self, app: &mut App) {
        self.1(app);
    }
}

fn draw(gui: Gui, board: Res<Board>) {
    gui.panels(|ui| egui::Panel::top("bar").exact_size(50.0).show(ui, |ui| ui.label("Toy")));
    if board.dialog {
        gui.hold_input();
    }
}

#[derive(clap::Args, Resource)]
pub struct Level {
    #[arg(long, default_value_t = 1)]
    level: u32,
}

impl Arguments for Level {
    fn check(&self, _: &Storage) -> Result<(), String> {
        if self.level > 9 { Err(format!("there is no level {}", self.level)) } else { Ok(()) }
    }
}

#[derive(Resource)]
pub struct Board {
    pub level: u32,
    pub dialog: bool,
}

impl FromWorld for Board {
    fn from_world(world: &mut World) -> Self {
        Self { level: world.resource::<Level>().level, dialog: false }
    }
}

#[derive(Component)]
pub struct Piece;

/// What the game has been told.
#[derive(Resource, Default)]
pub struct Seen {
    pub actions: Vec<Action>,
    pub ticks: u32,
    pub levels_left: Vec<u32>,
}

#[derive(Resource, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct ToySettings {
    pub lives: u8,
    pub name: String,
    pub favourites: Vec<String>,
}

impl Settings for ToySettings {
    fn page(&mut self, _: &mut egui::Ui) {}
}

#[derive(Serialize, Deserialize, Debug, PartialEq)]
pub struct Save(pub Vec<u32>);

impl Stored for Save {
    const VERSION: u32 = 2;

    /// Version 1 kept a single number.
    fn upgrade(_: u32, ron: &str) -> Result<Self, String> {
        ron.trim().parse().map(|number| Self(vec![number])).map_err(|_| "not a number".into())
    }
}

pub fn pause(app: &TestApp) -> Option<Pause> {
    app.world().get_resource::<State<Pause>>().map(|pause| **pause)
}

/// Runs a frame, and takes the messages of a kind that have been sent.
pub fn take<M: Message>(app: &mut TestApp) -> Vec<M> {
    app.frames(1);
    app.world_mut().resource_mut::<Messages<M>>().drain().collect()
}

pub fn record(app: &mut TestApp, round: Round) {
    app.world_mut().resource_mut::<Records>().record(TOY, round);
}

pub fn reset(app: &mut TestApp) -> std::io::Result<Option<PathBuf>> {
    let storage = app.world().resource::<Storage>().clone();
    reset_records(&mut app.world_mut().resource_mut(), &storage, TOY)
}

pub fn rounds(app: &TestApp) -> &[Round] {
    app.world().resource::<Records>().rounds(TOY)
}

pub fn folder(app: &TestApp) -> Folder {
    app.world().resource::<Storage>().game(TOY)
}

/// A data folder, removed when dropped.
pub struct Data(pub tempfile::TempDir);

impl Data {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn start(&self) -> TestApp {
        TestApp::new(Toy, self.0.path())
    }

    pub fn start_with(&self, game: fn() -> Game) -> TestApp {
        TestApp::new(Custom(game, |_| ()), self.0.path())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// The contents of the files whose names end so, sorted.
    pub fn kept(&self, ending: &str) -> Vec<Vec<u8>> {
        let files = ["", "toy"].iter().flat_map(|name| fs::read_dir(self.path(name))).flatten();
        let paths = files.map(|file| file.unwrap().path());
        let mut kept: Vec<_> = paths
            .filter(|path| path.to_string_lossy().ends_with(ending))
            .map(|path| fs::read(path).unwrap())
            .collect();
        kept.sort();
        kept
    }
}

/// The files of `tests/samples/1`.
pub const SAMPLES: [&str; 6] = [
    "settings.ron",
    "session.ron",
    "toy/settings.ron",
    "toy/controls.ron",
    "toy/continue.ron",
    "toy/rounds.ron",
];

pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/samples/1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
