//! The player's files, as a resource.

use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use parlour_platform::store::{Folder, Store};

use crate::frames::{Frames, PaceFrames};
use crate::game_id::GameId;
use crate::notices::Notices;

const RETRY_EVERY: Duration = Duration::from_secs(3);

pub(crate) fn plugin(app: &mut App) {
    let store = app.world().resource::<Storage>().store.clone();
    app.insert_resource(FlushOnDrop(store))
        .add_message::<SaveNow>()
        .add_systems(Last, retry_writes.before(PaceFrames));
}

/// All of a player's files. It is cheap to clone, and has the methods of [`Store`].
#[derive(Resource, Clone, Deref)]
pub struct Storage {
    #[deref]
    store: Store,
    notices: Notices,
}

impl Storage {
    /// Storage under a folder of the caller's choice, such as a temporary one.
    pub fn at(root: impl AsRef<Path>) -> Self {
        Self::new(Store::at(root))
    }

    /// Storage in a store.
    pub fn new(store: Store) -> Self {
        Self { notices: Notices(store.notices().clone()), store }
    }

    /// A game's own folder.
    pub fn game(&self, id: GameId) -> Folder {
        self.store.folder(id.as_str())
    }

    /// The store, for a headless crate.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Where troubles with files are reported.
    pub fn notices(&self) -> &Notices {
        &self.notices
    }
}

/// There may never be another frame: a game that does not save as it goes should do so now.
///
/// It is sent before `Update` when the window loses the focus or is hidden, and when Cmd goes down,
/// since Cmd+Q ends the program with no further word. `OnExit` covers every other way of leaving.
#[derive(Message)]
pub struct SaveNow;

/// The world is dropped even where the program ends without returning, as on Cmd+Q.
#[derive(Resource)]
struct FlushOnDrop(Store);

impl Drop for FlushOnDrop {
    fn drop(&mut self) {
        // The player has been told of a failure, and asked where that was possible.
        self.0.flush().ok();
    }
}

fn retry_writes(
    storage: Res<Storage>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    mut retry_at: Local<Duration>,
) {
    if storage.failure().is_some() {
        if *retry_at <= time.elapsed() {
            storage.retry();
            *retry_at = time.elapsed() + RETRY_EVERY;
        }
        frames.after(*retry_at - time.elapsed());
    }
}
