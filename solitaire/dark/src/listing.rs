//! How a game is named and listed.

use std::path::PathBuf;

use parlour_sandbox::ScriptError;

/// Whether text can be a variant's id, and so part of a file name on any system: 1 to 64 lower-case
/// letters, digits, hyphens and underscores, starting with a letter or digit.
pub fn is_plain_id(text: &str) -> bool {
    check_id(text).is_ok()
}

/// As [`is_plain_id`].
///
/// # Errors
/// The rule that the text breaks, worded to follow "an id".
pub fn check_id(text: &str) -> Result<(), &'static str> {
    let plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    if !text.bytes().all(plain) {
        Err("may hold only the letters a to z, digits, hyphens and underscores")
    } else if !text.starts_with(|first: char| first.is_ascii_alphanumeric()) {
        Err("must start with a letter or a digit")
    } else if text.len() > 64 {
        Err("may be at most 64 characters long")
    } else {
        Ok(())
    }
}

/// What a list of games shows of one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// The script's file name without `.lua`, in lower case and with hyphens for spaces.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// Other names of the game.
    pub aka: Vec<String>,
    /// The family, from the script's folder.
    pub group: String,
    /// Whether lists should leave it out, as they do the benchmark settings.
    pub hidden: bool,
    /// The script's file, unless it is built in.
    pub path: Option<PathBuf>,
    /// What to tell the author about a file that loads all the same: that it is not UTF-8.
    pub warnings: Vec<ScriptError>,
}
