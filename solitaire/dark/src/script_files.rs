//! Finds and reads users' scripts.

use std::path::{Path, PathBuf};

use parlour_platform::files;
use parlour_platform::store::Store;
use parlour_platform::text::decode;
use parlour_sandbox::{ScriptError, ScriptText};

use crate::listing::check_id;
use crate::text::checked_lines;

const MAX_BYTES: u64 = 256 << 10;
/// The folder for Lua files that are not games.
pub(crate) const HELPER_FOLDER: &str = "lib";

/// Where the user's own scripts go.
pub fn scripts_folder(store: &Store) -> PathBuf {
    store.folder("solitaire").path("scripts")
}

/// Reads a script or a layout. Bytes that are not UTF-8 are most often in a name or a comment, so
/// they only add a warning.
pub(crate) fn read_text(
    path: &Path,
    warnings: &mut Vec<ScriptError>,
) -> Result<String, ScriptError> {
    let fault = |cause: &str| ScriptError::new(path.display(), cause);
    let bytes = files::read(path, MAX_BYTES).map_err(|error| fault(&error.to_string()))?;
    if bytes.starts_with(b"\x1bLua") {
        return Err(fault("is Lua bytecode, and scripts must be text"));
    }
    let decoded = decode(&bytes);
    warnings.extend(decoded.complaint().as_deref().map(fault));
    checked_lines(&decoded.text).map_err(|error| fault(&error.message))
}

/// What `require(name)` means: `lib/NAME.lua` in the first of these folders that has it.
pub(crate) fn read_helper(
    folders: &[PathBuf],
    name: &str,
    warnings: &mut Vec<ScriptError>,
) -> Result<ScriptText, String> {
    let usage = "as in `require(\"helpers\")` for lib/helpers.lua";
    check_id(name).map_err(|rule| format!("a helper's name {rule}, {usage}"))?;
    let file = Path::new(HELPER_FOLDER).join(format!("{name}.lua"));
    let path = folders.iter().map(|folder| folder.join(&file)).find(|path| files::is_file(path));
    let path = path.ok_or_else(|| format!("there is no {} beside this script", file.display()))?;
    let text = read_text(&path, warnings).map_err(|error| error.to_string())?;
    Ok(ScriptText::new(path.display(), text))
}

pub(crate) fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua"))
}

/// The scripts in a folder and in the folders within it, in order of path. Hidden files are left
/// out, and so are helpers.
pub(crate) fn scripts_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let within = |path: PathBuf| match path.file_name().unwrap_or_default() {
        name if name.as_encoded_bytes().starts_with(b".") || name == HELPER_FOLDER => Vec::new(),
        _ if is_script(&path) => vec![path],
        _ if depth == 0 => Vec::new(),
        _ => scripts_in(&path, depth - 1),
    };
    files::list(folder).into_iter().flat_map(within).collect()
}
