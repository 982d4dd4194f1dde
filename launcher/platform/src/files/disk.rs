//! The disk, written so that a crash or a power cut leaves every file whole.

use std::any::Any;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write as _};
use std::path::{Path, PathBuf};

use super::file_system::{FileKind, FileSystem, Write, is_absent};

pub(super) struct Disk;

impl FileSystem for Disk {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        match fs::metadata(path) {
            Ok(found) if found.is_file() => Some(FileKind::File),
            Ok(found) if found.is_dir() => Some(FileKind::Folder),
            _ => path.symlink_metadata().ok().map(|_| FileKind::Other),
        }
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        // Opening a pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(most).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn write(&self, write: Write) -> io::Result<()> {
        match write {
            Write::Replace(path, bytes) => replace(path, bytes),
            Write::Append(path, lines) => append(path, lines),
            Write::Remove(path) => match fs::remove_file(path) {
                Err(error) if is_absent(&error) => Ok(()),
                result => result,
            },
            Write::Rename(from, to) => make_parent(to).and_then(|_| fs::rename(from, to)),
        }
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        fs::remove_dir_all(folder)
            .or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
    }

    /// The system drops the lock when the process ends, however it ends.
    fn lock(&self, path: &Path) -> Option<Box<dyn Any>> {
        make_parent(path).ok()?;
        let file = OpenOptions::new().create(true).truncate(false).write(true).open(path).ok()?;
        file.lock().ok()?;
        Some(Box::new(file))
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming onto a symbolic link would cut it loose from the file that the player keeps.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = make_parent(&path)?;
    let temporary = path.with_added_extension("tmp");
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

fn append(path: &Path, lines: &[u8]) -> io::Result<()> {
    let mut file = match OpenOptions::new().read(true).write(true).open(path) {
        Err(error) if is_absent(&error) => return replace(path, lines),
        file => file?,
    };
    let length = file.metadata()?.len();
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A line that was cut off must not take the next one with it.
    let text = if last == [b'\n'] { lines.to_owned() } else { [b"\n", lines].concat() };
    let written = file.write_all(&text).and_then(|()| file.sync_data());
    if written.is_err() {
        file.set_len(length).ok();
    }
    written
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder).map(|()| folder)
}
