//! Keeps the launcher's games in step with the packs that are installed.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use parlour_host::prelude::*;
use parlour_host::{Register, Unregister};
use parlour_lua_game::{LuaGame, ScriptError};
use parlour_packs::{EXTENSION, InstalledPacks, PackKind, PackListing, load_game};
use parlour_platform::files::{Changes, Watch};

use crate::describe::describe_installed;

pub fn plugin(app: &mut App) {
    let folder = app.world().resource::<LuaLibrary>().packs.folder().path("");
    let watch = watch(app.world().resource(), &folder, 0, &[EXTENSION]);
    app.insert_resource(PacksWatch(watch)).add_systems(PreUpdate, follow_folder);
}

#[derive(Resource)]
pub struct LuaLibrary {
    pub packs: InstalledPacks,
    /// The packs as the launcher knows them.
    pub listings: Vec<PackListing>,
    /// The game that is played from a path.
    pub draft: Option<(GameId, PathBuf)>,
}

impl LuaLibrary {
    /// Whether a game is one in Lua.
    pub fn has(&self, id: GameId) -> bool {
        self.path_of(id).is_some() || self.listings.iter().any(|it| is_game(it, id.as_str()))
    }

    pub fn path_of(&self, id: GameId) -> Option<&Path> {
        self.draft.as_ref().filter(|(draft, _)| *draft == id).map(|(_, path)| path.as_path())
    }

    pub fn load(&self, id: GameId) -> Result<LuaGame, ScriptError> {
        self.path_of(id).map_or_else(|| self.packs.open_game(id.as_str()), load_game)
    }
}

fn is_game(listing: &PackListing, id: &str) -> bool {
    listing.id == id && matches!(listing.kind, PackKind::Game(_))
}

/// A watch on a folder that draws a frame when something changes there.
pub fn watch(
    frames: &Frames,
    folder: &Path,
    depth: usize,
    kinds: &'static [&'static str],
) -> Watch {
    let frames = frames.clone();
    let mut watch = Watch::new(kinds, move || frames.wake());
    watch.set_folders([(folder, depth)]);
    watch
}

/// Whether files have changed and may be read. It asks for a frame when they will be.
#[track_caller]
pub fn has_settled(watch: &mut Watch, frames: &Frames) -> bool {
    let changes = watch.poll();
    if let Changes::Settling(delay) = changes {
        frames.after(delay);
    }
    changes == Changes::Settled
}

/// Packs also come by the command line, by an import, and from another copy of Parlour.
#[derive(Resource)]
struct PacksWatch(Watch);

fn follow_folder(mut watch: ResMut<PacksWatch>, frames: Res<Frames>, mut commands: Commands) {
    if has_settled(&mut watch.0, &frames) {
        commands.queue(follow_packs);
    }
}

/// Takes a game off the launcher, leaving it first if it is open, until the packs are next read.
pub fn forget(world: &mut World, id: &str) {
    if let Ok(game) = GameId::from_text(id) {
        Unregister(game).apply(world);
    }
    world.resource_mut::<LuaLibrary>().listings.retain(|listing| listing.id != id);
}

/// Reads the list of packs, and adds, describes anew and removes games to match.
pub fn follow_packs(world: &mut World) {
    let library = world.resource::<LuaLibrary>();
    let (packs, before) = (library.packs.clone(), library.listings.clone());
    let now = packs.packs();
    for gone in before.iter().filter(|old| !now.iter().any(|new| is_game(new, &old.id))) {
        forget(world, &gone.id);
    }
    let changed = now.iter().filter(|new| !before.contains(new));
    for game in changed.filter_map(|listing| describe_installed(listing, &packs)) {
        Register(game).apply(world);
    }
    world.resource_mut::<LuaLibrary>().listings = now;
}
