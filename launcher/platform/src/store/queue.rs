//! What waits to be written, and what is known of each file.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::change::{Change, Contents};

#[derive(Clone)]
pub(super) struct Queued {
    pub number: u64,
    pub path: PathBuf,
    pub change: Change,
}

#[derive(Default)]
pub(super) struct Queue {
    pub waiting: VecDeque<Queued>,
    count: u64,
    /// Contents that are never to be written: all under `--no-save`, and those of frozen files.
    pub in_memory: BTreeMap<PathBuf, Contents>,
    /// Files that must stay as they are.
    pub frozen: HashSet<PathBuf>,
    /// The [`fingerprint`] of each file as this run last loaded or wrote it.
    pub seen: HashMap<PathBuf, u64>,
    /// Where this run keeps its version of a file that another copy of Parlour has changed.
    pub diverted: HashMap<PathBuf, PathBuf>,
    /// Why the last attempt left something waiting.
    pub failure: Option<String>,
}

impl Queue {
    pub fn push(&mut self, path: PathBuf, change: Change) {
        // Only the last can give way, or what was queued after it would overtake it.
        if matches!(change, Change::Set(_)) {
            self.waiting
                .pop_back_if(|last| last.path == path && matches!(last.change, Change::Set(_)));
        }
        self.count += 1;
        self.waiting.push_back(Queued { number: self.count, path, change });
    }

    /// The changes that wait for one file, from the last that replaces it all.
    pub fn changes_to(&self, path: &Path) -> Vec<Change> {
        let all = self.waiting.iter().filter(|queued| queued.path == path);
        let all: Vec<_> = all.map(|queued| &queued.change).collect();
        let start = all.iter().rposition(|change| change.replaces_all()).unwrap_or(0);
        all[start..].iter().copied().cloned().collect()
    }

    /// Where a file is for this run.
    pub fn place_of(&self, path: &Path) -> PathBuf {
        self.diverted.get(path).map_or(path, PathBuf::as_path).to_owned()
    }

    /// Whether something that waits is to take this name.
    pub fn has_reserved(&self, name: &Path) -> bool {
        let is_target = |queued: &Queued| match &queued.change {
            Change::CopyTo(target) | Change::MoveTo(target) => target == name,
            _ => queued.path == name,
        };
        self.in_memory.contains_key(name) || self.waiting.iter().any(is_target)
    }
}

/// Tells contents apart within one run.
pub(super) fn fingerprint(contents: &Contents) -> u64 {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    hasher.finish()
}
