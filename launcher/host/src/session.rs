//! The window's size and the last game, kept from one run to the next.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use serde::{Deserialize, Serialize};

use crate::frames::PaceFrames;
use crate::screen::{Quit, ScreenChanged};
use crate::window::SMALLEST;
use crate::{Frames, Storage, Stored};

const FILE: &str = "session.ron";
const LARGEST: UVec2 = UVec2::splat(8192);
/// A window that is being dragged to a new size is saved once, at the end.
const SETTLE: Duration = Duration::from_millis(500);

pub(crate) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let session: Session = world.resource::<Storage>().top().load(FILE).unwrap_or_default();
    let size = UVec2::new(session.width, session.height).clamp(SMALLEST, LARGEST);
    for mut window in world.query_filtered::<&mut Window, With<PrimaryWindow>>().iter_mut(world) {
        window.resolution = size.into();
    }
    app.insert_resource(session)
        .add_systems(Last, remember_size.before(PaceFrames))
        .add_observer(remember_game);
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

fn remember_game(change: On<ScreenChanged>, mut session: ResMut<Session>, storage: Res<Storage>) {
    if let Some(id) = change.0.game()
        && session.last_game.as_deref() != Some(id.as_str())
    {
        session.last_game = Some(id.to_string());
        storage.top().save(FILE, &*session);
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
        storage.top().save(FILE, &*session);
    } else if let Some(at) = *save_at {
        frames.after(at - time.elapsed());
    }
}
