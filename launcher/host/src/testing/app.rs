//! An app with no display, and the input that a test gives it.

use std::path::Path;
use std::time::Duration;

use bevy::camera::{CameraPlugin, RenderTargetInfo};
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::shader::Shader;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent, WindowFocused, WindowResized};
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{PrimaryEguiContext, egui};

use crate::frames::Frames;
use crate::game::GamePlugin;
use crate::game_id::GameId;
use crate::install::Games;
use crate::launch::Launch;
use crate::notices::Notices;
use crate::records::Records;
use crate::registry::Registry;
use crate::screen::Screen;
use crate::sound::{Sound, Sounds};
use crate::storage::Storage;
use crate::window::window_plugin;

/// An app with one game in it, at the launcher. Each frame takes a sixtieth of a second.
///
/// There is no `RenderApp`, so a game's `build` must not insist on one.
///
/// ```
/// # use bevy::prelude::*;
/// # use parlour_host::{prelude::*, testing::TestApp};
/// # const MAZE: GameId = GameId::new("maze");
/// # struct MazePlugin;
/// # impl GamePlugin for MazePlugin { fn game(&self) -> Game { Game::new(MAZE, "Maze") } }
/// # impl Plugin for MazePlugin { fn build(&self, _: &mut App) {} }
/// let data = tempfile::tempdir()?;
/// let mut app = TestApp::new(MazePlugin, data.path());
/// app.enter(&[]);
/// app.tap(KeyCode::Escape);
/// assert_eq!(*app.world().resource::<State<Pause>>(), Pause::Paused);
/// # std::io::Result::Ok(())
/// ```
#[derive(Deref, DerefMut)]
pub struct TestApp {
    #[deref]
    app: App,
    pub(super) game: GameId,
    window: Entity,
}

impl TestApp {
    /// Keeps the player's files in `dir`.
    ///
    /// # Panics
    ///
    /// If Parlour would refuse the game at start-up.
    pub fn new(game: impl GamePlugin, dir: &Path) -> Self {
        let mut games = Games::default();
        games.add(game);
        Self::with_games(games, Storage::at(dir), ())
    }

    /// For the launcher's own tests: several games, and plugins after them.
    #[doc(hidden)]
    pub fn with_games<M>(
        games: Games,
        storage: Storage,
        plugins: impl bevy::app::Plugins<M>,
    ) -> Self {
        games.check().unwrap_or_else(|mistake| panic!("{mistake}"));
        let game = games.descriptions()[0].id;
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            (StatesPlugin, TransformPlugin, InputPlugin, window_plugin()),
            AssetPlugin::default(),
            (ImagePlugin::default(), bevy::mesh::MeshPlugin, CameraPlugin),
        ))
        .init_asset::<Shader>()
        .init_asset::<ColorMaterial>()
        .init_asset::<TextureAtlasLayout>()
        .add_systems(First, fit_camera);
        games.install(&mut app, storage);
        app.add_plugins(plugins);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        world.resource_mut::<Sounds>().started = Some(Vec::new());
        for game in world.resource::<Registry>().iter() {
            // Waits for the background read, so that no test races it.
            world.resource::<Records>().rounds(game.id);
        }
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world);
        let mut test = Self { app, game, window: window.expect("there is one window") };
        test.set_frame_time(Duration::from_secs(1) / 60);
        test.focus(true);
        test.frames(2);
        test
    }

    /// Opens the game with these arguments, and runs a few frames.
    ///
    /// # Panics
    ///
    /// If the game refuses the arguments.
    pub fn enter(&mut self, args: &[&str]) {
        let launch = Launch::new(self.game).args(args.iter().copied());
        launch.try_apply(self.world_mut()).unwrap_or_else(|reason| panic!("{reason}"));
        self.frames(3);
    }

    /// Goes back to the launcher, and runs a few frames.
    pub fn leave(&mut self) {
        self.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Launcher);
        self.frames(3);
    }

    /// Runs some frames, the first of which sees what was queued.
    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.update());
    }

    /// Sets how much time each frame takes from now on.
    pub fn set_frame_time(&mut self, time: Duration) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(time));
    }

    /// Whether the last frame asked for another at once.
    pub fn wants_frame(&self) -> bool {
        self.world().resource::<Frames>().is_redrawing()
    }

    /// Takes the text of the notices posted so far.
    pub fn notices(&mut self) -> Vec<String> {
        self.world().resource::<Notices>().take().into_iter().map(|notice| notice.text).collect()
    }

    /// Takes the sounds that have started so far. Compare them by [`Sound::is`].
    pub fn sounds(&mut self) -> Vec<Sound> {
        self.world_mut().resource_mut::<Sounds>().started.replace(Vec::new()).unwrap_or_default()
    }

    /// The next samples that a loudspeaker would get, at [`Sound::RATE`].
    pub fn listen(&mut self, samples: usize) -> Vec<f32> {
        let mut heard = vec![0.0; samples];
        self.world().resource::<Sounds>().mixer.fill(&mut heard);
        heard
    }

    /// Queues a key going down or up.
    pub fn key(&mut self, key_code: KeyCode, down: bool) {
        self.key_meaning(key_code, Key::Unidentified(NativeKey::Unidentified), down);
    }

    /// Queues a key going down or up, in a layout where the key at this place means something else.
    pub fn key_meaning(&mut self, key_code: KeyCode, logical_key: Key, down: bool) {
        let (state, window) = (state(down), self.window);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Presses and releases a key within one frame, and runs that frame and the next.
    pub fn tap(&mut self, key: KeyCode) {
        self.key(key, true);
        self.key(key, false);
        self.frames(2);
    }

    /// Queues a gamepad button going down or up.
    pub fn pad(&mut self, button: GamepadButton, down: bool) {
        let change = GamepadButtonStateChangedEvent::new(Entity::PLACEHOLDER, button, state(down));
        self.world_mut().write_message(change);
    }

    /// Queues a move of the pointer, in logical pixels from the top left.
    pub fn point(&mut self, position: Vec2) {
        self.window_mut().set_cursor_position(Some(position));
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    /// Queues a mouse button going down or up.
    pub fn mouse(&mut self, button: MouseButton, down: bool) {
        self.send(MouseButtonInput { button, state: state(down), window: self.window });
    }

    /// Queues something that a finger does, in logical pixels from the top left.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// Gives the window a new size in logical pixels, and runs a few frames.
    pub fn resize(&mut self, width: f32, height: f32) {
        self.window_mut().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height });
        self.frames(3);
    }

    /// Pastes text as Ctrl+V would, and runs a few frames.
    pub fn paste(&mut self, text: &str) {
        let world = self.world_mut();
        let context = world.query_filtered::<Entity, With<PrimaryEguiContext>>().single(world);
        let (context, event) = (context.expect("there is one"), egui::Event::Paste(text.into()));
        world.write_message(EguiInputEvent { context, event });
        self.frames(3);
    }

    /// Queues a turn of the wheel, in pixels. Less than zero goes down the page.
    pub fn scroll(&mut self, y: f32) {
        let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y, window: self.window, phase });
    }

    /// Points at a place and clicks, over a few frames.
    pub fn click(&mut self, position: Vec2) {
        self.point(position);
        self.frames(1);
        self.mouse(MouseButton::Left, true);
        self.frames(1);
        self.mouse(MouseButton::Left, false);
        self.frames(2);
    }

    /// Queues the window gaining or losing the focus.
    pub fn focus(&mut self, focused: bool) {
        self.window_mut().focused = focused;
        self.send(WindowFocused { window: self.window, focused });
    }

    fn window_mut(&mut self) -> Mut<'_, Window> {
        self.app.world_mut().get_mut(self.window).expect("the window is open")
    }

    /// Sends an event both ways, as Bevy's own event loop does.
    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.world_mut().write_message::<WindowEvent>(message.clone().into());
        self.world_mut().write_message(message);
    }
}

fn state(down: bool) -> ButtonState {
    if down { ButtonState::Pressed } else { ButtonState::Released }
}

/// Stands in for the renderer, which tells the camera, and so egui, the window's size.
fn fit_camera(window: Single<&Window>, mut cameras: Query<(&mut Camera, &mut Projection)>) {
    for (mut camera, mut projection) in &mut cameras {
        let (physical_size, scale_factor) = (window.physical_size(), window.scale_factor());
        camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
        projection.update(window.width(), window.height());
        camera.computed.clip_from_view = projection.get_clip_from_view();
    }
}
