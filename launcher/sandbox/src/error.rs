//! A script's text, and errors that point into it.

use std::fmt;

use parlour_platform::cli::Failure;
use parlour_platform::text::printable;
use serde::{Deserialize, Serialize};

/// Why a script cannot be loaded or run.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
pub struct ScriptError {
    /// The script's file. It is empty where there is none, as for an unknown id.
    pub file: String,
    /// The line at fault, from 1, where there is one.
    pub line: Option<usize>,
    /// The cause.
    pub message: String,
    /// The lines that called the one at fault, the nearest first, each as `FILE:LINE`.
    pub traceback: Vec<String>,
    /// What was printed before it, where the sandbox is gone and cannot be asked.
    pub printed: Vec<String>,
}

impl ScriptError {
    /// An error of a whole file.
    pub fn new(file: impl ToString, message: impl ToString) -> ScriptError {
        let (file, message) = (file.to_string(), message.to_string());
        ScriptError { file, line: None, message, traceback: Vec::new(), printed: Vec::new() }
    }

    /// The error, and under it a line for each of its callers and for each thing printed.
    pub fn with_traceback(&self) -> String {
        let callers = self.traceback.iter().map(|caller| format!("\n  called from {caller}"));
        let printed = self.printed.iter().map(|line| format!("\n  printed at {line}"));
        self.to_string() + &callers.chain(printed).collect::<String>()
    }
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (printable(&self.file).as_str(), self.line) {
            ("", _) => f.write_str(&self.message),
            (file, Some(line)) => write!(f, "{file}:{line}: {}", self.message),
            (file, None) => write!(f, "{file}: {}", self.message),
        }
    }
}

impl From<ScriptError> for Failure {
    fn from(error: ScriptError) -> Failure {
        Failure::new(error.with_traceback())
    }
}

/// One script file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ScriptText {
    /// How messages name it.
    pub file: String,
    /// Its Lua.
    pub text: String,
}

impl ScriptText {
    /// A script with the name that messages will give it.
    pub fn new(file: impl ToString, text: impl Into<String>) -> ScriptText {
        ScriptText { file: file.to_string(), text: text.into() }
    }

    /// An error of the whole script.
    pub fn error(&self, message: impl ToString) -> ScriptError {
        ScriptError::new(&self.file, message)
    }

    /// An error at the line that sets a key, such as `window.width`. Lua keeps no line numbers
    /// for table keys, so the text is searched for each part after the one before.
    pub fn error_at_key(&self, path: &str, message: impl ToString) -> ScriptError {
        let mut found = None;
        for key in path.split('.') {
            let sets_key = |&(at, _): &(usize, &str)| {
                let in_word = |c: char| c.is_alphanumeric() || c == '_';
                let this_line = self.text[..at].rsplit('\n').next().unwrap_or_default();
                at >= found.unwrap_or(0)
                    && !this_line.ends_with(in_word)
                    && self.text[at + key.len()..].trim_start().starts_with('=')
                    && !this_line.contains("--")
            };
            let mut places = self.text.match_indices(key).take(10_000);
            found = places.find(sets_key).map(|(at, _)| at).or(found);
        }
        let line = found.map(|at| self.text[..at].matches('\n').count() + 1);
        ScriptError { line, ..self.error(message) }
    }
}
