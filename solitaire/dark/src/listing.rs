//! How a game is named and listed.

use std::path::PathBuf;

/// Whether text can be a variant's id, and so part of a file name on any system: 1 to 64 lower-case
/// letters, digits, hyphens and underscores, starting with a letter or digit.
pub fn is_plain_id(text: &str) -> bool {
    let plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    (1..=64).contains(&text.len()) && text.bytes().all(plain) && !text.starts_with(['-', '_'])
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
}
