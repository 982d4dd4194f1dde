//! Opening the folder that holds all of a player's files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::folder::Folder;
use super::handle::Handle;
use super::writer::Writer;
use crate::files::{self, FileKind, FileSystem};
use crate::notices::NoticeQueue;

/// The folder for what can be made again.
pub const CACHE: &str = "cache";

/// What the command line allows.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    /// False under `--no-load`.
    pub load_games: bool,
    /// False under `--no-save`.
    pub write: bool,
}

impl Access {
    /// Everything.
    pub const FULL: Self = Self { load_games: true, write: true };
}

/// All of a player's files. It is cheap to clone.
///
/// Each write is made before it returns, until [`write_in_background`](Self::write_in_background).
#[derive(Clone)]
pub struct Store {
    handle: Handle,
    load_games: bool,
}

impl Store {
    /// Opens `root`, or the platform's usual folder. Nothing is touched until it is needed.
    ///
    /// # Errors
    /// If there is no usual folder, or something else is in the folder's place.
    pub fn open(root: Option<PathBuf>, access: Access) -> Result<Self, String> {
        let root = root.or_else(|| files::data_folder("Parlour"));
        let root = root.ok_or("there is no home folder; give one with --data-dir")?;
        if files::system().kind(&root).is_some_and(|kind| kind != FileKind::Folder) {
            return Err(format!("the data folder {} is not a folder", root.display()));
        }
        Ok(Self::on(files::system(), root, access))
    }

    /// A store under a folder of the caller's choice, such as a temporary one.
    pub fn at(root: impl AsRef<Path>) -> Self {
        Self::on(files::system(), root, Access::FULL)
    }

    /// A store on a file system of the caller's choice, such as a [`files::Memory`].
    pub fn on(files: Arc<dyn FileSystem>, root: impl AsRef<Path>, access: Access) -> Self {
        let root = std::path::absolute(&root).unwrap_or_else(|_| root.as_ref().to_owned());
        let writer = Writer {
            lock_path: root.join(CACHE).join("rounds.lock"),
            root,
            files,
            notices: NoticeQueue::default(),
            enabled: access.write,
            queue: Mutex::default(),
            writing: Mutex::default(),
        };
        Self { handle: Handle::new(writer), load_games: access.load_games }
    }

    /// Leaves writing to a thread, where there are threads, since a synced write can take longer
    /// than a frame. Call [`flush`](Self::flush) before the program ends.
    pub fn write_in_background(&self) {
        self.handle.start_thread();
    }

    /// The files at the top of the data folder.
    pub fn top(&self) -> Folder {
        Folder::new(self.handle.clone(), self.root().to_owned())
    }

    /// A game's own folder.
    pub fn folder(&self, game: &str) -> Folder {
        Folder::new(self.handle.clone(), self.top().path(game))
    }

    /// The data folder. It may not exist yet.
    pub fn root(&self) -> &Path {
        &self.handle.writer.root
    }

    /// Where to keep what can be made again. It may not exist yet.
    pub fn cache_dir(&self) -> PathBuf {
        self.root().join(CACHE)
    }

    /// False under `--no-load`, when a game should not resume what was in progress.
    pub fn loads_games(&self) -> bool {
        self.load_games
    }

    /// False under `--no-save`. A [`Folder`] obeys by itself.
    pub fn writes(&self) -> bool {
        self.handle.writer.enabled
    }

    /// Where troubles with files are reported.
    pub fn notices(&self) -> &NoticeQueue {
        &self.handle.writer.notices
    }

    /// Writes all that waits, before it returns.
    ///
    /// # Errors
    /// A sentence on the first write that failed. It still waits, and is tried again.
    pub fn flush(&self) -> Result<(), String> {
        self.handle.writer.flush()
    }

    /// Why something could not be written at the last attempt.
    pub fn failure(&self) -> Option<String> {
        self.handle.writer.queue().failure.clone()
    }

    /// Tries again to write what waits, as every new write does.
    pub fn retry(&self) {
        self.handle.write_soon();
    }
}
