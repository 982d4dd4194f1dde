//! Files in a browser.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_system::FileSystem;
use super::memory::{Listener, memory};

/// This platform's files.
pub fn system() -> Arc<dyn FileSystem> {
    memory().clone()
}

/// Where the player's files usually are. A page has one program, whatever its name.
pub fn data_folder(_program: &str) -> Option<PathBuf> {
    Some("/parlour".into())
}

/// Where a file for the player to take away is put. A page offers a download instead.
pub fn downloads_folder() -> Option<PathBuf> {
    None
}

/// Reports changes until it is dropped.
pub(super) struct Subscription {
    _listener: Arc<Listener>,
}

/// Calls `changed` with each path that changes.
pub(super) fn subscribe(
    _folders: &[(PathBuf, usize)],
    changed: impl Fn(Option<&Path>) + Send + Sync + 'static,
) -> Option<Subscription> {
    let listener: Arc<Listener> = Arc::new(move |path| changed(Some(path)));
    memory().listen(&listener);
    Some(Subscription { _listener: listener })
}
