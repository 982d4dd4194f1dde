//! The window's mode and title.

use bevy::prelude::*;
use bevy::window::{
    MonitorSelection, PresentMode, PrimaryWindow, WindowMode, WindowResizeConstraints,
};

use crate::abilities::Abilities;
use crate::product::Product;
use crate::registry::Registry;
use crate::screen::{Pause, Screen};
use crate::settings::Preferences;

pub(super) const SMALLEST: UVec2 = UVec2::new(320, 320);

/// A window that is created in full screen has no size to go back to, so it never is.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            apply_preferences.run_if(resource_changed::<Preferences>.and_then(owns_window)),
            write_title,
        )
            .after(bevy_egui::EguiPostUpdateSet::EndPass),
    );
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

/// Settings that came from a desktop must not put a page in full screen.
fn owns_window(abilities: Res<Abilities>) -> bool {
    !abilities.page
}

fn modes(preferences: &Preferences) -> (WindowMode, PresentMode) {
    let mode = if preferences.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    // `AutoVsync` prefers a mode that tears when a frame is late.
    (mode, if preferences.vsync { PresentMode::Fifo } else { PresentMode::AutoNoVsync })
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
    product: Res<Product>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let paused = pause.is_some_and(|pause| *pause == Pause::Paused);
    let title = match screen.game().and_then(|id| registry.find(id)) {
        None => product.name.clone(),
        Some(game) if paused => format!("{} (paused) - {}", game.name, product.name),
        Some(game) if game.name == product.name => game.name.clone(),
        Some(game) => format!("{} - {}", game.name, product.name),
    };
    if window.title != title {
        window.title = title;
    }
}
