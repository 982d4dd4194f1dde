//! `new`: a starter script.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use parlour_dark::scripts_folder;
use parlour_dark::{Library, is_plain_id};
use parlour_host::Storage;

use super::annotate;
use crate::cli::support::Failure;

#[derive(clap::Args)]
pub struct Options {
    /// The new game's id: lower-case letters, digits and hyphens
    id: String,
    /// Extend the game with this id, or copy this .lua file
    #[arg(long, value_name = "VARIANT")]
    from: Option<String>,
}

pub fn run(options: &Options, library: &Library, storage: &Storage) -> Result<(), Failure> {
    let id = &options.id;
    if !is_plain_id(id) {
        let rule = "use up to 64 lower-case letters, digits and hyphens, as in `my-game`";
        return Err(Failure::new(format!("`{id}` is not a plain name: {rule}")));
    } else if library.ids().any(|taken| taken == id) {
        return Err(Failure::new(format!("the id `{id}` is taken: that game exists already")));
    } else if !storage.writes() {
        return Err(Failure::new("--no-save forbids writing the script"));
    }
    let text = script(options, library)?;
    library.load_text(id, &text)?;

    let folder = scripts_folder(storage);
    let path = folder.join(format!("{id}.lua"));
    let written = fs::create_dir_all(&folder).and_then(|()| write_new(&path, &text));
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    annotate(storage);
    Ok(writeln!(io::stdout(), "{}", path.display())?)
}

fn script(Options { id, from }: &Options, library: &Library) -> Result<String, Failure> {
    let fill = |template: &str| template.replace("{id}", id).replace("{name}", &title(id));
    let Some(from) = from else { return Ok(fill(include_str!("starter.lua"))) };
    let (parent, text) = (library.load(from)?, library.script_text(from)?);
    if !parent.id().eq_ignore_ascii_case(from) {
        // A file outside the library cannot be extended from within it.
        return Ok(text);
    }
    let child = fill(include_str!("child.lua")).replace("{parent}", parent.id());
    let quoted = text.lines().map(|line| format!("-- {line}").trim_end().to_owned() + "\n");
    Ok(format!(
        "{child}\n-- For reference, {}.lua:\n--\n{}",
        parent.id(),
        String::from_iter(quoted)
    ))
}

/// `my-game` gives "My Game".
fn title(id: &str) -> String {
    let words = id.split(['-', '_']).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect::<Vec<_>>().join(" ")
}

/// Writes a file that does not exist yet, whole or not at all.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
