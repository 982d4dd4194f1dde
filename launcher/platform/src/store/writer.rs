//! Takes changes from the queue to the file system, and shows readers those on their way.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::change::{Change, Contents};
use super::queue::{Queue, Queued, fingerprint};
use crate::clock;
use crate::files::{FileKind, FileSystem, Write, is_absent};
use crate::lock::lock;
use crate::notices::NoticeQueue;

/// How the name of another copy's version of a file ends.
pub(super) const OTHER: &str = "other";

pub(super) struct Writer {
    pub root: PathBuf,
    pub files: Arc<dyn FileSystem>,
    pub notices: NoticeQueue,
    /// The lock that copies of Parlour share.
    pub lock_path: PathBuf,
    pub enabled: bool,
    pub queue: Mutex<Queue>,
    /// Held while changes are written. It is taken before `queue`.
    pub writing: Mutex<()>,
}

impl Writer {
    pub fn queue(&self) -> MutexGuard<'_, Queue> {
        lock(&self.queue)
    }

    /// A file as this run last left it. To `adopt` it is to own what is there from now on.
    pub fn read(&self, path: &Path, adopt: bool) -> io::Result<Contents> {
        let builds_on_disk = |change: &Change| !change.replaces_all();
        let (_writing, mut queue) = match self.queue() {
            // Such a change would count twice if it reached the disk during the read.
            queue if queue.changes_to(path).first().is_some_and(builds_on_disk) => {
                drop(queue);
                (Some(lock(&self.writing)), self.queue())
            }
            queue => (None, queue),
        };
        if let Some(contents) = queue.in_memory.get(path) {
            return Ok(contents.clone());
        }
        let changes = queue.changes_to(path);
        let on_disk = match changes.first().is_none_or(builds_on_disk) {
            true => self.read_disk(&queue.place_of(path))?,
            false => None,
        };
        if adopt && changes.is_empty() {
            queue.seen.insert(path.to_owned(), fingerprint(&on_disk));
        }
        Ok(changes.iter().fold(on_disk, |contents, change| change.applied_to(contents)))
    }

    fn read_disk(&self, path: &Path) -> io::Result<Contents> {
        match self.files.read(path, u64::MAX) {
            Err(error) if is_absent(&error) => Ok(None),
            result => result.map(Some),
        }
    }

    /// The files or the folders in a folder, as this run last left it.
    pub fn list(&self, folder: &Path, kind: FileKind) -> BTreeSet<PathBuf> {
        let queue = self.queue();
        let mut paths: BTreeSet<_> = self.files.list(folder).into_iter().collect();
        paths.retain(|path| self.files.kind(path) == Some(kind));
        let waiting = queue.waiting.iter().map(|queued| {
            (&queued.path, !matches!(queued.change, Change::Set(None) | Change::MoveTo(_)))
        });
        let in_memory = queue.in_memory.iter().map(|(path, contents)| (path, contents.is_some()));
        for (path, exists) in waiting.chain(in_memory) {
            let Some(child) = path.ancestors().find(|path| path.parent() == Some(folder)) else {
                continue;
            };
            match (kind == FileKind::File, child == path, exists) {
                (true, true, true) | (false, false, true) => paths.insert(child.to_owned()),
                (true, true, false) => paths.remove(child),
                _ => continue,
            };
        }
        paths.retain(|path| !queue.diverted.values().any(|own| own == path));
        paths
    }

    /// Queues a change, or keeps it in memory. Returns whether it was queued.
    pub fn push(&self, path: PathBuf, change: Change) -> bool {
        // Lines can be added without harm to what a frozen file holds.
        let frozen = self.queue().frozen.contains(&path) && !matches!(change, Change::Append(_));
        if self.enabled && !frozen {
            self.queue().push(path, change);
            return true;
        }
        let contents = change.applied_to(self.read(&path, false).unwrap_or_default());
        self.queue().in_memory.insert(path, contents);
        false
    }

    /// A name beside a file that has never been used, with the time in it and this ending.
    pub fn unused_name(&self, path: &Path, ending: &str) -> PathBuf {
        let stamp = clock::timestamp().strftime("%Y%m%d-%H%M%S").to_string();
        let mut name = path.with_added_extension(format!("{stamp}.{ending}"));
        let mut count = 1;
        while self.files.kind(&name).is_some() || self.queue().has_reserved(&name) {
            count += 1;
            name = path.with_added_extension(format!("{stamp}-{count}.{ending}"));
        }
        name
    }

    /// Writes all that waits, and tells the player when that starts or stops failing.
    pub fn flush(&self) -> Result<(), String> {
        let _writing = lock(&self.writing);
        let (mut held_up, mut failure) = (HashSet::new(), None);
        while let Some(next) = self.next_change(&held_up) {
            let _other_copies = self.files.lock(&self.lock_path);
            match self.write(&next) {
                Ok(()) => self.queue().waiting.retain(|queued| queued.number != next.number),
                Err(error) => {
                    failure.get_or_insert(format!("Cannot save {}: {error}.", next.path.display()));
                    held_up.insert(self.lane(&next.path));
                }
            }
        }
        let before = std::mem::replace(&mut self.queue().failure, failure.clone());
        match (before, &failure) {
            (None, Some(failure)) => {
                self.notices.warn(format!("{failure} Play on: saving resumes as soon as it can."));
            }
            (Some(_), None) => self.notices.info("Saving works again, and nothing was lost."),
            _ => {}
        }
        failure.map_or(Ok(()), Err)
    }

    fn next_change(&self, held_up: &HashSet<PathBuf>) -> Option<Queued> {
        let queue = self.queue();
        queue.waiting.iter().find(|queued| !held_up.contains(&self.lane(&queued.path))).cloned()
    }

    /// The game's folder, or the top-level file, within which order is kept.
    fn lane(&self, path: &Path) -> PathBuf {
        path.strip_prefix(&self.root).unwrap_or(path).iter().take(1).collect()
    }

    fn write(&self, Queued { path, change, .. }: &Queued) -> io::Result<()> {
        let place = self.queue().place_of(path);
        match change {
            Change::Set(contents) => self.set(path, &place, contents),
            Change::Append(lines) => self.files.write(Write::Append(&place, lines)),
            Change::Update(update) => {
                let before = self.read_disk(&place)?;
                let after = update(before.clone());
                if after == before { Ok(()) } else { self.put(path, &place, &after) }
            }
            Change::CopyTo(aside) => self.read_disk(&place)?.map_or(Ok(()), |bytes| {
                self.files.write(Write::Replace(&self.still_unused(aside), &bytes))
            }),
            Change::MoveTo(_) if self.files.kind(&place).is_none() => Ok(()),
            Change::MoveTo(aside) => {
                self.files.write(Write::Rename(&place, &self.still_unused(aside)))
            }
        }
    }

    /// Another copy of Parlour may have chosen the same name in the same second.
    fn still_unused(&self, name: &Path) -> PathBuf {
        match (self.files.kind(name), name.extension()) {
            (Some(_), Some(ending)) => self.unused_name(name, &ending.to_string_lossy()),
            _ => name.to_owned(),
        }
    }

    /// Replaces or removes a file, unless that would lose what another copy has put there.
    fn set(&self, path: &Path, place: &Path, contents: &Contents) -> io::Result<()> {
        let seen = self.queue().seen.get(path).copied();
        let found = if seen.is_some() { self.read_disk(place)? } else { None };
        if found.is_none() || found == *contents || seen == Some(fingerprint(&found)) {
            return self.put(path, place, contents);
        }
        if contents.is_some() {
            let own = self.unused_name(path, OTHER);
            self.put(path, &own, contents)?;
            self.queue().diverted.insert(path.to_owned(), own);
            let name = path.strip_prefix(&self.root).unwrap_or(path).display();
            self.notices
                .info(format!("Another copy of Parlour has changed {name}. Both are kept."));
        }
        Ok(())
    }

    fn put(&self, path: &Path, place: &Path, contents: &Contents) -> io::Result<()> {
        self.files.write(match contents {
            Some(bytes) => Write::Replace(place, bytes),
            None => Write::Remove(place),
        })?;
        let mut queue = self.queue();
        queue.seen.insert(path.to_owned(), fingerprint(contents));
        if contents.is_none() {
            queue.diverted.remove(path);
        }
        Ok(())
    }
}
