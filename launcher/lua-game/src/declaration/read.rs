//! Reads the table that `game.lua` returns.

use mlua::{Function, Value};
use parlour_platform::store::{CACHE, file_stem};
use parlour_sandbox::{ScriptError, ScriptText};

use super::fields::TableFields;
use super::lists::{read_actions, read_figures, read_settings};
use super::types::Declaration;

/// Rises when games get something new, so that an older Parlour can say why it refuses one.
pub const API_VERSION: u32 = 1;
const LONGEST_ID: usize = 40;

/// All that is in a game's table.
pub(crate) struct GameTable<'a> {
    pub declaration: Declaration,
    pub sounds: Option<TableFields<'a>>,
    pub sheets: Option<TableFields<'a>>,
    pub start: Option<Function>,
    pub step: Function,
    pub draw: Function,
}

/// Why something that asks for this version of the API is refused. The words follow its name.
pub fn needs_newer_parlour(api: impl std::fmt::Display) -> String {
    format!("needs a newer Parlour: it asks for API {api}, and this one has API {API_VERSION}")
}

/// Refuses what cannot be the id of a game or a pack. The words follow the id.
///
/// # Errors
/// If it is no folder's name on every system, or is kept for Parlour's own use.
pub fn check_game_id(id: &str) -> Result<(), String> {
    let starts_well = id.starts_with(|c: char| c.is_ascii_alphanumeric());
    if id.len() > LONGEST_ID || !starts_well || file_stem(id) != id {
        Err(format!("must be up to {LONGEST_ID} lower-case letters, digits and hyphens"))
    } else if [CACHE, "help", "lib", "packs"].contains(&id) || id.starts_with("draft-") {
        Err("is kept for Parlour's own use".into())
    } else {
        Ok(())
    }
}

pub(crate) fn read_game_table<'a>(
    script: &'a ScriptText,
    returned: &Value,
) -> Result<GameTable<'a>, ScriptError> {
    let table = returned.as_table();
    let table = table.ok_or_else(|| script.error("it must end with `return game`, a table"))?;
    let mut game = TableFields::new(script, "", table)?;
    if let Some(api) = game.number("api", 1.0..=1e9)?.filter(|api| *api > API_VERSION.into()) {
        return Err(script.error_at_key("api", format!("it {}", needs_newer_parlour(api))));
    }
    for (elsewhere, here) in [("load", "start"), ("init", "start"), ("update", "step")] {
        if game.names().iter().any(|name| name == elsewhere) {
            return Err(game.fault(elsewhere, format!("is called `{here}` in Parlour")));
        }
    }
    let declaration = read_declaration(&mut game)?;
    let (sounds, sheets) = (game.table("sounds")?, game.table("sheets")?);
    let [start, step, draw] = ["start", "step", "draw"].map(|name| game.function(name));
    game.finish()?;
    let (step, draw) = (game.required("step", step?)?, game.required("draw", draw?)?);
    Ok(GameTable { declaration, sounds, sheets, start: start?, step, draw })
}

fn read_declaration(game: &mut TableFields) -> Result<Declaration, ScriptError> {
    let id = game.text("id", LONGEST_ID)?;
    let id = game.required("id", id)?;
    check_game_id(&id).map_err(|words| game.fault("id", words))?;
    let name = game.text("name", 40)?.filter(|name| !name.is_empty());
    let canvas = game.pair("canvas", 16.0..=4096.0)?.unwrap_or([640.0, 360.0]);
    let declaration = Declaration {
        id,
        name: game.required("name", name)?,
        summary: game.text("summary", 140)?.unwrap_or_default(),
        author: game.text("author", 60)?.unwrap_or_default(),
        version: game.text("version", 20)?.unwrap_or_else(|| "1".into()),
        canvas: canvas.map(|side| side as u16),
        pixel_art: game.flag("pixel_art")?.unwrap_or(false),
        pointer: game.flag("pointer")?.unwrap_or(false),
        resumes: game.flag("resumes")?.unwrap_or(false),
        can_win: game.flag("can_win")?.unwrap_or(false),
        settings: read_settings(game)?,
        actions: read_actions(game)?,
        figures: read_figures(game)?,
    };
    if !declaration.can_win && declaration.figures.iter().any(|figure| figure.fewest) {
        let words = "has one with `fewest`, which counts only wins; add `can_win = true`";
        return Err(game.fault("figures", words));
    }
    Ok(declaration)
}
