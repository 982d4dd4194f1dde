//! The few things that Parlour asks of a file system.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

/// What a path leads to, through any links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// An ordinary file.
    File,
    /// A folder.
    Folder,
    /// A pipe, a device, or a link to nothing.
    Other,
}

/// A change to one file. It happens whole or not at all, and makes the folders that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write<'a> {
    /// Gives a file new contents.
    Replace(&'a Path, &'a [u8]),
    /// Adds whole lines, after a line break if the file's last line was cut off.
    Append(&'a Path, &'a [u8]),
    /// Removes a file, if it is there.
    Remove(&'a Path),
    /// Moves the first file to the second path.
    Rename(&'a Path, &'a Path),
}

/// The disk, or what stands for it in a browser or a test.
pub trait FileSystem: Send + Sync {
    /// What is at a path, if anything.
    fn kind(&self, path: &Path) -> Option<FileKind>;

    /// The first `most` bytes of a file.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// The files and folders in a folder, in any order.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Makes a change.
    fn write(&self, write: Write) -> io::Result<()>;

    /// Makes a folder that is to stay empty for now, where there are such things.
    fn create_folder(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Removes a folder and all in it. It follows no link.
    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.list(folder).iter().try_for_each(|path| match self.kind(path) {
            Some(FileKind::Folder) => self.remove_folder(path),
            _ => self.write(Write::Remove(path)),
        })
    }

    /// Waits until no other process has this lock, and holds it until the result is dropped.
    fn lock(&self, _path: &Path) -> Option<Box<dyn Any>> {
        None
    }
}

/// Does to bytes in memory what [`Write::Append`] does to a file.
pub(crate) fn append_lines(file: &mut Vec<u8>, lines: &[u8]) {
    if file.last().is_some_and(|last| *last != b'\n') {
        file.push(b'\n');
    }
    file.extend_from_slice(lines);
}

pub(crate) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
