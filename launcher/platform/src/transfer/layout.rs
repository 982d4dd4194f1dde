//! What an export holds, and its limits.

use std::collections::BTreeMap;

use crate::store::CACHE;
use crate::text::brief;

/// The most bytes that an export may have.
pub const LARGEST_ZIP: u64 = 64 << 20;
pub(super) const LARGEST_UNPACKED: u64 = 128 << 20;
pub(super) const MOST_FILES: usize = 10_000;
pub(super) const DEEPEST: usize = 12;
/// File systems allow 255 bytes, and a second version of a file needs some for its ending.
const LONGEST_NAME: usize = 220;

/// The file that says what the zip is, and its format's version.
pub(super) const MARKER: &str = "parlour-export.ron";
pub(super) const VERSION: u32 = 1;
pub(super) const ROUNDS: &str = "rounds.ron";
pub(super) const SESSION: &str = "session.ron";

/// Contents by their paths from the data folder, with `/` between the parts.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

/// Why nothing was exported or imported.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TransferError {
    /// It cannot be unzipped.
    #[error("it is damaged, or is not a zip file")]
    Damaged,
    /// It is encrypted, or packed in another way than Deflate.
    #[error("it has a password, or is packed in a way that Parlour does not read")]
    Unsupported,
    /// It is a zip of something else.
    #[error("it is not an export of Parlour")]
    NotAnExport,
    /// Its format's version is too high.
    #[error("it is from a newer version of Parlour")]
    Newer,
    /// It has more than the limits allow.
    #[error(
        "it is larger than the limit of {} MB, or {} MB in {MOST_FILES} files once unpacked",
        LARGEST_ZIP >> 20,
        LARGEST_UNPACKED >> 20
    )]
    TooLarge,
    /// This entry is a link, or its path leaves the data folder.
    #[error("\"{}\" leads outside the data folder", brief(.0))]
    Outside(String),
    /// No file system would take this path.
    #[error(
        "\"{}\" has a control character, a name of over {LONGEST_NAME} bytes or over {DEEPEST} parts",
        brief(.0)
    )]
    BadName(String),
    /// This path is in the zip twice, or is both a file and a folder.
    #[error("two things have the name \"{}\"", brief(.0))]
    Clash(String),
    /// This file of the player's cannot be read.
    #[error("\"{}\" cannot be read", brief(.0))]
    Unreadable(String),
}

/// Whether a path is the player's, and not a cache, an interrupted write or a system's hidden file.
pub(super) fn is_players(path: &str) -> bool {
    let in_cache = path.split('/').next().is_some_and(|top| top.eq_ignore_ascii_case(CACHE));
    let hidden = path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
    !in_cache && !hidden && !path.ends_with(".tmp")
}

pub(super) fn check_name(path: &str) -> Result<(), TransferError> {
    let is_bad = |part: &str| part.len() > LONGEST_NAME || part.contains(char::is_control);
    if path.split('/').count() > DEEPEST || path.split('/').any(is_bad) {
        return Err(TransferError::BadName(path.into()));
    }
    Ok(())
}
