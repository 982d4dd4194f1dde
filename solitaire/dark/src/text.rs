//! Text as people save it, and errors that point into it.

use std::fmt;

/// A fault in a position, a move list or other text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct TextError {
    /// The line at fault, from 1, where there is one.
    pub line: Option<usize>,
    /// The cause.
    pub message: String,
}

impl TextError {
    pub(crate) fn at(line: usize, message: impl ToString) -> TextError {
        TextError { line: Some(line), message: message.to_string() }
    }

    pub(crate) fn whole(message: impl ToString) -> TextError {
        TextError { line: None, message: message.to_string() }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// Decodes a file's bytes: UTF-8 or UTF-16, with or without a byte-order mark, else Latin-1.
/// Every kind of line ending becomes `\n`.
///
/// # Errors
/// If the bytes are not text.
pub fn decode_text(bytes: &[u8]) -> Result<String, TextError> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => decode_utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => decode_utf16(bytes, u16::from_be_bytes)?,
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        },
    };
    if text.contains('\0') {
        return Err(TextError::whole("this is not a text file"));
    }
    Ok(plain_lines(&text))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, TextError> {
    let (pairs, rest) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok();
    text.filter(|_| rest.is_empty())
        .ok_or_else(|| TextError::whole("this is not a text file, or it is cut off"))
}

/// Drops byte-order marks, which joined files hold in the middle too, and unifies line endings.
pub(crate) fn plain_lines(text: &str) -> String {
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}

/// The lines that hold something, numbered from 1, without their `#` comments.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// The words of a line, between white space, commas and semicolons.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

/// The start of a user's word, short enough to quote in a message.
pub(crate) fn excerpt(word: &str) -> String {
    word.chars().take(40).map(|c| if c.is_control() { '?' } else { c }).collect()
}

/// "; did you mean `x`?" for the known word nearest to a misspelt one, or nothing.
pub(crate) fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word = excerpt(word).to_lowercase();
    let likeness = |known: &'a str| (strsim::jaro_winkler(&word, known), known);
    let near = known.into_iter().map(likeness).filter(|(likeness, _)| *likeness > 0.8);
    near.max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or_else(String::new, |(_, known)| format!("; did you mean `{known}`?"))
}
