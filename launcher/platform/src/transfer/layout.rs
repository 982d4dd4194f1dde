//! What an export holds, and its limits.

use std::collections::BTreeMap;

use crate::archive::{ZipFault, ZipLimits, is_hidden};
use crate::store::CACHE;
use crate::text::brief;

/// The most bytes that an export may have.
pub const LARGEST_ZIP: u64 = 64 << 20;
pub(super) const LARGEST_UNPACKED: u64 = 128 << 20;
pub(super) const MOST_FILES: usize = 10_000;
pub(super) const LIMITS: ZipLimits =
    ZipLimits { packed: LARGEST_ZIP, unpacked: LARGEST_UNPACKED, files: MOST_FILES };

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
    #[error("{}", ZipFault::BadName(.0.clone()))]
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
    !in_cache && !is_hidden(path) && !path.ends_with(".tmp")
}

impl From<ZipFault> for TransferError {
    fn from(fault: ZipFault) -> Self {
        match fault {
            ZipFault::Damaged => Self::Damaged,
            ZipFault::Unsupported => Self::Unsupported,
            ZipFault::TooLarge(_) => Self::TooLarge,
            ZipFault::Outside(path) => Self::Outside(path),
            ZipFault::BadName(path) => Self::BadName(path),
            ZipFault::Clash(path) => Self::Clash(path),
        }
    }
}
