//! `new`: a starter script.

use std::io::{self, Write};

use parlour_dark::{Library, check_id, scripts_folder};
use parlour_platform::cli::Failure;
use parlour_platform::files;
use parlour_platform::store::Store;

use crate::annotations::annotate;

#[derive(clap::Args)]
pub struct NewOptions {
    /// The new game's id: lower-case letters, digits and hyphens
    id: String,
    /// Extend the game with this id, or copy this .lua file
    #[arg(long, value_name = "VARIANT")]
    from: Option<String>,
}

pub fn run(options: &NewOptions, library: &Library, store: &Store) -> Result<(), Failure> {
    let id = &options.id;
    if let Err(rule) = check_id(id) {
        return Err(Failure::new(format!(
            "`{id}` is not a plain name: an id {rule}, as in `my-game`"
        )));
    } else if library.ids().any(|taken| taken == id) {
        return Err(Failure::new(format!("the id `{id}` is taken: that game exists already")));
    } else if !store.writes() {
        return Err(Failure::new("--no-save forbids writing the script"));
    }
    let text = script(options, library)?;
    library.load_text(id, &text)?;

    let path = scripts_folder(store).join(format!("{id}.lua"));
    // Were there such a file, its id would be taken.
    let written = files::write(&path, text.as_bytes());
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    annotate(store);
    Ok(writeln!(io::stdout(), "{}", path.display())?)
}

fn script(NewOptions { id, from }: &NewOptions, library: &Library) -> Result<String, Failure> {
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
