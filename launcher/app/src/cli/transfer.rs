//! `parlour export` and `parlour import`.

use std::io::{self, Write};
use std::path::Path;

use parlour_platform::cli::{Failure, input_name, read_input};
use parlour_platform::files;
use parlour_platform::store::Store;
use parlour_platform::transfer::{self, LARGEST_ZIP};

pub fn export(file: &Path, store: &Store) -> Result<(), Failure> {
    let refuse = |reason: String| Failure::new(format!("nothing was exported: {reason}"));
    let zip = transfer::export(store).map_err(|error| refuse(error.to_string()))?;
    if file == "-" {
        return Ok(io::stdout().write_all(&zip)?);
    }
    must_write(store, "export")?;
    // A slip of the fingers must not cost a file, but a backup may replace the last one.
    let is_zip =
        || files::read(file, LARGEST_ZIP).is_ok_and(|old| old.is_empty() || old.starts_with(b"PK"));
    if file.exists() && !is_zip() {
        return Err(refuse(format!("{} is there already, and is not a zip", file.display())));
    }
    files::write(file, &zip)
        .map_err(|error| refuse(format!("cannot write {}: {error}", file.display())))
}

pub fn import(file: &Path, store: &Store) -> Result<(), Failure> {
    must_write(store, "import")?;
    let imported = transfer::import(store, &read_input(file, LARGEST_ZIP)?).map_err(|error| {
        Failure::new(format!("nothing was imported from {}: {error}", input_name(file)))
    })?;
    // The failure says what the store's own notice would.
    store.flush().inspect_err(|_| drop(store.notices().take()))?;
    Ok(writeln!(io::stdout(), "{imported}")?)
}

fn must_write(store: &Store, command: &str) -> Result<(), Failure> {
    let refusal = || Failure::usage(format!("{command} has to write, and --no-save forbids it"));
    store.writes().then_some(()).ok_or_else(refusal)
}
