//! Every write that the host makes to the file system.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// A file's bytes, or `None` if there is no such file.
pub(super) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if is_absent(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// The names of the files in a folder.
pub(super) fn list(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.path().is_file());
    files.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

/// Replaces a file so that a crash at any moment leaves either the old or the new, whole.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming onto a symbolic link would cut it loose from the file that the player keeps.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = make_parent(&path)?;
    let temporary = with_suffix(&path, ".tmp");
    let written = File::create(&temporary)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
        .and_then(|()| fs::rename(&temporary, &path));
    if written.is_err() {
        fs::remove_file(&temporary).ok();
    } else if let Ok(folder) = File::open(folder) {
        // Makes the rename itself durable, on systems where a folder can be opened.
        folder.sync_all().ok();
    }
    written
}

/// Adds whole lines to a file. On failure the file is as it was.
pub(super) fn append(path: &Path, lines: &str) -> io::Result<()> {
    let mut file = match OpenOptions::new().read(true).write(true).open(path) {
        Err(error) if is_absent(&error) => return replace(path, lines.as_bytes()),
        file => file?,
    };
    let length = file.metadata()?.len();
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A line that was cut off must not take the next one with it.
    let text = if last == [b'\n'] { lines.to_owned() } else { format!("\n{lines}") };
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_data());
    if written.is_err() {
        file.set_len(length).ok();
    }
    written
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

/// Renames a file to a name that is never reused, and returns that name.
pub(super) fn move_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    let aside = unused_name(path, label);
    fs::rename(path, &aside).map(|()| aside)
}

/// Copies a file to a name that is never reused, and returns that name.
pub(super) fn copy_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    let aside = unused_name(path, label);
    replace(&aside, &fs::read(path)?).map(|()| aside)
}

fn unused_name(path: &Path, label: &str) -> PathBuf {
    let stamp = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S");
    let mut name = with_suffix(path, &format!(".{stamp}.{label}"));
    let mut count = 1;
    while name.symlink_metadata().is_ok() {
        count += 1;
        name = with_suffix(path, &format!(".{stamp}-{count}.{label}"));
    }
    name
}

/// Opens a file to take locks on. The system drops them when the process ends, however it ends.
pub(super) fn lock_file(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    OpenOptions::new().create(true).truncate(false).write(true).open(path)
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder).map(|()| folder)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}
