//! Files in memory, for a browser and for tests.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, Weak};

use super::file_system::{FileKind, FileSystem, Write, append_lines};
use crate::lock::lock;

type Hook = Arc<dyn Fn(Write) -> io::Result<()> + Send + Sync>;
pub(super) type Listener = dyn Fn(&Path) + Send + Sync;

/// The files of a page, for it to fill and to keep. The desktop does not use them.
pub fn memory() -> &'static Arc<Memory> {
    static FILES: LazyLock<Arc<Memory>> = LazyLock::new(Arc::default);
    &FILES
}

/// A tree of files in memory. A folder exists while there is a file in it.
#[derive(Default)]
pub struct Memory {
    files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    hook: Mutex<Option<Hook>>,
    listeners: Mutex<Vec<Weak<Listener>>>,
}

impl Memory {
    /// Has `hook` see each write before it is made: a page passes it on to its database, and a
    /// test may refuse it.
    pub fn before_write(&self, hook: impl Fn(Write) -> io::Result<()> + Send + Sync + 'static) {
        *lock(&self.hook) = Some(Arc::new(hook));
    }

    /// Makes a change that the hook does not see, as for a file from the database or another tab.
    pub fn apply(&self, write: Write) {
        let mut files = lock(&self.files);
        let changed = match write {
            Write::Replace(path, bytes) => {
                files.insert(path.to_owned(), bytes.to_owned());
                vec![path]
            }
            Write::Append(path, lines) => {
                append_lines(files.entry(path.to_owned()).or_default(), lines);
                vec![path]
            }
            Write::Remove(path) => {
                files.remove(path);
                vec![path]
            }
            Write::Rename(from, to) => {
                let moved = files.remove(from);
                files.extend(moved.map(|bytes| (to.to_owned(), bytes)));
                vec![from, to]
            }
        };
        drop(files);
        let listeners: Vec<_> = lock(&self.listeners).iter().filter_map(Weak::upgrade).collect();
        for listener in listeners {
            changed.iter().for_each(|path| listener(path));
        }
    }

    /// Calls `listener` with each path that changes, for as long as it lives.
    pub fn listen(&self, listener: &Arc<Listener>) {
        let mut listeners = lock(&self.listeners);
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Arc::downgrade(listener));
    }
}

impl FileSystem for Memory {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        let files = lock(&self.files);
        let (first, _) =
            files.range::<Path, _>((Bound::Included(path), Bound::Unbounded)).next()?;
        let kind = if first == path { FileKind::File } else { FileKind::Folder };
        first.starts_with(path).then_some(kind)
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let files = lock(&self.files);
        let bytes = files.get(path).ok_or(io::Error::new(ErrorKind::NotFound, "no such file"))?;
        Ok(bytes[..bytes.len().min(usize::try_from(most).unwrap_or(usize::MAX))].to_vec())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let files = lock(&self.files);
        let names = files.keys().filter_map(|path| path.strip_prefix(folder).ok()?.iter().next());
        names.collect::<BTreeSet<_>>().into_iter().map(|name| folder.join(name)).collect()
    }

    fn write(&self, write: Write) -> io::Result<()> {
        let hook = lock(&self.hook).clone();
        hook.map_or(Ok(()), |hook| hook(write)).map(|()| self.apply(write))
    }
}
