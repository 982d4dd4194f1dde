//! Export and Import: the dialogs, and the work beside the frames.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use parlour_host::launcher::Reload;
use parlour_host::prelude::*;
use parlour_host::{ChooseFile, LauncherFiles, OfferFile, Pending};
use parlour_platform::store::Store;
use parlour_platform::text::brief;
use parlour_platform::{files, transfer};

use crate::parts;

const ZIP: &str = "zip";
const MOST_LISTED: usize = 5;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<LauncherFiles>().0.push(ZIP);
    app.init_resource::<Transfer>()
        .add_systems(Update, (take_zips, advance).chain())
        .add_systems(EguiPrimaryContextPass, show_dialog);
}

#[derive(Resource, Default)]
pub enum Transfer {
    #[default]
    Idle,
    Exporting(Pending<Result<Vec<u8>, transfer::TransferError>>),
    /// The page's own chooser is open, or was closed with no word to us.
    Choosing,
    /// Where there is no chooser: the exports among the downloads, the newest first.
    Listing(Vec<PathBuf>),
    /// A zip was dropped, perhaps by mistake.
    Asking(PathBuf),
    /// It waits for the open game to save and close.
    Leaving(PathBuf),
    Importing(Pending<Result<transfer::Imported, String>>),
}

pub fn start_export(world: &mut World) {
    let store = world.resource::<Storage>().store().clone();
    let work = world.resource::<Frames>().spawn(move || transfer::export(&store));
    world.insert_resource(Transfer::Exporting(work));
}

pub fn start_import(world: &mut World) {
    if world.resource::<Abilities>().choose_files {
        world.write_message(ChooseFile(vec![ZIP]));
        world.insert_resource(Transfer::Choosing);
    } else {
        let downloads = files::downloads_folder().map(|folder| files::list(&folder));
        let is_export = |path: &PathBuf| {
            name_of(path).starts_with("parlour") && path.extension().is_some_and(|end| end == ZIP)
        };
        let mut exports: Vec<_> = downloads.into_iter().flatten().filter(is_export).collect();
        // A second export of one day has a number after its date.
        exports.sort_by(|one, other| other.file_stem().cmp(&one.file_stem()));
        exports.truncate(MOST_LISTED);
        world.insert_resource(Transfer::Listing(exports));
    }
}

fn name_of(path: &Path) -> String {
    brief(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn take_zips(mut opened: MessageReader<FileOpened>, mut state: ResMut<Transfer>) {
    let is_zip = |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(ZIP));
    for file in opened.read().filter(|file| file.game.is_none() && is_zip(&file.path)) {
        match *state {
            Transfer::Idle => *state = Transfer::Asking(file.path.clone()),
            Transfer::Choosing | Transfer::Listing(_) => {
                *state = Transfer::Leaving(file.path.clone());
            }
            _ => {}
        }
    }
}

fn advance(
    mut state: ResMut<Transfer>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    storage: Res<Storage>,
    frames: Res<Frames>,
    mut commands: Commands,
) {
    let notices = storage.notices();
    *state = match &*state {
        Transfer::Choosing if *screen != Screen::Launcher => Transfer::Idle,
        Transfer::Leaving(_) if *screen != Screen::Launcher => {
            NextState::set_if_neq(&mut next_screen, Screen::Launcher);
            return frames.next();
        }
        Transfer::Leaving(path) => {
            let (store, path) = (storage.store().clone(), path.clone());
            Transfer::Importing(frames.spawn(move || import(&store, &path)))
        }
        Transfer::Importing(work) if let Some(result) = work.poll() => {
            match result {
                Ok(imported) => {
                    notices.info(imported.to_string());
                    commands.queue(Reload);
                }
                Err(reason) => notices.warn(format!("Nothing was imported. {reason}.")),
            }
            Transfer::Idle
        }
        Transfer::Exporting(work) if let Some(result) = work.poll() => {
            match result {
                Ok(bytes) => {
                    commands.write_message(OfferFile { name: transfer::export_name(), bytes });
                }
                Err(reason) => notices.warn(format!("Nothing was exported: {reason}.")),
            }
            Transfer::Idle
        }
        _ => return,
    };
    frames.next();
}

fn import(store: &Store, path: &Path) -> Result<transfer::Imported, String> {
    let name = name_of(path);
    let zip =
        files::read(path, transfer::LARGEST_ZIP).map_err(|error| format!("{name} {error}"))?;
    transfer::import(store, &zip).map_err(|error| format!("{name}: {error}"))
}

fn show_dialog(gui: Gui, mut state: ResMut<Transfer>, frames: Res<Frames>) {
    let ctx = gui.ctx();
    let answer = match &*state {
        Transfer::Listing(exports) => choose_export(&ctx, exports),
        Transfer::Asking(path) => {
            let text = format!("The rounds and games in {} are added to yours.", name_of(path));
            parts::confirm(&ctx, "Import this file?", &text, "Import")
                .map(|agreed| agreed.then(|| path.clone()))
        }
        // No game may open on files that are about to change.
        Transfer::Importing(_) => {
            widgets::dialog(&ctx, "importing", "Importing…", 240.0, |_| ());
            None
        }
        _ => None,
    };
    if let Some(chosen) = answer {
        *state = chosen.map_or(Transfer::Idle, Transfer::Leaving);
        frames.next();
    }
}

/// Returns the answer once there is one: a file, or none.
fn choose_export(ctx: &egui::Context, exports: &[PathBuf]) -> Option<Option<PathBuf>> {
    let mut answer = None;
    let dismissed = widgets::dialog(ctx, "import", "Import", 380.0, |ui| {
        ui.weak(if exports.is_empty() {
            "Drop an export on this window, or put it among your downloads and come back."
        } else {
            "Choose one of your downloads, or drop an export on this window."
        });
        ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            for path in exports {
                if widgets::button(ui, icons::FILE_ZIP, &name_of(path)).clicked() {
                    answer = Some(Some(path.clone()));
                }
            }
        });
        let cancel = widgets::primary_button(ui, "", "Cancel");
        widgets::focus_by_default(&cancel);
        if cancel.clicked() {
            answer = Some(None);
        }
    });
    answer.or(dismissed.then_some(None))
}
