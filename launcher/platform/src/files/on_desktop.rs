//! Files on a desktop.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::disk::Disk;
use super::file_system::FileSystem;

/// This platform's files.
pub fn system() -> Arc<dyn FileSystem> {
    Arc::new(Disk)
}

/// Where the program of this name usually keeps the player's files.
pub fn data_folder(program: &str) -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", program)?.data_dir().into())
}

/// Where a file for the player to take away is put.
pub fn downloads_folder() -> Option<PathBuf> {
    let user = directories::UserDirs::new()?;
    Some(user.download_dir().unwrap_or(user.home_dir()).into())
}

/// Reports changes until it is dropped.
pub(super) struct Subscription {
    _watcher: RecommendedWatcher,
}

/// Calls `changed` with paths that change in these folders, each to a depth, and around them; or
/// with `None` where a link's target changed, or the system lost count.
pub(super) fn subscribe(
    folders: &[(PathBuf, usize)],
    changed: impl Fn(Option<&Path>) + Send + Sync + 'static,
) -> Option<Subscription> {
    let (mut watched, mut targets) = (BTreeSet::new(), BTreeSet::new());
    for (folder, depth) in folders {
        // Only the folder above can tell that this one has come or gone.
        watched.extend(folder.ancestors().skip(1).find(|above| above.is_dir()).map(PathBuf::from));
        explore(folder, *depth, &mut watched, &mut targets);
    }
    // An editor saves by renaming, so it is a target's folder that must be watched.
    watched.extend(targets.iter().filter_map(|target| target.parent()).map(PathBuf::from));
    let on_event = move |event: notify::Result<notify::Event>| match event {
        Ok(event) if matches!(event.kind, EventKind::Access(_)) => {}
        Ok(event) if !event.need_rescan() => {
            for path in &event.paths {
                changed(Some(path.as_path()).filter(|path| !targets.contains(*path)));
            }
        }
        _ => changed(None),
    };
    let mut watcher = notify::recommended_watcher(on_event).ok()?;
    for folder in watched {
        watcher.watch(&folder, RecursiveMode::NonRecursive).ok();
    }
    Some(Subscription { _watcher: watcher })
}

fn explore(
    folder: &Path,
    depth: usize,
    watched: &mut BTreeSet<PathBuf>,
    targets: &mut BTreeSet<PathBuf>,
) {
    watched.insert(folder.to_owned());
    for path in Disk.list(folder) {
        if path.is_dir() {
            if depth > 0 {
                explore(&path, depth - 1, watched, targets);
            }
        } else if path.is_symlink() {
            targets.extend(path.canonicalize().ok());
        }
    }
}
