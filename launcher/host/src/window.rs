//! The window and its one camera.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::{
    MonitorSelection, PresentMode, PrimaryWindow, WindowMode, WindowResizeConstraints,
};
use bevy_egui::{EguiContext, EguiStartupSet, PrimaryEguiContext};

use crate::registry::Registry;
use crate::screen::ScreenChanged;
use crate::{GuiState, Pause, Preferences, Screen, theme};

pub(crate) const SMALLEST: UVec2 = UVec2::new(400, 400);

pub(crate) fn plugin(app: &mut App) {
    let preferences = app.world().resource::<Preferences>().clone();
    let mut windows = app.world_mut().query_filtered::<&mut Window, With<PrimaryWindow>>();
    for mut window in windows.iter_mut(app.world_mut()) {
        (window.mode, window.present_mode) = modes(&preferences);
    }
    app.insert_resource(backdrop())
        .add_systems(PreStartup, spawn_camera.before(EguiStartupSet::InitContexts))
        .add_systems(
            PostUpdate,
            (apply_preferences.run_if(resource_changed::<Preferences>), write_title)
                .after(bevy_egui::EguiPostUpdateSet::EndPass),
        )
        .add_observer(restore_camera);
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
