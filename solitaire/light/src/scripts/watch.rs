//! Notices when a script or a layout is saved.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use parlour_host::Frames;

/// Editors save in several steps, so nothing is read until the files have been quiet this long.
const QUIET: Duration = Duration::from_millis(120);

/// When a file last changed, until that has been acted on.
#[derive(Clone, Default)]
struct LastChange(Arc<Mutex<Option<Instant>>>);

impl LastChange {
    fn note(&self, frames: &Frames) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
        frames.after(QUIET);
    }
}

pub struct Watch {
    /// Where the system has no watcher to give, scripts still load each time that they are opened.
    watcher: Option<RecommendedWatcher>,
    last_change: LastChange,
    other_folder: Option<PathBuf>,
}

fn matters(event: &notify::Event) -> bool {
    let is_ours = |path: &PathBuf| {
        let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let named = |end| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(end));
        !hidden && (named("lua") || named("ron") || path.is_dir())
    };
    !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(is_ours)
}

impl Watch {
    pub fn new(folder: &Path, frames: &Frames) -> Watch {
        let last_change = LastChange::default();
        let (change, frames) = (last_change.clone(), frames.clone());
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| matters(&event)) {
                change.note(&frames);
            }
        });
        let mut watcher = watcher.ok();
        watcher.as_mut().map(|watcher| watcher.watch(folder, RecursiveMode::Recursive));
        Watch { watcher, last_change, other_folder: None }
    }

    /// Watches one more folder, in place of the last: that of a script opened by its path.
    pub fn also(&mut self, folder: Option<&Path>) {
        if let Some(watcher) = &mut self.watcher
            && self.other_folder.as_deref() != folder
        {
            self.other_folder.take().map(|old| watcher.unwatch(&old));
            folder.map(|new| watcher.watch(new, RecursiveMode::NonRecursive));
            self.other_folder = folder.map(Path::to_owned);
        }
    }

    /// Acts as if a file had just changed.
    pub fn touch(&self, frames: &Frames) {
        self.last_change.note(frames);
    }

    /// True once for each burst of changes, after its end.
    pub fn has_settled(&self, frames: &Frames) -> bool {
        let mut last = self.last_change.0.lock().unwrap_or_else(PoisonError::into_inner);
        let settled = last.take_if(|time| time.elapsed() >= QUIET).is_some();
        if let Some(time) = *last {
            frames.after(QUIET.saturating_sub(time.elapsed()));
        }
        settled
    }
}
