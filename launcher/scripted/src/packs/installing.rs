//! Takes packs that are dropped or chosen, asks where it must, and installs them.

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::prelude::*;
use parlour_host::prelude::*;
use parlour_host::{LauncherFiles, Pending};
use parlour_packs::{EXTENSION, IdInUse, Pack, PackListing, RecordsChoice};

use crate::library::{LuaLibrary, follow_packs, forget};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<LauncherFiles>().0.push(EXTENSION);
    app.init_resource::<PackQueue>()
        .add_systems(Update, (take_files, advance).chain())
        .add_systems(EguiPrimaryContextPass, ask);
}

/// Packs are installed one at a time, since each may take an id that the last one did.
#[derive(Resource, Default)]
pub struct PackQueue {
    pub files: VecDeque<PathBuf>,
    reading: Option<Pending<Result<Pack, String>>>,
    asking: Option<(Pack, IdInUse)>,
}

fn take_files(mut opened: MessageReader<FileOpened>, mut queue: ResMut<PackQueue>) {
    let is_pack = |file: &&FileOpened| {
        file.path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
    };
    queue.files.extend(opened.read().filter(is_pack).map(|file| file.path.clone()));
}

fn advance(
    mut queue: ResMut<PackQueue>,
    library: Res<LuaLibrary>,
    frames: Res<Frames>,
    notices: Res<Notices>,
    mut commands: Commands,
) {
    match Pending::finish(&mut queue.reading) {
        Some(Ok(pack)) => commands.queue(move |world: &mut World| offer(world, pack)),
        Some(Err(reason)) => refuse(&notices, &reason),
        None if queue.reading.is_none() && queue.asking.is_none() => {
            let Some(path) = queue.files.pop_front() else { return };
            let packs = library.packs.clone();
            queue.reading = Some(frames.spawn(move || {
                // The player knows the file by its name, and a page's folder for it is no place.
                let folder = path.with_file_name("").display().to_string();
                Pack::open(&path, &packs)
                    .map_err(|it| it.strip_prefix(&folder).unwrap_or(&it).into())
            }));
            return;
        }
        None => return,
    }
    frames.next();
}

fn refuse(notices: &Notices, reason: &str) {
    let reason = reason.lines().next().unwrap_or_default().trim_end_matches('.');
    notices.warn(format!("Nothing was installed. {reason}."));
}

/// Installs a pack, unless the player must be asked first.
pub fn offer(world: &mut World, pack: Pack) {
    let (packs, notices) = (&world.resource::<LuaLibrary>().packs, world.resource::<Notices>());
    if packs.has(&pack) {
        return notices.info(format!("{} is installed already.", pack.listing.title()));
    }
    match packs.in_use(&pack) {
        Ok(None) => install(world, &pack, RecordsChoice::Keep),
        Ok(Some(in_use)) => {
            world.resource_mut::<PackQueue>().asking = Some((pack, in_use));
            world.resource::<Frames>().next();
        }
        Err(reason) => refuse(notices, &format!("{}: {reason}", pack.listing.name)),
    }
}

fn install(world: &mut World, pack: &Pack, records: RecordsChoice) {
    // A game that is open saves before its records change hands.
    forget(world, &pack.listing.id);
    let notices = world.resource::<Notices>();
    match world.resource::<LuaLibrary>().packs.install(pack, records) {
        Ok(()) => notices.info(format!("Installed {}.", pack.listing.title())),
        Err(reason) => {
            notices.warn(format!("{} is not installed yet. {reason}", pack.listing.name))
        }
    }
    follow_packs(world);
}

pub fn remove(world: &mut World, listing: &PackListing) {
    forget(world, &listing.id);
    let notices = world.resource::<Notices>();
    match world.resource::<LuaLibrary>().packs.remove(listing) {
        Ok(()) => notices.info(format!("Removed {}. Its records are kept.", listing.name)),
        Err(reason) => notices.warn(format!("{} is not removed: {reason}", listing.name)),
    }
    follow_packs(world);
}

fn ask(gui: Gui, mut queue: ResMut<PackQueue>, frames: Res<Frames>, mut commands: Commands) {
    let Some((pack, in_use)) = &queue.asking else { return };
    let (mut answer, mut cancelled) = (None, false);
    let title = format!("Install {}?", pack.listing.name);
    let dismissed = widgets::dialog(&gui.ctx(), "install-pack", &title, 440.0, |ui| {
        ui.label(widgets::legible(&pack.listing.title()));
        ui.weak(widgets::legible(&in_use.explain(&pack.listing)));
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            let cancel = widgets::primary_button(ui, "", "Cancel");
            widgets::focus_by_default(&cancel);
            cancelled = cancel.clicked();
            let keep = if in_use.has_records { "Give it my records" } else { "Replace" };
            if widgets::button(ui, "", keep).clicked() {
                answer = Some(RecordsChoice::Keep);
            }
            let can_start_afresh = in_use.has_records && pack.game.is_some();
            if can_start_afresh && widgets::button(ui, "", "Start afresh").clicked() {
                answer = Some(RecordsChoice::Fresh);
            }
        });
    });
    if dismissed || cancelled || answer.is_some() {
        frames.next();
        if let (Some((pack, _)), Some(records)) = (queue.asking.take(), answer) {
            commands.queue(move |world: &mut World| install(world, &pack, records));
        }
    }
}
