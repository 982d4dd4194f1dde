//! Bytes as text, and a stranger's text made fit to show.

/// What [`decode`] made of some bytes.
#[derive(Debug, PartialEq, Eq)]
pub struct Decoded {
    /// The text, with U+FFFD in place of bytes that could not be read. Line endings are as they were.
    pub text: String,
    /// The first line with such bytes, from 1.
    pub unreadable_line: Option<usize>,
}

impl Decoded {
    /// What to tell the user, if some bytes could not be read.
    pub fn complaint(&self) -> Option<String> {
        let line = self.unreadable_line?;
        Some(format!("line {line} has bytes that are not UTF-8; save the file as UTF-8"))
    }
}

/// Reads UTF-8, and UTF-16 with its byte-order mark. All of Parlour's text comes through here.
///
/// ```
/// use parlour_platform::text::decode;
/// assert_eq!(decode(b"\xff\xfeA\0S\0").text, "AS");
/// assert_eq!(decode(b"one\r\nBob\x92s").unreadable_line, Some(2));
/// ```
pub fn decode(bytes: &[u8]) -> Decoded {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let unreadable_line = malformed.then(|| {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        before.replace("\r\n", "\n").split(['\r', '\n']).count()
    });
    Decoded { text: text.into_owned(), unreadable_line }
}

/// Text with a space for all that a terminal would obey or that would reverse what follows it.
/// Line breaks stay.
///
/// ```
/// use parlour_platform::text::printable;
/// assert_eq!(printable("a\x1b[2J\u{202e}b\nc"), "a [2J b\nc");
/// ```
pub fn printable(text: &str) -> String {
    let sets_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| (c.is_control() && c != '\n') || sets_direction(c), " ")
}

/// [`printable`] text for a cell of a CSV file, with an apostrophe before what a spreadsheet would
/// run as a formula.
///
/// ```
/// use parlour_platform::text::inert_in_spreadsheet;
/// assert_eq!(inert_in_spreadsheet("\t=1+1"), "' =1+1");
/// ```
pub fn inert_in_spreadsheet(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.starts_with('\n') || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text }
}

/// Text from a file, made fit for the middle of a one-line message.
pub fn brief(text: &str) -> String {
    const LONGEST: usize = 200;
    let mut letters = text.trim_end_matches('.').chars();
    let start: String = letters.by_ref().take(LONGEST).collect();
    printable(&start).replace('\n', " ") + if letters.next().is_some() { "…" } else { "" }
}
