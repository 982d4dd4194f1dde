//! Reading a stranger's zip into memory, whole or not at all.

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::layout::{
    Files, LARGEST_UNPACKED, LARGEST_ZIP, MARKER, MOST_FILES, ROUNDS, SESSION, TransferError,
    VERSION, check_name, is_players,
};
use crate::store::Versioned;
use crate::text::decode;

/// The player's files in a zip.
pub(super) fn unpack(zip: &[u8]) -> Result<Files, TransferError> {
    let entries = entries(zip)?;
    let root = data_folder(&entries).ok_or(TransferError::NotAnExport)?.to_owned();
    let mut files = Files::new();
    for (path, bytes) in entries {
        let inside =
            path.strip_prefix(&root).ok_or_else(|| TransferError::Outside(path.clone()))?;
        if is_players(inside) {
            files.insert(inside.to_owned(), bytes);
        }
    }
    if let Some(marker) = files.remove(MARKER) {
        let marker: Versioned =
            ron::from_str(&decode(&marker).text).map_err(|_| TransferError::Damaged)?;
        if marker.version > VERSION {
            return Err(TransferError::Newer);
        }
    }
    Ok(files)
}

fn entries(zip: &[u8]) -> Result<Files, TransferError> {
    if zip.len() as u64 > LARGEST_ZIP {
        return Err(TransferError::TooLarge);
    }
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(refusal)?;
    if archive.len() > MOST_FILES {
        return Err(TransferError::TooLarge);
    }
    // A checksum covers each file's contents but not its name, which is stored twice instead.
    archive.validate_header_consistency().map_err(refusal)?;
    if archive.has_duplicate_names() {
        return Err(TransferError::Damaged);
    }
    let (mut files, mut room) = (Files::new(), LARGEST_UNPACKED);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(refusal)?;
        let name = entry.name().map_err(refusal)?.into_owned();
        let path = plain_path(&name).filter(|_| !entry.is_symlink());
        let path = path.ok_or(TransferError::Outside(name))?;
        check_name(&path)?;
        if entry.is_dir() || !is_players(&path) {
            continue;
        }
        let size = entry.size();
        room = room.checked_sub(size).ok_or(TransferError::TooLarge)?;
        // One byte more shows a size that is untrue, and reaching the end tests the checksum.
        let mut bytes = Vec::new();
        if !entry.take(size + 1).read_to_end(&mut bytes).is_ok_and(|read| read as u64 == size) {
            return Err(TransferError::Damaged);
        }
        if files.insert(path.clone(), bytes).is_some() {
            return Err(TransferError::Clash(path));
        }
    }
    Ok(files)
}

fn refusal(error: ZipError) -> TransferError {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            TransferError::Unsupported
        }
        _ => TransferError::Damaged,
    }
}

/// An entry's path with `/` between its parts, unless it leaves its folder on some system.
fn plain_path(name: &str) -> Option<String> {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    let parts: Vec<_> = name.split(SEPARATORS).filter(|part| !["", "."].contains(part)).collect();
    let is_drive = |part: &str| matches!(part.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b':', ..]);
    let leaves = parts.iter().any(|part| *part == ".." || is_drive(part));
    (!leaves && !name.starts_with(SEPARATORS)).then(|| parts.join("/"))
}

/// Where the data folder is in a zip, which a person may have made from an export or from the
/// folder itself: `""`, or a path that ends in `/`.
fn data_folder(entries: &Files) -> Option<&str> {
    let above = |name: &str, levels: usize| {
        let paths = entries.keys().filter(|path| path.rsplit('/').next() == Some(name));
        let paths = paths.filter(|path| path.split('/').count() >= levels);
        let ends = paths.map(|path| (path, path.rmatch_indices('/').nth(levels - 1)));
        ends.map(|(path, end)| &path[..end.map_or(0, |(slash, _)| slash + 1)])
            .min_by_key(|folder| folder.len())
    };
    above(MARKER, 1).or_else(|| above(SESSION, 1)).or_else(|| above(ROUNDS, 2))
}
