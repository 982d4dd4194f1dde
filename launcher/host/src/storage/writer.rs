//! Decides what reaches the disk, and remembers what has not reached it yet.

use std::collections::{BTreeMap, HashSet};
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::disk;
use crate::Notices;

/// Which copy of Parlour this is. Every copy adds rounds; only the first replaces files.
enum Role {
    Undecided,
    First { _lock: Option<File> },
    Second,
}

pub(super) struct Writer {
    cache: PathBuf,
    enabled: bool,
    role: Role,
    notices: Notices,
    /// New contents that are not on disk; `None` for a file that is to be removed.
    unsaved: BTreeMap<PathBuf, Option<String>>,
    unappended: BTreeMap<PathBuf, String>,
    /// Files that must stay as they are.
    frozen: HashSet<PathBuf>,
    /// Damaged files that could not be set aside yet, and must be before they are replaced.
    damaged: HashSet<PathBuf>,
    /// Files that have been read, and so are known to be ours to replace.
    pub seen: HashSet<PathBuf>,
    behind: bool,
}

impl Writer {
    pub fn new(cache: PathBuf, enabled: bool, notices: Notices) -> Self {
        Self {
            cache,
            enabled,
            role: Role::Undecided,
            notices,
            unsaved: BTreeMap::new(),
            unappended: BTreeMap::new(),
            frozen: HashSet::new(),
            damaged: HashSet::new(),
            seen: HashSet::new(),
            behind: false,
        }
    }

    pub fn claim(&mut self) {
        if !self.enabled || matches!(self.role, Role::First { _lock: Some(_) } | Role::Second) {
            return;
        }
        let lock = disk::lock_file(&self.cache.join("running.lock")).ok();
        self.role = match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => {
                self.notices.warn(
                    "Parlour is already running. This copy records finished rounds, but leaves \
                     settings and games in progress to the first.",
                );
                Role::Second
            }
            // Where no lock can be had, the next write asks again.
            _ => Role::First { _lock: lock },
        };
    }

    fn may_replace(&mut self) -> bool {
        if !matches!(self.role, Role::Undecided) {
            self.claim();
        }
        self.enabled && !matches!(self.role, Role::Second)
    }

    pub fn is_behind(&self) -> bool {
        self.behind
    }

    /// A file as this run last left it, whether or not that reached the disk.
    pub fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        match self.unsaved.get(path) {
            Some(text) => Ok(text.clone().map(String::into_bytes)),
            None => disk::read(path),
        }
    }

    pub fn list(&self, folder: &Path) -> Vec<String> {
        let mut names = disk::list(folder);
        for (path, text) in self.unsaved.iter().filter(|(path, _)| path.parent() == Some(folder)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            names.retain(|other| *other != name);
            names.extend(text.as_ref().map(|_| name.into_owned()));
        }
        names
    }

    pub fn replace(&mut self, path: PathBuf, text: Option<String>) {
        self.unsaved.insert(path, text);
        self.flush();
    }

    pub fn append(&mut self, path: PathBuf, lines: &str) {
        if self.enabled {
            self.unappended.entry(path).or_default().push_str(lines);
            self.flush();
        }
    }

    /// Returns whether the file was not frozen before.
    pub fn freeze(&mut self, path: &Path) -> bool {
        self.frozen.insert(path.to_owned())
    }

    /// Moves a file out of the way, now or later. Either way it no longer reads.
    pub fn move_aside(&mut self, path: &Path, label: &str) -> Option<PathBuf> {
        let _appending = self.lock_appends();
        let aside = self.may_replace().then(|| disk::move_aside(path, label).ok()).flatten();
        if aside.is_some() {
            self.unsaved.remove(path);
        } else {
            self.damaged.insert(path.to_owned());
            self.unsaved.insert(path.to_owned(), None);
        }
        aside
    }

    /// Keeps a copy of a damaged file, then replaces it by `mend` of what it holds just then.
    pub fn mend(&mut self, path: &Path, mend: impl FnOnce(&[u8]) -> String) -> Option<PathBuf> {
        let _appending = self.lock_appends();
        let attempt = || {
            let text = mend(&disk::read(path).ok()??);
            let aside = disk::copy_aside(path, "bad").ok()?;
            if text.is_empty() { disk::remove(path) } else { disk::replace(path, text.as_bytes()) }
                .ok()
                .map(|()| aside)
        };
        let aside = self.may_replace().then(attempt).flatten();
        if aside.is_none() {
            self.damaged.insert(path.to_owned());
        }
        aside
    }

    /// Puts a log aside with all that was recorded, so that a new one starts.
    pub fn retire(&mut self, path: &Path) -> io::Result<Option<PathBuf>> {
        if !self.may_replace() {
            return Err(io::Error::other("this copy of Parlour does not save"));
        }
        let _appending = self.lock_appends();
        if let Some(lines) = self.unappended.get(path) {
            disk::append(path, lines)?;
            self.unappended.remove(path);
        }
        path.exists().then(|| disk::move_aside(path, "old")).transpose()
    }

    /// Keeps other copies from appending until the result is dropped.
    fn lock_appends(&self) -> Option<File> {
        let file =
            self.enabled.then(|| disk::lock_file(&self.cache.join("rounds.lock")).ok())??;
        file.lock().ok().map(|()| file)
    }

    /// Writes all that waits, and tells the player when that starts or stops failing.
    pub fn flush(&mut self) {
        let mut failure = None;
        let mut still_waits = |path: &Path, result: io::Result<()>| {
            result.map_err(|error| failure = Some((path.to_owned(), error))).is_err()
        };
        if !self.unappended.is_empty() {
            let _appending = self.lock_appends();
            self.unappended.retain(|path, lines| still_waits(path, disk::append(path, lines)));
        }
        if self.may_replace() {
            self.unsaved.retain(|path, text| {
                self.frozen.contains(path)
                    || still_waits(path, write(path, text.as_deref(), &mut self.damaged))
            });
        }
        match (&failure, self.behind) {
            (Some((path, error)), false) => self.notices.warn(format!(
                "Cannot save {}: {error}. Play on: saving resumes as soon as it can.",
                path.display()
            )),
            (None, true) => self.notices.info("Saving works again, and nothing was lost."),
            _ => {}
        }
        self.behind = failure.is_some();
    }
}

fn write(path: &Path, text: Option<&str>, damaged: &mut HashSet<PathBuf>) -> io::Result<()> {
    if damaged.contains(path) && path.exists() {
        disk::move_aside(path, "bad")?;
    }
    damaged.remove(path);
    match text {
        Some(text) => disk::replace(path, text.as_bytes()),
        None => disk::remove(path),
    }
}
