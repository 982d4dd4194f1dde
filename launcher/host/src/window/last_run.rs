//! The window's size, the last game and the keyboard's layout, kept from one run to the next.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryWindow, WindowMode};
use parlour_platform::store::Stored;
use serde::{Deserialize, Serialize};

use super::settings::SMALLEST;
use crate::abilities::Abilities;
use crate::frames::Frames;
use crate::input::KeyboardLayout;
use crate::quit::SaveChanges;
use crate::screen::Screen;
use crate::storage::{SaveNow, Storage};

const FILE: &str = "session.ron";
const LARGEST: UVec2 = UVec2::splat(8192);
/// The share of a monitor that leaves room for a title bar and the desktop's own panels.
const FITTING_SHARE: f32 = 0.85;
/// A window that is being dragged to a new size is saved once, at the end.
const SETTLE: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let last: LastRun = app.world().resource::<Storage>().top().load(FILE).unwrap_or_default();
    if app.world().resource::<Abilities>().size_window {
        let world = app.world_mut();
        let mut windows = world.query_filtered::<&mut Window, With<PrimaryWindow>>();
        for mut window in windows.iter_mut(world) {
            window.resolution = last.size().clamp(SMALLEST, LARGEST).into();
        }
        app.add_systems(Startup, fit_monitor).add_systems(Last, remember_size.in_set(SaveChanges));
    }
    app.insert_resource(last.keyboard.clone())
        .insert_resource(last)
        .add_systems(Last, remember_game_and_keys.in_set(SaveChanges));
}

/// Where the player left off.
#[derive(Resource, Serialize, Deserialize, Clone)]
#[serde(default)]
pub struct LastRun {
    width: u32,
    height: u32,
    /// The id of the game opened last.
    pub last_game: Option<String>,
    keyboard: KeyboardLayout,
}

impl Default for LastRun {
    fn default() -> Self {
        Self { width: 1280, height: 720, last_game: None, keyboard: default() }
    }
}

impl Stored for LastRun {
    const VERSION: u32 = 1;
}

impl LastRun {
    fn size(&self) -> UVec2 {
        UVec2::new(self.width, self.height)
    }

    /// Of two copies of Parlour, the later simply wins.
    fn save(&self, storage: &Storage) {
        let latest = self.clone();
        storage.top().update(FILE, move |_| Some(latest.clone()));
    }
}

/// Shrinks a window that would not fit on any monitor with its frame. Its size is in logical pixels,
/// so the usual 1280×720 is the whole of a 1080p monitor at 150%.
fn fit_monitor(mut window: Single<&mut Window, With<PrimaryWindow>>, monitors: Query<&Monitor>) {
    let logical =
        |monitor: &Monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let Some(room) = monitors.iter().map(logical).reduce(Vec2::max) else { return };
    if window.size().cmpge(room).any() {
        let size = window.size().min(room * FITTING_SHARE).max(SMALLEST.as_vec2()).floor();
        window.resolution.set(size.x, size.y);
    }
}

fn remember_game_and_keys(
    screen: Res<State<Screen>>,
    keyboard: Res<KeyboardLayout>,
    mut last: ResMut<LastRun>,
    storage: Res<Storage>,
) {
    let game = screen.game().filter(|id| last.last_game.as_deref() != Some(id.as_str()));
    if game.is_some() || last.keyboard != *keyboard {
        last.last_game = game.map(|id| id.to_string()).or(last.last_game.take());
        last.keyboard = keyboard.clone();
        last.save(&storage);
    }
}

fn remember_size(
    window: Single<&Window, With<PrimaryWindow>>,
    mut last: ResMut<LastRun>,
    mut save_at: Local<Option<Duration>>,
    mut save_now: MessageReader<SaveNow>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    storage: Res<Storage>,
) {
    let size = window.size().round().as_uvec2();
    let chosen_by_player = window.mode == WindowMode::Windowed && size.cmpge(SMALLEST).all();
    if chosen_by_player && size != last.size() {
        (last.width, last.height) = size.into();
        *save_at = Some(time.elapsed() + SETTLE);
    }
    let urgent = save_now.read().count() > 0;
    if save_at.take_if(|at| *at <= time.elapsed() || urgent).is_some() {
        last.save(&storage);
    } else if let Some(at) = *save_at {
        frames.after(at - time.elapsed());
    }
}
