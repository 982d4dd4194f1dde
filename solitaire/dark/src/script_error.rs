//! A script's text, and errors that point into it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One script file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ScriptText {
    /// How messages name it.
    pub file: String,
    pub text: String,
}

/// Objection a script cannot be loaded or run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub struct ScriptError {
    /// The script's file. It is empty where there is none, as for an unknown id.
    pub file: String,
    /// The line at fault, from 1, where there is one.
    pub line: Option<usize>,
    /// The cause.
    pub message: String,
}

impl ScriptError {
    pub(crate) fn new(file: impl ToString, message: impl ToString) -> ScriptError {
        ScriptError { file: file.to_string(), line: None, message: message.to_string() }
    }
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.file.as_str(), self.line) {
            ("", _) => f.write_str(&self.message),
            (file, Some(line)) => write!(f, "{file}:{line}: {}", self.message),
            (file, None) => write!(f, "{file}: {}", self.message),
        }
    }
}

impl ScriptText {
    pub fn error(&self, message: impl ToString) -> ScriptError {
        ScriptError::new(&self.file, message)
    }

    /// Lua names a stray character, such as a word processor's quote, by its first byte alone.
    fn spell_out(&self, message: String, line: usize) -> String {
        let text = self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        match (message.split_once("'<\\"), text.chars().find(|c| !c.is_ascii())) {
            (Some((start, _)), Some(stray)) => {
                format!("{start}'{stray}'; outside text, use plain quotes, hyphens and spaces")
            }
            _ => message,
        }
    }

    /// An error at the line that sets a key, such as `tableau.build`. Lua keeps no line numbers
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
            found = self
                .text
                .match_indices(key)
                .take(10_000)
                .find(sets_key)
                .map(|(at, _)| at)
                .or(found);
        }
        let line = found.map(|at| self.text[..at].matches('\n').count() + 1);
        ScriptError { line, ..self.error(message) }
    }
}

pub(crate) const OUT_OF_MEMORY: &str = "the script uses more than its 16 MB of memory";

/// Lua knows each script by this and its number, since it cuts long file names short.
pub(crate) const CHUNK: &str = "script#";

/// Puts a Lua error into words, at the innermost line of a script that it passed through.
pub(crate) fn translate(
    error: &mlua::Error,
    sources: &[std::sync::Arc<ScriptText>],
) -> ScriptError {
    let full = error.to_string();
    let place = full.match_indices(CHUNK).find_map(|(at, _)| {
        let mut parts = full[at + CHUNK.len()..].splitn(3, ':');
        let source = sources.get(parts.next()?.parse::<usize>().ok()?)?;
        Some((source, parts.next()?.parse().ok()?))
    });
    let file =
        place.map(|(source, _)| source).or(sources.first()).map(|source| source.file.clone());
    let message = match place {
        Some((source, line)) => source.spell_out(cause(error), line),
        None => cause(error),
    };
    ScriptError { file: file.unwrap_or_default(), line: place.map(|(_, line)| line), message }
}

fn cause(error: &mlua::Error) -> String {
    let text = match error {
        mlua::Error::CallbackError { cause: inner, .. } => return cause(inner),
        mlua::Error::MemoryError(_) => return OUT_OF_MEMORY.to_owned(),
        mlua::Error::SyntaxError { message, .. } | mlua::Error::RuntimeError(message) => message,
        other => &other.to_string(),
    };
    let first_line = text.lines().next().unwrap_or_default();
    let placed = first_line.starts_with(CHUNK) || first_line.starts_with("library:");
    let message =
        first_line.split_once(": ").filter(|_| placed).map_or(first_line, |(_, rest)| rest);
    message.chars().take(300).collect()
}
