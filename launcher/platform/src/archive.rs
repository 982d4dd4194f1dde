//! Zip files, read into memory whole or not at all, since a stranger may have made them.
//!
//! ```
//! use parlour_platform::archive::{ZipFault, ZipFiles, ZipLimits, read_zip, write_zip};
//!
//! let files = ZipFiles::from([("art/ace.svg".into(), vec![b' '; 2_000])]);
//! let zip = write_zip(&files, None)?;
//! let roomy = ZipLimits { packed: 1_000, unpacked: 2_000, files: 1 };
//! assert_eq!(read_zip(&zip, roomy)?, files);
//! assert_eq!(read_zip(&zip, ZipLimits { unpacked: 1_999, ..roomy }).map_err(|fault| {
//!     matches!(fault, ZipFault::TooLarge(_))
//! }), Err(true));
//! # Ok::<(), ZipFault>(())
//! ```

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use crate::text::brief;

/// The most parts that a path may have.
pub const DEEPEST: usize = 12;
/// File systems allow 255 bytes, and a second version of a file needs some for its ending.
const LONGEST_NAME: usize = 220;

/// Contents by their paths, with `/` between the parts.
pub type ZipFiles = BTreeMap<String, Vec<u8>>;

/// How much a zip may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ZipLimits {
    /// Bytes of the zip itself.
    pub packed: u64,
    /// Bytes of all its files.
    pub unpacked: u64,
    /// Files and folders.
    pub files: usize,
}

/// Why a zip was not read or written.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ZipFault {
    /// It cannot be unzipped.
    #[error("it is damaged, or is not a zip file")]
    Damaged,
    /// It is encrypted, or packed in another way than Deflate.
    #[error("it has a password, or is packed in a way that Parlour does not read")]
    Unsupported,
    /// It has more than these limits allow.
    #[error(
        "it is larger than the limit of {} MB, or {} MB in {} files once unpacked",
        .0.packed >> 20,
        .0.unpacked >> 20,
        .0.files
    )]
    TooLarge(ZipLimits),
    /// This entry is a link, or its path leaves the zip.
    #[error("\"{}\" leads outside it", brief(.0))]
    Outside(String),
    /// No file system would take this path.
    #[error(
        "\"{}\" has a control character, a name of over {LONGEST_NAME} bytes or over {DEEPEST} parts",
        brief(.0)
    )]
    BadName(String),
    /// This path is in the zip twice.
    #[error("two things have the name \"{}\"", brief(.0))]
    Clash(String),
}

impl From<ZipError> for ZipFault {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
                Self::Unsupported
            }
            _ => Self::Damaged,
        }
    }
}

/// The files in a zip, but for [hidden](is_hidden) ones.
///
/// # Errors
/// If any entry is damaged or unsafe, or there is more than the limits allow.
pub fn read_zip(zip: &[u8], limits: ZipLimits) -> Result<ZipFiles, ZipFault> {
    if zip.len() as u64 > limits.packed {
        return Err(ZipFault::TooLarge(limits));
    }
    let mut archive = ZipArchive::new(Cursor::new(zip))?;
    if archive.len() > limits.files {
        return Err(ZipFault::TooLarge(limits));
    }
    // A checksum covers each file's contents but not its name, which is stored twice instead.
    archive.validate_header_consistency()?;
    if archive.has_duplicate_names() {
        return Err(ZipFault::Damaged);
    }
    let (mut files, mut room) = (ZipFiles::new(), limits.unpacked);
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let name = entry.name()?.into_owned();
        let path = plain_path(&name).filter(|_| !entry.is_symlink());
        let path = path.ok_or(ZipFault::Outside(name))?;
        check_name(&path)?;
        if entry.is_dir() || is_hidden(&path) {
            continue;
        }
        let size = entry.size();
        room = room.checked_sub(size).ok_or(ZipFault::TooLarge(limits))?;
        // One byte more shows a size that is untrue, and reaching the end tests the checksum.
        let mut bytes = Vec::new();
        if !entry.take(size + 1).read_to_end(&mut bytes).is_ok_and(|read| read as u64 == size) {
            return Err(ZipFault::Damaged);
        }
        if files.insert(path.clone(), bytes).is_some() {
            return Err(ZipFault::Clash(path));
        }
    }
    Ok(files)
}

/// A zip of these files. With no time for them, the same files always give the same bytes.
///
/// # Errors
/// Only past the format's own limits.
pub fn write_zip(files: &ZipFiles, time: Option<&jiff::Zoned>) -> Result<Vec<u8>, ZipFault> {
    let time = time.and_then(|time| {
        let [month, day, hour, minute] =
            [time.month(), time.day(), time.hour(), time.minute()].map(i8::unsigned_abs);
        DateTime::from_date_and_time(time.year().unsigned_abs(), month, day, hour, minute, 0).ok()
    });
    let options = SimpleFileOptions::default().last_modified_time(time.unwrap_or_default());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, options)?;
        zip.write_all(bytes).map_err(ZipError::Io)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Whether a path is of the kind that systems and editors add unasked.
pub fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX")
}

/// Refuses a path that [`read_zip`] would.
///
/// # Errors
/// [`ZipFault::BadName`].
pub fn check_name(path: &str) -> Result<(), ZipFault> {
    let is_bad = |part: &str| part.len() > LONGEST_NAME || part.contains(char::is_control);
    if path.split('/').count() > DEEPEST || path.split('/').any(is_bad) {
        return Err(ZipFault::BadName(path.into()));
    }
    Ok(())
}

/// An entry's path with `/` between its parts, unless it leaves its folder on some system.
fn plain_path(name: &str) -> Option<String> {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    let parts: Vec<_> = name.split(SEPARATORS).filter(|part| !["", "."].contains(part)).collect();
    let is_drive = |part: &str| matches!(part.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b':', ..]);
    let leaves = parts.iter().any(|part| *part == ".." || is_drive(part));
    (!leaves && !name.starts_with(SEPARATORS)).then(|| parts.join("/"))
}
