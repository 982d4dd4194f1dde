//! The files in memory, filled from the page's database and passed back to it as they change.

use std::io;
use std::path::{Path, PathBuf};

use parlour_platform::files::{self, FileSystem, Write};
use wasm_bindgen::prelude::*;

use crate::page::with_page;

/// Has every later write in the player's folder kept. Files outside it last for one visit.
pub fn keep_writes() {
    files::memory().before_write(pass_on);
}

fn pass_on(write: Write) -> io::Result<()> {
    match write {
        Write::Replace(path, bytes) => keep(path, Some(bytes), false),
        Write::Append(path, lines) => keep(path, Some(lines), true),
        Write::Remove(path) => keep(path, None, false),
        Write::Rename(from, to) => {
            keep(to, Some(&files::memory().read(from, u64::MAX)?), false);
            keep(from, None, false);
        }
    }
    Ok(())
}

fn keep(path: &Path, bytes: Option<&[u8]>, append: bool) {
    if let Ok(name) = path.strip_prefix(root()) {
        with_page(|page| page.keep(&name.to_string_lossy(), bytes.map(Vec::from), append));
    }
}

fn root() -> PathBuf {
    files::data_folder().unwrap_or_default()
}

/// Takes a file as the database has it, at the start or after another tab has changed it.
#[wasm_bindgen(js_name = putFile)]
pub fn put_file(name: &str, bytes: Option<Vec<u8>>) {
    let path = root().join(name);
    files::memory().apply(match &bytes {
        Some(bytes) => Write::Replace(&path, bytes),
        None => Write::Remove(&path),
    });
}
