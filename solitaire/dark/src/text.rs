//! Lines and words as people type them, and errors that point into them.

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

/// Drops byte-order marks, which joined files hold in the middle too, and unifies line endings.
pub(crate) fn plain_lines(text: &str) -> String {
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}

/// As [`plain_lines`], for what may not be text at all. UTF-16 without its mark looks so too.
pub(crate) fn checked_lines(text: &str) -> Result<String, TextError> {
    if text.contains('\0') {
        return Err(TextError::whole("this is not a text file; if it should be, save it as UTF-8"));
    }
    Ok(plain_lines(text))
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
