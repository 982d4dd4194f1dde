//! Finds and reads users' scripts.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::script_error::ScriptError;
use crate::text::decode_text;

const MAX_BYTES: u64 = 256 << 10;

/// Reads a script or a layout.
pub(super) fn read_text(path: &Path) -> Result<String, ScriptError> {
    let fault = |cause: String| ScriptError::new(path.display(), cause);
    let unreadable = |error: std::io::Error| fault(format!("cannot be read: {error}"));
    // Opening a pipe would wait for ever.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(fault("is not a file".into()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(fault(format!("is larger than the limit of {} KB", MAX_BYTES >> 10)));
    } else if bytes.starts_with(b"\x1bLua") {
        return Err(fault("is Lua bytecode, and scripts must be text".into()));
    }
    decode_text(&bytes).map_err(|error| fault(error.message))
}

pub(super) fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua"))
}

/// The scripts in a folder and in the folders within it, in order of path. Hidden files are left
/// out, and so is `lib`, which is for Lua files that are not games.
pub(super) fn scripts_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted =
        |name: std::ffi::OsString| !name.as_encoded_bytes().starts_with(b".") && name != "lib";
    let mut paths: Vec<_> =
        entries.filter(|entry| wanted(entry.file_name())).map(|entry| entry.path()).collect();
    paths.sort();
    let within = |path: PathBuf| match depth {
        _ if is_script(&path) => vec![path],
        0 => Vec::new(),
        _ => scripts_in(&path, depth - 1),
    };
    paths.into_iter().flat_map(within).collect()
}
