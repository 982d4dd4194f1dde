//! Notices when files are saved.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[cfg(target_arch = "wasm32")]
use super::in_browser::{Subscription, subscribe};
#[cfg(not(target_arch = "wasm32"))]
use super::on_desktop::{Subscription, subscribe};
use super::paths::is_file;
use crate::clock::Deadline;
use crate::lock::lock;

/// Editors save in several steps, so nothing is read until the files have been quiet this long.
const QUIET: Duration = Duration::from_millis(120);

/// What a [`Watch`] has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changes {
    /// Nothing.
    None,
    /// Files are changing: ask again after this long.
    Settling(Duration),
    /// Files have changed, and may be read. It is said once for each burst of changes.
    Settled,
}

/// Watches folders, which may come and go, and the files that links in them lead to.
///
/// Where the system has no watcher to give, it sees nothing.
pub struct Watch {
    folders: Vec<(PathBuf, usize)>,
    extensions: &'static [&'static str],
    quiet_at: Arc<Mutex<Option<Deadline>>>,
    wake: Arc<dyn Fn() + Send + Sync>,
    subscription: Option<Subscription>,
}

impl Watch {
    /// Watches for files with these extensions, and calls `wake`, from any thread, at a change.
    pub fn new(
        extensions: &'static [&'static str],
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let (quiet_at, wake) = (Arc::default(), Arc::new(wake));
        Self { folders: Vec::new(), extensions, quiet_at, wake, subscription: None }
    }

    /// Watches these folders in place of the last, each with so many levels of folders within it.
    pub fn set_folders<'a>(&mut self, folders: impl IntoIterator<Item = (&'a Path, usize)>) {
        let absolute = |path| std::path::absolute(path).unwrap_or_else(|_| PathBuf::from(path));
        let folders = folders.into_iter().map(|(path, depth)| (absolute(path), depth)).collect();
        if self.folders != folders {
            self.folders = folders;
            self.subscribe();
        }
    }

    /// Acts as if a file had just changed.
    pub fn touch(&self) {
        *lock(&self.quiet_at) = Some(Deadline::after(QUIET));
        (self.wake)();
    }

    /// What has happened since the last [`Changes::Settled`].
    pub fn poll(&mut self) -> Changes {
        let mut quiet_at = lock(&self.quiet_at);
        if quiet_at.take_if(|deadline| deadline.has_passed()).is_none() {
            return quiet_at.map_or(Changes::None, |at| Changes::Settling(at.remaining()));
        }
        drop(quiet_at);
        // Folders and links may have come or gone.
        self.subscribe();
        Changes::Settled
    }

    fn subscribe(&mut self) {
        let (folders, extensions) = (self.folders.clone(), self.extensions);
        let (quiet_at, wake) = (self.quiet_at.clone(), self.wake.clone());
        self.subscription = subscribe(&self.folders, move |path| {
            if path.is_none_or(|path| matters(path, &folders, extensions)) {
                *lock(&quiet_at) = Some(Deadline::after(QUIET));
                wake();
            }
        });
    }
}

fn matters(path: &Path, folders: &[(PathBuf, usize)], extensions: &[&str]) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let has = |end: &&str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(end));
    // What has gone may have been a folder, whatever its name.
    let wanted = || !hidden && (extensions.iter().any(has) || !is_file(path));
    folders
        .iter()
        .any(|(folder, _)| folder.starts_with(path) || path.starts_with(folder) && wanted())
}
