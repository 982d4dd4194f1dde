//! Puts what went wrong in Lua into an author's words, at a line of their script.

use mlua::{Lua, Value};
use parlour_platform::text::printable;

use crate::error::{ScriptError, ScriptText};

/// Lua knows each script by this and its number, since it cuts long file names short.
pub(crate) const SCRIPT_CHUNK: &str = "script#";
/// The name of all trusted code, whose lines mean nothing to an author.
pub(crate) const TRUSTED_CHUNK: &str = "library";

pub(crate) const NESTED_TOO_DEEPLY: &str =
    "the script nests too deeply: brackets, blocks and metamethods go to about 200 levels";
pub(crate) const ENDLESS_RECURSION: &str =
    "the script's calls nest too deeply: is a recursion endless?";

/// A line of one of the scripts that a sandbox has run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScriptLine {
    script: usize,
    line: usize,
}

impl ScriptLine {
    /// The lines of scripts that are running, from the innermost, as far as a traceback goes.
    pub fn running(lua: &Lua) -> Vec<ScriptLine> {
        let of_frame = |frame: &mlua::debug::Debug| {
            let script = frame.source().short_src?.strip_prefix(SCRIPT_CHUNK)?.parse().ok()?;
            Some(ScriptLine { script, line: frame.current_line()? })
        };
        (0..256).map_while(|level| lua.inspect_stack(level, of_frame)).flatten().take(8).collect()
    }

    /// The script, and the line in it.
    pub fn find(self, scripts: &[ScriptText]) -> Option<(&ScriptText, usize)> {
        Some((scripts.get(self.script)?, self.line))
    }
}

/// What ended a call.
#[derive(Clone, Debug)]
pub(crate) struct LuaFault {
    /// The line at fault, then its callers.
    pub lines: Vec<ScriptLine>,
    pub cause: String,
}

impl LuaFault {
    /// Reads an error as it is raised. No `__tostring` is called, and no address is shown.
    pub fn raised(lua: &Lua, error: &Value) -> LuaFault {
        let fault = match error {
            Value::String(text) => LuaFault::parse(&text.to_string_lossy()),
            Value::Integer(number) => LuaFault::parse(&number.to_string()),
            Value::Number(number) => LuaFault::parse(&number.to_string()),
            Value::Boolean(flag) => LuaFault::parse(&flag.to_string()),
            Value::Nil => LuaFault::parse("nil"),
            Value::Error(error) => LuaFault::from(&**error),
            other => LuaFault::parse(&format!("`error` was given a {}", other.type_name())),
        };
        let mut lines = ScriptLine::running(lua);
        // `error` may have been told to blame a caller, and a syntax error is in no running line.
        if let Some(&blamed) = fault.lines.first() {
            let inner = lines.iter().position(|&line| line == blamed).map_or(0, |at| at + 1);
            lines.splice(..inner, [blamed]);
        }
        LuaFault { lines, ..fault }
    }

    /// Reads a message, before which Lua may have written a chunk and a line.
    fn parse(message: &str) -> LuaFault {
        let first_line = message.lines().next().unwrap_or_default();
        let split = || {
            let (place, cause) = first_line.split_once(": ")?;
            let (chunk, line) = place.split_once(':')?;
            if chunk == TRUSTED_CHUNK {
                return Some((None, cause));
            }
            let script = chunk.strip_prefix(SCRIPT_CHUNK)?.parse().ok()?;
            Some((Some(ScriptLine { script, line: line.parse().ok()? }), cause))
        };
        let (place, cause) = split().unwrap_or((None, first_line));
        let cause = match cause {
            "C stack overflow" => NESTED_TOO_DEEPLY,
            "stack overflow" => ENDLESS_RECURSION,
            cause => cause,
        };
        LuaFault {
            lines: place.into_iter().collect(),
            cause: printable(&cause.chars().take(300).collect::<String>()),
        }
    }

    /// The error in the script that it came from, or else in `otherwise`.
    pub fn locate(self, scripts: &[ScriptText], otherwise: usize) -> ScriptError {
        let mut lines = self.lines.iter().filter_map(|line| line.find(scripts));
        let Some((script, line)) = lines.next() else {
            return ScriptError::new(scripts.get(otherwise).map_or("", |it| &it.file), self.cause);
        };
        let callers = lines.map(|(script, line)| format!("{}:{line}", printable(&script.file)));
        let error = script.error(spell_out(self.cause, script, line));
        ScriptError { line: Some(line), traceback: callers.collect(), ..error }
    }
}

impl From<&mlua::Error> for LuaFault {
    fn from(error: &mlua::Error) -> LuaFault {
        match error {
            mlua::Error::CallbackError { cause, .. } => LuaFault::from(&**cause),
            mlua::Error::SyntaxError { message, .. } | mlua::Error::RuntimeError(message) => {
                LuaFault::parse(message)
            }
            other => LuaFault::parse(&other.to_string()),
        }
    }
}

/// Lua names a stray character, such as a word processor's quote, by its first byte alone.
fn spell_out(cause: String, script: &ScriptText, line: usize) -> String {
    let text = script.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    match (cause.split_once("'<\\"), text.chars().find(|c| !c.is_ascii())) {
        (Some((start, _)), Some(stray)) => printable(&format!(
            "{start}'{stray}'; outside text, use plain quotes, hyphens and spaces"
        )),
        _ => cause,
    }
}
