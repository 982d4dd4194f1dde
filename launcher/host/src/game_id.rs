//! A game's id.

use std::fmt;

use parlour_platform::store::CACHE;
use parlour_platform::text::brief;

use crate::intern::TEXTS;

/// Names a game in `parlour play ID`, in links and in the data folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(&'static str);

impl GameId {
    /// An id of lower-case letters, digits and hyphens. Any other is an error at start-up.
    pub const fn new(id: &'static str) -> Self {
        Self(id)
    }

    /// An id that was read from a file.
    ///
    /// # Errors
    /// If it is not of lower-case letters, digits and hyphens, or is kept for Parlour's own use.
    pub fn from_text(id: &str) -> Result<Self, String> {
        let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        if id.is_empty() || id.starts_with('-') || !id.chars().all(plain) {
            Err(format!(
                "the game id \"{}\" must be lower-case letters, digits and hyphens",
                brief(id)
            ))
        } else if [CACHE, "help"].contains(&id) {
            Err(format!("the game id \"{id}\" is kept for Parlour's own use"))
        } else {
            Ok(Self(TEXTS.get(id)))
        }
    }

    /// The id as text.
    pub const fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.0)
    }
}
