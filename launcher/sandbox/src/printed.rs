//! What scripts print.

use std::fmt;

use parlour_platform::text::printable;

/// How many lines are kept until they are taken.
const MOST_LINES: usize = 200;

/// What one call of `print` said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedLine {
    /// The script's file.
    pub file: String,
    /// The line of the call, from 1, or 0 where Lua no longer knows it.
    pub line: usize,
    /// The values, on one line and fit to show.
    pub text: String,
}

impl fmt::Display for PrintedLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.text),
            line => write!(f, "{}:{line}: {}", printable(&self.file), self.text),
        }
    }
}

#[derive(Default)]
pub(crate) struct PrintBuffer {
    pub muted: bool,
    pub lines: Vec<PrintedLine>,
}

impl PrintBuffer {
    pub fn has_room(&self) -> bool {
        !self.muted && self.lines.len() <= MOST_LINES
    }

    pub fn push(&mut self, file: &str, line: usize, text: &str) {
        let text = match self.lines.len() {
            MOST_LINES => format!("(after {MOST_LINES} lines at once, the rest are dropped)"),
            _ => printable(text).replace('\n', " "),
        };
        self.lines.push(PrintedLine { file: file.to_owned(), line, text });
    }
}
