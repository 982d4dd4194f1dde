//! A change to a file that waits to be written.

use std::path::PathBuf;
use std::sync::Arc;

use crate::files::append_lines;

/// A file's contents, or `None` for no file.
pub(super) type Contents = Option<Vec<u8>>;

#[derive(Clone)]
pub(super) enum Change {
    /// New contents. If another copy of Parlour has changed the file, both versions are kept.
    Set(Contents),
    /// Whole lines.
    Append(Vec<u8>),
    /// New contents made from what the file holds at that moment, so that no other copy's are lost.
    Update(Arc<dyn Fn(Contents) -> Contents + Send + Sync>),
    /// A copy under this name.
    CopyTo(PathBuf),
    /// A move to this name.
    MoveTo(PathBuf),
}

impl Change {
    /// What a file holds after this change.
    pub fn applied_to(&self, before: Contents) -> Contents {
        match self {
            Self::Set(contents) => contents.clone(),
            Self::Append(lines) => {
                let mut bytes = before.unwrap_or_default();
                append_lines(&mut bytes, lines);
                Some(bytes)
            }
            Self::Update(update) => update(before),
            Self::CopyTo(_) => before,
            Self::MoveTo(_) => None,
        }
    }

    /// Whether what came before it no longer matters to a reader.
    pub fn replaces_all(&self) -> bool {
        matches!(self, Self::Set(_) | Self::MoveTo(_))
    }
}
