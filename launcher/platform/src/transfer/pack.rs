//! Writing the zip.

use super::layout::{
    Files, LARGEST_UNPACKED, LARGEST_ZIP, MARKER, MOST_FILES, TransferError, VERSION,
};
use super::listing::FileListing;
use crate::archive::{check_name, write_zip};
use crate::clock;
use crate::store::{Folder, Store};

/// A name for today's export.
pub fn export_name() -> String {
    format!("parlour-{}.zip", clock::local_time().date())
}

/// A zip of all that is in the store, writes that still wait included, but for its cache.
///
/// # Errors
/// If a file cannot be read, or there is more than an import would take.
pub fn export(store: &Store) -> Result<Vec<u8>, TransferError> {
    let mut files = gather(&store.top())?;
    files.insert(MARKER.into(), format!("(version: {VERSION})\n").into_bytes());
    // Writing to memory fails only past the format's own limits.
    let zip = write_zip(&files, Some(&clock::local_time())).ok();
    let zip = zip.filter(|zip| zip.len() as u64 <= LARGEST_ZIP);
    zip.ok_or(TransferError::TooLarge)
}

fn gather(top: &Folder) -> Result<Files, TransferError> {
    let (mut files, mut size) = (Files::new(), 0);
    for path in FileListing::of(top).files {
        check_name(&path)?;
        let bytes = top.peek(&path).ok_or_else(|| TransferError::Unreadable(path.clone()))?;
        size += bytes.len() as u64;
        files.insert(path, bytes);
        // With room for the marker.
        if size >= LARGEST_UNPACKED - 64 || files.len() >= MOST_FILES {
            return Err(TransferError::TooLarge);
        }
    }
    Ok(files)
}
