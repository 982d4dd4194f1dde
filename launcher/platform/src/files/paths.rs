//! Reading and writing by path, on whichever platform this is.

use std::io;
use std::path::{Path, PathBuf};

use super::file_system::{FileKind, Write};
#[cfg(target_arch = "wasm32")]
use super::in_browser::system;
#[cfg(not(target_arch = "wasm32"))]
use super::on_desktop::system;

/// Why a file was not read. It is worded to follow the file's name.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// A folder, a pipe or a device.
    #[error("is not a file")]
    NotAFile,
    /// It has more bytes than this.
    #[error("is larger than the limit of {}", size(*.0))]
    TooLarge(u64),
    /// The system's own reason, such as that there is no such file.
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
}

fn size(bytes: u64) -> String {
    match bytes.trailing_zeros() {
        20.. => format!("{} MB", bytes >> 20),
        10.. => format!("{} KB", bytes >> 10),
        _ => format!("{bytes} bytes"),
    }
}

/// Reads a file, and refuses one past the limit without reading it all.
pub fn read(path: &Path, limit_bytes: u64) -> Result<Vec<u8>, ReadError> {
    if system().kind(path).is_some_and(|kind| kind != FileKind::File) {
        return Err(ReadError::NotAFile);
    }
    let bytes = system().read(path, limit_bytes.saturating_add(1))?;
    if bytes.len() as u64 > limit_bytes { Err(ReadError::TooLarge(limit_bytes)) } else { Ok(bytes) }
}

/// Replaces a file, whole or not at all, and makes the folders that it needs.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    system().write(Write::Replace(path, bytes))
}

/// Makes a folder and those above it.
pub fn create_folder(path: &Path) -> io::Result<()> {
    system().create_folder(path)
}

/// Whether a path leads to an ordinary file.
pub fn is_file(path: &Path) -> bool {
    system().kind(path) == Some(FileKind::File)
}

/// Whether a path leads to a folder.
pub fn is_folder(path: &Path) -> bool {
    system().kind(path) == Some(FileKind::Folder)
}

/// The files and folders in a folder, in order.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths = system().list(folder);
    paths.sort();
    paths
}

/// The one path of a file, however it was reached; or `path` itself, if it leads nowhere.
pub fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
