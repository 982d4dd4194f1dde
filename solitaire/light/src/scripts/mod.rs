//! The games that can be played, and the user's scripts as they change on the disk.

mod catalogue;
mod watch;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use parlour_dark::{Library, ScriptError, Variant};
use parlour_host::prelude::*;

pub use catalogue::{Catalogue, Shelf};
use watch::Watch;

use crate::layout::{Layout, LayoutError};
use crate::play::{Dealer, Session};
use crate::task::Task;
use crate::view::Motion;
use crate::{SOLITAIRE, Step};

pub fn plugin(app: &mut App) {
    app.init_game_resource::<Scripts>(SOLITAIRE)
        .add_systems(Update, (reload, list, report_hooks).chain().in_set(Step::Prepare));
}

/// The id of the game that a new player is dealt.
pub fn first_game() -> &'static str {
    include_str!("../../../../scripts/first-game.txt").trim()
}

/// Where the user's own scripts lie.
pub fn scripts_folder(storage: &Storage) -> PathBuf {
    storage.game(SOLITAIRE).path("scripts")
}

pub fn library(storage: &Storage) -> Library {
    Library::with_user_folder(&scripts_folder(storage))
}

/// The name under which a variant is saved and recorded: its id, or its full path if its script
/// lies outside the library.
pub fn source_of(variant: &Variant, library: &Library) -> String {
    let full = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
    let listed = || library.listing(variant.id()).ok()?.path.as_ref().map(full);
    match variant.listing().path.as_ref().map(full) {
        Some(path) if listed().as_ref() != Some(&path) => path.display().to_string(),
        _ => variant.id().to_owned(),
    }
}

/// A layout's error, with its file and line.
pub fn describe_layout_error(variant: &Variant, error: &LayoutError) -> String {
    let script = variant.listing().path.as_deref().unwrap_or(Path::new(variant.id()));
    let file = script.with_extension("ron");
    match error {
        LayoutError::Text { line, message } => format!("{}:{line}: {message}", file.display()),
        _ => format!("{}: {error}", file.display()),
    }
}

/// The library as it is now, and the game in play as it loads from there.
struct Reloaded {
    library: Library,
    sitting: u64,
    variant: Option<Result<Variant, String>>,
}

#[derive(Resource)]
pub struct Scripts {
    library: Library,
    catalogue: Option<Catalogue>,
    /// Whether the catalogue is older than the library.
    stale: bool,
    /// Why the last good version of the game in play is still in use, and that game's source.
    fault: Option<(String, String)>,
    watch: Watch,
    listing: Option<Task<Catalogue>>,
    reloading: Option<Task<Reloaded>>,
}

impl FromWorld for Scripts {
    fn from_world(world: &mut World) -> Self {
        let storage = world.resource::<Storage>();
        if storage.writes() {
            // It is made only so that it can be watched: without it there are no scripts to miss.
            std::fs::create_dir_all(scripts_folder(storage)).ok();
            parlour_dark::update_annotations(&scripts_folder(storage), &storage.cache_dir()).ok();
        }
        Scripts {
            watch: Watch::new(&scripts_folder(storage), world.resource()),
            library: library(storage),
            catalogue: None,
            stale: true,
            fault: None,
            listing: None,
            reloading: None,
        }
    }
}

impl Scripts {
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Nothing until every script has been listed.
    pub fn catalogue(&self) -> Option<&Catalogue> {
        self.catalogue.as_ref()
    }

    /// What is wrong with the files of the game in play.
    pub fn fault(&self, session: &Session) -> Option<&str> {
        let (fault, source) = self.fault.as_ref()?;
        (source == session.source()).then_some(fault)
    }
}

/// Lists the games once the cards are dealt, and tells of scripts that have newly gone wrong.
fn list(
    mut scripts: ResMut<Scripts>,
    session: Res<Session>,
    motion: Res<Motion>,
    frames: Res<Frames>,
    notices: Res<Notices>,
) {
    if !motion.is_dealing() && std::mem::take(&mut scripts.stale) {
        let library = scripts.library.clone();
        let task = Task::spawn(&frames, move |cancel| Catalogue::of(&library, cancel));
        scripts.listing = Some(task);
    }
    let Some(catalogue) = Task::finish(&mut scripts.listing) else { return };
    let told = scripts.catalogue().map_or(&[][..], |old| &old.faults);
    let shown = scripts.fault(&session);
    let mut news = catalogue.faults.iter().filter(|&new| !told.contains(new) && shown != Some(new));
    match (news.next(), news.count()) {
        (None, _) => {}
        (Some(fault), 0) => notices.warn(format!("A script was left out: {fault}")),
        (Some(fault), more) => notices.warn(format!(
            "{} scripts were left out, and the list of games says why. The first: {fault}",
            more + 1
        )),
    }
    scripts.catalogue = Some(catalogue);
}

fn reload(
    mut scripts: ResMut<Scripts>,
    mut session: ResMut<Session>,
    mut dealer: ResMut<Dealer>,
    storage: Res<Storage>,
    frames: Res<Frames>,
) {
    let script = session.variant().listing().path.as_deref();
    let outside = script.is_some() && session.source() != session.variant().id();
    scripts.watch.also(Path::new(session.source()).parent().filter(|_| outside));
    if scripts.watch.has_settled(&frames) {
        let (storage, sitting) = (storage.clone(), session.sitting());
        let source = script.map(|_| session.source().to_owned());
        scripts.reloading = Some(Task::spawn(&frames, move |_| {
            let library = library(&storage);
            let variant = source.map(|source| load_whole(&library, &source));
            Reloaded { library, sitting, variant }
        }));
    }
    let Some(reloaded) = Task::finish(&mut scripts.reloading) else { return };
    (scripts.library, scripts.stale) = (reloaded.library, true);
    match reloaded.variant {
        None => {}
        Some(_) if reloaded.sitting != session.sitting() => scripts.watch.touch(&frames),
        Some(variant) => {
            let change = |new| dealer.change_rules(&mut session, new).map_err(|e| e.to_string());
            let fault = variant.and_then(change).err();
            if fault.is_none() {
                let name = session.variant().name().to_owned();
                session.say(format!("{name} was reloaded"));
            }
            scripts.fault = fault.map(|fault| (fault, session.source().to_owned()));
        }
    }
}

/// Loads a variant only if its layout is sound too.
fn load_whole(library: &Library, source: &str) -> Result<Variant, String> {
    let variant = library.load(source).map_err(|error| error.to_string())?;
    match Layout::of(&variant) {
        (_, Some(error)) => Err(describe_layout_error(&variant, &error)),
        (_, None) => Ok(variant),
    }
}

/// Tells of a hook that has failed in play, once for as long as it fails in the same way.
fn report_hooks(
    session: Res<Session>,
    notices: Res<Notices>,
    mut told: Local<Option<ScriptError>>,
) {
    if let Some(fault) = session.variant().take_fault()
        && told.replace(fault.clone()).as_ref() != Some(&fault)
    {
        notices.warn(fault.to_string());
    }
}
