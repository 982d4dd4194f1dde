//! Lets an editor with LuaLS complete and check the user's scripts.

use std::io;
use std::path::{Component, Path, PathBuf};

use parlour_platform::files;

use crate::shipped::lua_library;

/// LuaLS reads the first of these that it finds.
const SETTINGS_FILES: [&str; 2] = [".luarc.json", ".luarc.jsonc"];

/// Brings the annotated Lua library in `cache/lua` up to date, and points LuaLS at it from a folder
/// of scripts unless that has settings already. A file that is right is not written again.
///
/// # Errors
/// If a file cannot be written.
#[doc(hidden)]
pub fn update_annotations(scripts: &Path, cache: &Path) -> io::Result<()> {
    let folder = cache.join("lua");
    for (name, text) in lua_library() {
        let path = folder.join(name);
        if !files::read(&path, text.len() as u64).is_ok_and(|bytes| bytes == text.as_bytes()) {
            files::write(&path, text.as_bytes())?;
        }
    }
    if files::list(scripts)
        .iter()
        .any(|path| SETTINGS_FILES.iter().any(|name| path.ends_with(name)))
    {
        return Ok(());
    }
    let way = way_between(scripts, &folder).to_string_lossy().replace('\\', "/");
    let settings = include_str!("luarc.json").replace("{library}", &way);
    files::write(&scripts.join(SETTINGS_FILES[0]), settings.as_bytes())
}

/// A relative path, so that the data folder can be moved.
fn way_between(from: &Path, to: &Path) -> PathBuf {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(to.components().skip(shared)).collect()
}
