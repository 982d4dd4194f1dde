//! Finding the player's files in a zip.

use super::layout::{Files, LIMITS, MARKER, ROUNDS, SESSION, TransferError, VERSION, is_players};
use crate::archive::read_zip;
use crate::store::Versioned;
use crate::text::decode;

/// The player's files in a zip.
pub(super) fn unpack(zip: &[u8]) -> Result<Files, TransferError> {
    let entries = read_zip(zip, LIMITS)?;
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
