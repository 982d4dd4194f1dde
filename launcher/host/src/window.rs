//! The window and its one camera.

use std::time::Duration;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::{
    MonitorSelection, PresentMode, PrimaryWindow, WindowMode, WindowResizeConstraints,
};
use bevy_egui::{EguiContext, EguiStartupSet, PrimaryEguiContext};
use serde::{Deserialize, Serialize};

use crate::frames::PaceFrames;
use crate::registry::Registry;
use crate::screen::{Quit, ScreenChanged};
use crate::{Frames, GuiState, Pause, Preferences, Screen, Storage, Stored, theme};

const SESSION_FILE: &str = "session.ron";
const SMALLEST: UVec2 = UVec2::new(400, 400);
const LARGEST: UVec2 = UVec2::splat(8192);
/// A window that is being dragged to a new size is saved once, at the end.
const SETTLE: Duration = Duration::from_millis(500);

pub(crate) fn plugin(app: &mut App) {
    let session = Session::load(app.world().resource());
    let preferences = app.world().resource::<Preferences>().clone();
    let mut windows = app.world_mut().query_filtered::<&mut Window, With<PrimaryWindow>>();
    for mut window in windows.iter_mut(app.world_mut()) {
        let size = UVec2::new(session.width, session.height).clamp(SMALLEST, LARGEST);
        window.resolution = size.into();
        (window.mode, window.present_mode) = modes(&preferences);
    }
    app.insert_resource(session)
        .insert_resource(backdrop())
        .add_systems(PreStartup, spawn_camera.before(EguiStartupSet::InitContexts))
        .add_systems(
            PostUpdate,
            (apply_preferences.run_if(resource_changed::<Preferences>), write_title)
                .after(bevy_egui::EguiPostUpdateSet::EndPass),
        )
        .add_systems(Last, remember_size.before(PaceFrames))
        .add_observer(restore_camera)
        .add_observer(remember_game);
}

/// The window as the host needs it: closing it is a request, so that a game can save first.
pub fn window_plugin() -> WindowPlugin {
    let smallest = SMALLEST.as_vec2();
    WindowPlugin {
        primary_window: Some(Window {
            title: "Parlour".into(),
            name: Some("parlour".into()),
            resize_constraints: WindowResizeConstraints {
                min_width: smallest.x,
                min_height: smallest.y,
                ..default()
            },
            ..default()
        }),
        close_when_requested: false,
        ..default()
    }
}

/// Marks the only camera, which also carries egui. One unit is one logical pixel.
///
/// A game may change its `Transform`, `Projection` and `Msaa`, and the `ClearColor`. All are
/// restored when the player leaves.
#[derive(Component)]
pub struct MainCamera;

fn backdrop() -> ClearColor {
    let [red, green, blue, _] = theme::STANDARD.backdrop.to_array();
    ClearColor(Color::srgb_u8(red, green, blue))
}

fn spawn_camera(mut commands: Commands, gui: Res<GuiState>) {
    let mut context = EguiContext::default();
    *context.get_mut() = gui.ctx.clone();
    commands.spawn((
        MainCamera,
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        context,
        PrimaryEguiContext,
    ));
}

fn restore_camera(
    _: On<ScreenChanged>,
    mut cameras: Query<(&mut Transform, &mut Projection, &mut Msaa), With<MainCamera>>,
    mut clear_color: ResMut<ClearColor>,
) {
    for (mut transform, mut projection, mut msaa) in &mut cameras {
        *transform = Transform::IDENTITY;
        *projection = Projection::Orthographic(OrthographicProjection::default_2d());
        *msaa = Msaa::Off;
    }
    *clear_color = backdrop();
}

fn modes(preferences: &Preferences) -> (WindowMode, PresentMode) {
    let mode = if preferences.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    (mode, if preferences.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync })
}

fn apply_preferences(
    preferences: Res<Preferences>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let wanted = modes(&preferences);
    if (window.mode, window.present_mode) != wanted {
        (window.mode, window.present_mode) = wanted;
    }
}

fn write_title(
    screen: Res<State<Screen>>,
    pause: Option<Res<State<Pause>>>,
    registry: Res<Registry>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let paused = pause.is_some_and(|pause| *pause == Pause::Paused);
    let title = match screen.game().and_then(|id| registry.find(id)) {
        None => "Parlour".to_owned(),
        Some(game) if paused => format!("{} (paused) - Parlour", game.name),
        Some(game) => format!("{} - Parlour", game.name),
    };
    if window.title != title {
        window.title = title;
    }
}

/// Where the player left off.
#[derive(Resource, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    width: u32,
    height: u32,
    /// The id of the game opened last.
    pub last_game: Option<String>,
}

impl Default for Session {
    fn default() -> Self {
        Self { width: 1280, height: 720, last_game: None }
    }
}

impl Stored for Session {
    const VERSION: u32 = 1;
}

impl Session {
    fn load(storage: &Storage) -> Self {
        storage.top().load(SESSION_FILE).unwrap_or_default()
    }
}

fn remember_game(change: On<ScreenChanged>, mut session: ResMut<Session>, storage: Res<Storage>) {
    if let Some(id) = change.0.game()
        && session.last_game.as_deref() != Some(id.as_str())
    {
        session.last_game = Some(id.to_string());
        storage.top().save(SESSION_FILE, &*session);
    }
}

fn remember_size(
    window: Single<&Window, With<PrimaryWindow>>,
    mut session: ResMut<Session>,
    mut save_at: Local<Option<Duration>>,
    quit: Option<Res<Quit>>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    storage: Res<Storage>,
) {
    let size = window.size().round().as_uvec2();
    let chosen_by_player = window.mode == WindowMode::Windowed && size.cmpge(SMALLEST).all();
    if chosen_by_player && size != UVec2::new(session.width, session.height) {
        (session.width, session.height) = size.into();
        *save_at = Some(time.elapsed() + SETTLE);
    }
    if save_at.take_if(|at| *at <= time.elapsed() || quit.is_some()).is_some() {
        storage.top().save(SESSION_FILE, &*session);
    } else if let Some(at) = *save_at {
        frames.after(at - time.elapsed());
    }
}
