//! Files that the player drops, chooses or takes away.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use parlour_platform::files;
use parlour_platform::text::brief;

use crate::abilities::Abilities;
use crate::frames::Frames;
use crate::game::Description;
use crate::game_id::GameId;
use crate::launch::Launch;
use crate::notices::Notices;
use crate::registry::Registry;
use crate::screen::Screen;
use crate::storage::Storage;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<LauncherFiles>()
        .add_message::<OpenFile>()
        .add_message::<FileOpened>()
        .add_message::<ChooseFile>()
        .add_message::<OfferFile>()
        .add_systems(PreUpdate, route_files)
        .add_systems(Update, save_offers.run_if(|abilities: Res<Abilities>| !abilities.page));
}

/// Hands a file to whoever takes its kind, as dropping it on the window does.
#[derive(Message)]
pub struct OpenFile(pub PathBuf);

/// A file was dropped or chosen. Read it with [`parlour_platform::files::read`].
#[derive(Message, Debug, PartialEq)]
pub struct FileOpened {
    /// The game that [takes it](crate::Game::opens), which is open by now; or `None` for one of the
    /// [`LauncherFiles`].
    pub game: Option<GameId>,
    /// Where it is.
    pub path: PathBuf,
}

/// The extensions of files that plugins take with no game open, such as `"zip"`.
#[derive(Resource, Default)]
pub struct LauncherFiles(pub Vec<&'static str>);

/// Lets the player choose a file with one of these extensions, where [`Abilities`] allows. It comes
/// as [`FileOpened`].
#[derive(Message)]
pub struct ChooseFile(pub Vec<&'static str>);

/// Gives the player a file: a download in a browser, and a file among the downloads on a desktop.
#[derive(Message)]
pub struct OfferFile {
    /// Its name, with no folder.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|found| extensions.iter().any(|end| found.eq_ignore_ascii_case(end)))
}

/// A game that knows the file by its contents comes first, then the open game.
fn taker(path: &Path, registry: &Registry, open: Option<GameId>) -> Option<GameId> {
    let takers = registry.iter().filter(|game| has_extension(path, &game.opens));
    let rank = |game: &&Description| match game.recognises.map(|recognises| recognises(path)) {
        Some(true) => (0, Some(game.id) != open),
        None => (1, Some(game.id) != open),
        Some(false) => (2, Some(game.id) != open),
    };
    takers.min_by_key(rank).map(|game| game.id)
}

fn route_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut requests: MessageReader<OpenFile>,
    mut opened: MessageWriter<FileOpened>,
    launcher_files: Res<LauncherFiles>,
    registry: Res<Registry>,
    screen: Res<State<Screen>>,
    notices: Res<Notices>,
    frames: Res<Frames>,
    mut commands: Commands,
) {
    let dropped = drops.read().filter_map(|event| match event {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    for path in dropped.chain(requests.read().map(|request| request.0.clone())) {
        if has_extension(&path, &launcher_files.0) {
            opened.write(FileOpened { game: None, path });
        } else if let Some(game) = taker(&path, &registry, screen.game()) {
            // The game opens later in this frame, before the message is read in `Update`.
            if screen.game() != Some(game) {
                commands.queue(Launch::new(game));
            }
            opened.write(FileOpened { game: Some(game), path });
        } else {
            let name = brief(&path.file_name().unwrap_or_default().to_string_lossy());
            let kinds = registry.iter().flat_map(|game| &game.opens).chain(&launcher_files.0);
            let mut kinds: Vec<_> = kinds.map(|end| format!(".{end}")).collect();
            kinds.sort();
            kinds.dedup();
            notices.warn(format!("Parlour cannot open {name}. It takes {}.", kinds.join(", ")));
        }
        frames.next();
    }
}

fn save_offers(mut offers: MessageReader<OfferFile>, storage: Res<Storage>) {
    for offer in offers.read() {
        match save_to_downloads(offer, &storage) {
            Ok(path) => storage.notices().info(format!("Saved as {}.", path.display())),
            Err(reason) => storage.notices().warn(format!("Cannot save {}: {reason}.", offer.name)),
        }
    }
}

fn save_to_downloads(offer: &OfferFile, storage: &Storage) -> Result<PathBuf, String> {
    if !storage.writes() {
        return Err("Parlour was started with --no-save".into());
    }
    let folder = files::downloads_folder().ok_or("there is no home folder")?;
    let name = Path::new(&offer.name).file_name().ok_or("it has no name")?.to_string_lossy();
    let (stem, extension) = name.split_at(name.find('.').unwrap_or(name.len()));
    let (mut path, mut count) = (folder.join(&*name), 1);
    while files::system().kind(&path).is_some() {
        count += 1;
        path = folder.join(format!("{stem}-{count}{extension}"));
    }
    files::write(&path, &offer.bytes).map(|()| path).map_err(|error| error.to_string())
}
