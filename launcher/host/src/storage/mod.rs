//! The player's files, which are never lost.

mod disk;
mod folder;
mod name;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;

pub use folder::{Folder, Stored};
pub(crate) use folder::{Versioned, brief};
pub use name::file_stem;
use writer::Writer;

use crate::frames::PaceFrames;
use crate::screen::Quit;
use crate::{Frames, GameId, Notices};

pub(crate) const CACHE: &str = "cache";
const RETRY_EVERY: Duration = Duration::from_secs(3);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, retry_writes.before(PaceFrames));
}

/// The folder that holds all of a player's files. It is cheap to clone.
#[derive(Resource, Clone)]
pub struct Storage(Arc<Shared>);

struct Shared {
    root: PathBuf,
    access: Access,
    notices: Notices,
    writer: Mutex<Writer>,
}

/// What the command line allows.
#[derive(Clone, Copy)]
pub struct Access {
    /// False under `--no-load`.
    pub load_games: bool,
    /// False under `--no-save`.
    pub write: bool,
}

impl Access {
    /// Opens `root`, or the platform's usual folder. Nothing is touched until it is needed.
    pub fn open(self, root: Option<PathBuf>) -> Result<Storage, String> {
        let usual = || Some(directories::ProjectDirs::from("", "", "Parlour")?.data_dir().into());
        let root =
            root.or_else(usual).ok_or("there is no home folder; give one with --data-dir")?;
        if root.exists() && !root.is_dir() {
            return Err(format!("the data folder {} is not a folder", root.display()));
        }
        Ok(Storage::new(root, self))
    }

    /// Makes this the copy of Parlour that saves, unless another is running.
    pub fn claim(storage: &Storage) {
        storage.writer().claim();
    }
}

impl Storage {
    /// Storage under a folder of the caller's choice, such as a temporary one.
    pub fn at(root: impl AsRef<Path>) -> Self {
        Self::new(root.as_ref().to_owned(), Access { load_games: true, write: true })
    }

    fn new(root: PathBuf, access: Access) -> Self {
        let root = std::path::absolute(&root).unwrap_or(root);
        let notices = Notices::default();
        let writer = Mutex::new(Writer::new(root.join(CACHE), access.write, notices.clone()));
        Self(Arc::new(Shared { root, access, notices, writer }))
    }

    /// A game's own folder.
    pub fn game(&self, id: GameId) -> Folder {
        Folder::new(self.clone(), self.root().join(id.as_str()))
    }

    /// The data folder. It may not exist yet.
    pub fn root(&self) -> &Path {
        &self.0.root
    }

    /// Where to keep what can be made again. It may not exist yet.
    pub fn cache_dir(&self) -> PathBuf {
        self.root().join(CACHE)
    }

    /// False under `--no-load`, when a game should not resume what was in progress.
    pub fn loads_games(&self) -> bool {
        self.0.access.load_games
    }

    /// False under `--no-save`. A [`Folder`] obeys by itself.
    pub fn writes(&self) -> bool {
        self.0.access.write
    }

    /// Where troubles with files are reported.
    pub fn notices(&self) -> &Notices {
        &self.0.notices
    }

    /// The host's own files.
    pub(crate) fn top(&self) -> Folder {
        Folder::new(self.clone(), self.root().to_owned())
    }

    fn writer(&self) -> MutexGuard<'_, Writer> {
        self.0.writer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn retry_writes(
    storage: Res<Storage>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    quit: Option<Res<Quit>>,
    mut retry_at: Local<Duration>,
) {
    // Another thread may hold it, to mend a long file.
    let Ok(mut writer) = storage.0.writer.try_lock() else { return };
    if writer.is_behind() {
        if *retry_at <= time.elapsed() || quit.is_some() {
            writer.flush();
            *retry_at = time.elapsed() + RETRY_EVERY;
        }
        frames.after(*retry_at - time.elapsed());
    }
}
