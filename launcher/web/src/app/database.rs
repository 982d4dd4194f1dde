//! The files in memory, filled from the page's database and passed back to it as they change.

use std::io;
use std::path::Path;

use parlour_platform::files::{self, FileSystem, Write};
use parlour_platform::store::Store;
use wasm_bindgen::prelude::*;

use crate::page::with_page;

/// The player's folder. Files outside it last for one visit.
const ROOT: &str = "/parlour";

/// The player's store, whose writes are kept from now on.
pub fn open_store() -> Store {
    files::memory().before_write(pass_on);
    Store::at(ROOT)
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
    if let Ok(name) = path.strip_prefix(ROOT) {
        with_page(|page| page.keep(&name.to_string_lossy(), bytes.map(Vec::from), append));
    }
}

/// Takes a file as the database has it, at the start or after another tab has changed it.
#[wasm_bindgen(js_name = putFile)]
pub fn put_file(name: &str, bytes: Option<Vec<u8>>) {
    let path = Path::new(ROOT).join(name);
    files::memory().apply(match &bytes {
        Some(bytes) => Write::Replace(&path, bytes),
        None => Write::Remove(&path),
    });
}
