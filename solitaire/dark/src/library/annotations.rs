//! Lets an editor with LuaLS complete and check the user's scripts.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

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
    fs::create_dir_all(&folder)?;
    for (name, text) in lua_library() {
        let path = folder.join(name);
        if !fs::read(&path).is_ok_and(|bytes| bytes == text.as_bytes()) {
            fs::write(path, text)?;
        }
    }
    if SETTINGS_FILES.iter().any(|name| scripts.join(name).symlink_metadata().is_ok()) {
        return Ok(());
    }
    let way = way_between(scripts, &folder).to_string_lossy().replace('\\', "/");
    let path = scripts.join(SETTINGS_FILES[0]);
    // Half a file would pass for the user's own from then on.
    fs::write(&path, include_str!("luarc.json").replace("{library}", &way))
        .inspect_err(|_| drop(fs::remove_file(&path)))
}

/// A relative path, so that the data folder can be moved.
fn way_between(from: &Path, to: &Path) -> PathBuf {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(to.components().skip(shared)).collect()
}
