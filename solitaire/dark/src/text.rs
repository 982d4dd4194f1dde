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

/// A line that holds something.
#[derive(Clone, Copy)]
pub(crate) struct ContentLine<'a> {
    /// From 1.
    pub number: usize,
    /// Without its `#` or `//` comment and the white space around it.
    pub text: &'a str,
    pub indent: usize,
    /// The blank lines since the last that held something. A comment is not blank.
    pub blanks_before: usize,
}

pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = ContentLine<'_>> {
    let mut blanks = 0;
    (1..).zip(text.lines()).filter_map(move |(number, line)| {
        let uncommented =
            line.split('#').next().unwrap_or_default().split("//").next().unwrap_or_default();
        let text = uncommented.trim();
        // Text that is copied from a chat or a README may bring its fence along.
        if words(text).next().is_none() || text.starts_with("```") {
            blanks += usize::from(words(line).next().is_none());
            return None;
        }
        let indent = line.chars().take_while(|letter| letter.is_whitespace()).count();
        Some(ContentLine { number, text, indent, blanks_before: std::mem::take(&mut blanks) })
    })
}

/// The words of a line, between white space, commas and semicolons.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}
