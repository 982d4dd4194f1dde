//! The commands for writing a game.

use std::io::{self, Write};
use std::path::Path;

use parlour_lua_game::{
    ANNOTATIONS, LuaGame, MAIN_FILE, TrialReport, play_at_random, play_recording, suggestion,
};
use parlour_platform::cli::{Failure, complain, print_json};
use parlour_platform::files;
use parlour_platform::text::brief;

use crate::contents::{EXTENSION, has_extension, is_game_path, read_replay};
use crate::installed::InstalledPacks;
use crate::pack::Pack;

const STARTER: &str = include_str!("starter.lua");
const EDITOR_SETTINGS: &str = include_str!("luarc.json");

pub fn new(id: &str, packs: &InstalledPacks, out: &mut impl Write) -> Result<(), Failure> {
    packs.check_id(id).and_then(|()| packs.check_writes())?;
    let folder = Path::new(id);
    if files::system().kind(folder).is_some()
        && !(folder.is_dir() && files::list(folder).is_empty())
    {
        return Err(Failure::new(format!("{id} is here already")));
    }
    let name = id[..1].to_uppercase() + &id[1..].replace('-', " ");
    let game = STARTER.replace("\"starter\"", &format!("\"{id}\""));
    let game = game
        .replace("\"Starter\"", &format!("\"{name}\""))
        .replace("play starter", &format!("play {id}"));
    // A pack leaves hidden files out.
    for (name, text) in
        [(MAIN_FILE, &*game), (".luarc.json", EDITOR_SETTINGS), (".luals/parlour.lua", ANNOTATIONS)]
    {
        let path = folder.join(name);
        files::write(&path, text.as_bytes())
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Ok(writeln!(out, "{}", folder.join(MAIN_FILE).display())?)
}

/// A game's folder comes before an installed game of the same name, which is most often its copy.
fn find(game: &Path, packs: &InstalledPacks) -> Result<Pack, String> {
    let id = game.to_string_lossy();
    if !is_game_path(game) && packs.find(&id).is_some() {
        return packs.open(&id);
    } else if let Some(built_in) = packs.built_in.iter().find(|it| it.id == id && !game.exists()) {
        return Err(format!("{} is built in, and is not written in Lua", built_in.name));
    } else if !game.exists() {
        let known = packs.packs();
        let hint = suggestion(&id, known.iter().map(|pack| pack.id.as_str()));
        return Err(format!("there is no game, folder or file \"{}\"{hint}", brief(&id)));
    }
    Pack::open(game, packs)
}

/// Reports what is amiss though it runs, and gives the first fault.
fn try_out(game: &LuaGame) -> Result<TrialReport, Failure> {
    game.warnings().iter().for_each(|warning| complain(&warning.to_string()));
    Ok(parlour_lua_game::check(game)?)
}

pub fn check(game: &Path, packs: &InstalledPacks, out: &mut impl Write) -> Result<(), Failure> {
    let Pack { listing, game, .. } = find(game, packs)?;
    let found = match game.as_ref().map(try_out).transpose()? {
        Some(TrialReport { ticks, rounds, .. }) => {
            format!("{ticks} ticks of random play, in which {rounds} runs ended")
        }
        None => listing.summary().into(),
    };
    Ok(writeln!(out, "{}: no faults in {found}", listing.id)?)
}

pub fn run(
    game: &Path,
    (seed, ticks): (u64, u64),
    replay: Option<&Path>,
    json: bool,
    packs: &InstalledPacks,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Pack { listing, game, .. } = find(game, packs)?;
    let game =
        game.ok_or_else(|| format!("{} is no game, but {}", listing.id, listing.summary()))?;
    let print = |line| drop(writeln!(io::stderr(), "{line}"));
    let report = match replay.map(read_replay).transpose()? {
        Some(recording) if recording.game != listing.id => {
            return Err(Failure::new(format!(
                "that is a replay of \"{}\"",
                brief(&recording.game)
            )));
        }
        Some(recording) => play_recording(&game, &recording, print),
        None => play_at_random(&game, seed, ticks, print),
    };
    let report = report?;
    if json {
        return print_json(out, &report);
    }
    writeln!(out, "ticks: {}\nrounds: {}\nwon: {}", report.ticks, report.rounds, report.won)?;
    report.figures.iter().try_for_each(|(id, value)| writeln!(out, "{id}: {value}"))?;
    Ok(writeln!(out, "digest: {}", report.digest)?)
}

pub fn pack(
    folder: &Path,
    output: &Path,
    packs: &InstalledPacks,
    out: &mut impl Write,
) -> Result<(), Failure> {
    packs.check_writes()?;
    let name = output.display();
    if !folder.is_dir() {
        return Err(Failure::new(format!("{} is not a folder", folder.display())));
    } else if !has_extension(&name.to_string(), &[EXTENSION]) {
        return Err(Failure::new(format!(
            "{name} must end in .{EXTENSION}, or no launcher takes it"
        )));
    }
    let pack = Pack::open(folder, packs)?;
    pack.game.as_ref().map(try_out).transpose()?;
    let zip = pack.to_zip().map_err(|cause| format!("{}: {cause}", folder.display()))?;
    files::write(output, &zip).map_err(|error| format!("cannot write {name}: {error}"))?;
    let (title, kilobytes) = (pack.listing.title(), zip.len().div_ceil(1024));
    Ok(writeln!(out, "Packed {title} as {name} ({kilobytes} KB).")?)
}
