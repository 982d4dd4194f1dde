//! Opening a game, loading it again at a save, and starting its runs.

use std::path::Path;

use bevy::prelude::*;
use parlour_host::prelude::*;
use parlour_host::{Register, SettingValues};
use parlour_lua_game::{LuaGame, LuaSession, RunArchive, RunRecording, ScriptError, daily_seed};
use parlour_packs::{WATCHED_EXTENSIONS, read_replay};
use parlour_platform::files::{self, Watch};
use parlour_platform::text::{brief, decode};
use parlour_platform::{archive, entropy};

use super::open_game::OpenLuaGame;
use super::running::RunningLuaGame;
use crate::arguments::{KEPT_REPLAYS, LuaArguments};
use crate::describe::{describe, plain_values};
use crate::library::{LuaLibrary, follow_packs, has_settled, watch};

/// A seed that nobody has chosen is short enough to read out.
const DRAWN_SEEDS: u64 = 1_000_000;

pub fn new_seed() -> u64 {
    entropy::random_u64() % DRAWN_SEEDS
}

/// Watches the files of a draft that is open.
#[derive(Resource)]
pub struct DraftWatch(Watch);

pub fn open_game(world: &mut World) {
    let library = world.resource::<LuaLibrary>();
    let Some(id) = world.resource::<State<Screen>>().game().filter(|&id| library.has(id)) else {
        return;
    };
    let path = library.path_of(id).map(files::canonical);
    if let Some(path) = &path {
        let folder = if files::is_folder(path) { path } else { path.parent().unwrap_or(path) };
        let depth = if folder == path { archive::DEEPEST } else { 0 };
        world.insert_resource(DraftWatch(watch(
            world.resource(),
            folder,
            depth,
            WATCHED_EXTENSIONS,
        )));
    }
    let mut open = OpenLuaGame {
        id,
        archive: RunArchive(world.resource::<Storage>().game(id)),
        is_draft: path.is_some(),
        running: None,
        load_fault: None,
        picture: None,
        asks: false,
        result_hidden: false,
    };
    load(world, &mut open);
    world.insert_resource(open);
}

/// A save is as if the author had left the game and come back to the same seed.
pub fn reload_draft(world: &mut World) {
    let frames = world.resource::<Frames>().clone();
    if !has_settled(&mut world.resource_mut::<DraftWatch>().0, &frames) {
        return;
    }
    world.resource_scope(|world, mut open: Mut<OpenLuaGame>| {
        let notices = world.resource::<Notices>().clone();
        world.resource_scope(|world, mut records: Mut<Records>| {
            open.save(&mut records, &mut world.resource_mut(), &notices);
        });
        if let Some(session) =
            open.running.as_ref().map(|it| &it.session).filter(|it| !it.is_replay())
        {
            world.insert_resource(LuaArguments { seed: Some(session.seed()), ..default() });
        }
        load(world, &mut open);
    });
}

fn load(world: &mut World, open: &mut OpenLuaGame) {
    world.resource::<Frames>().next();
    (open.running, open.load_fault, open.asks, open.result_hidden) = (None, None, false, false);
    let game = match world.resource::<LuaLibrary>().load(open.id) {
        Ok(game) => game,
        Err(error) => {
            let line = open.is_draft.then(|| line_in_file(&error)).flatten();
            open.load_fault = Some((error, line));
            return;
        }
    };
    if open.is_draft {
        Register(describe(open.id, game.declaration(), game.tile())).apply(world);
        game.warnings().iter().for_each(|it| world.resource::<Notices>().warn(it.to_string()));
    } else {
        // Its file may have been replaced since it was listed.
        follow_packs(world);
    }
    let session = first_session(world, open, &game);
    if session.is_of_another_version() && !open.is_draft {
        let words =
            "This run was played in another version of the game, and may come out otherwise.";
        world.resource::<Notices>().info(words);
    }
    let running = open.running.insert(RunningLuaGame::new(game, session));
    running.note_bests(open.id, world.resource());
}

fn line_in_file(error: &ScriptError) -> Option<String> {
    let bytes = files::read(Path::new(&error.file), 1 << 20).ok()?;
    decode(&bytes).text.lines().nth(error.line?.checked_sub(1)?).map(String::from)
}

fn first_session(world: &World, open: &OpenLuaGame, game: &LuaGame) -> LuaSession {
    let arguments = world.get_resource::<LuaArguments>().cloned().unwrap_or_default();
    match arguments.replay.map(|name| find_replay(&name, open, game)) {
        Some(Ok(recording)) => return LuaSession::watch(game, recording),
        Some(Err(reason)) => world.resource::<Notices>().warn(reason),
        None => {}
    }
    let seed = arguments.seed.or(arguments.daily.then(daily_seed));
    let resumes = game.declaration().resumes && world.resource::<Storage>().loads_games();
    let archive = open.archive.clone();
    match resumes.then(|| archive.saved(seed)).flatten() {
        Some(saved) => LuaSession::resume(game, archive, saved),
        None => {
            let settings = plain_values(world.resource::<SettingValues>().of(open.id));
            LuaSession::play(game, archive, seed.unwrap_or_else(new_seed), settings)
        }
    }
}

fn find_replay(name: &str, open: &OpenLuaGame, game: &LuaGame) -> Result<RunRecording, String> {
    if KEPT_REPLAYS.contains(&name) {
        return open.archive.replay(name).ok_or_else(|| format!("There is no {name} run yet."));
    }
    let recording = read_replay(Path::new(name))?;
    if recording.game != game.declaration().id {
        return Err(format!("That is a replay of \"{}\".", brief(&recording.game)));
    }
    Ok(recording)
}
