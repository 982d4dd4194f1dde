use std::path::PathBuf;

use bevy::prelude::*;
use parlour_cave_sim::{CaveArchive, Leaderboard, Mode, SavedReplays};
use parlour_host::{
    ChooseFile, OfferFile,
    prelude::{egui::Ui, *},
};

use super::{
    caves,
    entry::{ReplayEntry, ReplayPlace, section},
    hangar,
    pick::{ChooserPick, ReplayAction},
    replays::{ReplayList, note},
};
use crate::{
    controls::CHOOSE,
    hud::parts::tile,
    id::CAVE,
    play::{ActiveSession, CaveCommand},
    settings::CaveSettings,
    status::ShareCave,
};

const WIDTH: f32 = 600.0;

#[derive(Clone, Copy, PartialEq)]
enum ChooserTab {
    Caves,
    Runs,
    Saved,
    Hangar,
}

#[derive(Resource)]
pub struct CaveChooser {
    /// The tab that shows, while the dialog is open.
    tab: Option<ChooserTab>,
    board: Leaderboard,
    list: ReplayList,
    typed_seed: String,
    /// Files that were dropped or chosen, the latest first.
    opened: Vec<PathBuf>,
    saved: SavedReplays,
}

impl FromWorld for CaveChooser {
    fn from_world(world: &mut World) -> Self {
        Self {
            tab: None,
            board: Leaderboard::all().next().expect("there are modes"),
            list: default(),
            typed_seed: default(),
            opened: default(),
            saved: SavedReplays::open(world.resource::<Storage>().game(CAVE)),
        }
    }
}

impl CaveChooser {
    pub fn is_open(&self) -> bool {
        self.tab.is_some()
    }

    fn relist(&mut self, archive: &CaveArchive) {
        self.list = ReplayList::new(match self.tab {
            Some(ChooserTab::Runs) => {
                let leaders = (1..).zip(archive.leaders(self.board));
                let leaders =
                    leaders.map(|(rank, run)| ReplayEntry::of_run(run, format!("{rank}.")));
                let recent = archive
                    .recent()
                    .map(|run| ReplayEntry::of_run(run, format!("{}:", run.board.title())));
                section("The ten best", leaders).chain(section("Your last runs", recent)).collect()
            }
            Some(ChooserTab::Saved) => {
                let opened = self.opened.iter().map(|path| ReplayEntry::of_file(path));
                let saved = self.saved.list().into_iter().map(ReplayEntry::of_saved);
                let old = archive
                    .first_release()
                    .map(|(name, replay)| ReplayEntry::named(name.into(), Ok(replay)));
                section("Opened", opened).chain(section("Saved", saved.chain(old))).collect()
            }
            _ => Vec::new(),
        });
    }

    fn tabs(&mut self, ui: &mut Ui) -> Option<ChooserPick> {
        let tabs = [
            (Some(ChooserTab::Caves), icons::MAP_TRIFOLD, "Caves"),
            (Some(ChooserTab::Runs), icons::TROPHY, "Best runs"),
            (Some(ChooserTab::Saved), icons::FILM_STRIP, "Replays"),
            (Some(ChooserTab::Hangar), icons::ROCKET_LAUNCH, "Hangar"),
            (None, icons::X, "Close"),
        ];
        let (width, mut pick) = ((ui.available_width() - 4.0 * 4.0) / tabs.len() as f32, None);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (tab, icon, label) in tabs {
                let button = tile(ui, icon, label, width.floor());
                if tab == self.tab {
                    let underline = button.rect.x_range().shrink(8.0);
                    ui.painter().hline(
                        underline,
                        button.rect.bottom() - 1.5,
                        (3.0, theme::palette(ui.ctx()).accent),
                    );
                }
                if button.clicked() {
                    pick = Some(tab);
                }
            }
        });
        ui.add_space(4.0);
        self.tab = pick?;
        Some(ChooserPick::Relist)
    }

    fn runs(&mut self, ui: &mut Ui) -> Option<ChooserPick> {
        let boards: Vec<_> = Leaderboard::all().map(|board| (board, board.title())).collect();
        let changed = widgets::stepper(ui, "Mode", "", &mut self.board, &boards).changed();
        if self.list.entries.first().is_none_or(|first| first.section != Some("The ten best")) {
            note(ui, "No runs in this mode yet.");
        }
        self.list.show(ui).or(changed.then_some(ChooserPick::Relist))
    }

    fn saved(&mut self, ui: &mut Ui, abilities: &Abilities) -> Option<ChooserPick> {
        let pick = self.list.show(ui);
        if self.list.entries.is_empty() {
            note(
                ui,
                "A run that you save by name, under Best runs, stays here until you delete it.",
            );
        }
        if abilities.choose_files {
            return widgets::button(ui, icons::FOLDER_OPEN, "Open a friend's replay")
                .clicked()
                .then_some(ChooserPick::OpenFile)
                .or(pick);
        }
        note(
            ui,
            format!(
                "Drop a friend's replay on this window, or put it in {}",
                self.saved.path().display()
            ),
        );
        pick
    }

    fn start(&mut self, mode: Mode, commands: &mut Commands) {
        commands.write_message(CaveCommand::Start(mode));
        self.tab = None;
    }

    /// Does something with the listed replay at `place`.
    fn act(
        &mut self,
        place: usize,
        action: ReplayAction,
        archive: &mut CaveArchive,
        storage: &Storage,
        commands: &mut Commands,
    ) {
        let entry = &self.list.entries[place];
        match (action, entry.replay(archive), &entry.place) {
            (ReplayAction::Delete, _, ReplayPlace::Saved(file, _)) => self.saved.delete(file),
            (ReplayAction::Delete, _, ReplayPlace::Archive(id)) => archive.delete(*id),
            (ReplayAction::Delete, _, ReplayPlace::Elsewhere(_)) => {}
            (_, None, _) => storage.notices().warn("That replay is no longer there."),
            (ReplayAction::Watch, Some(replay), _) => self.start(Mode::Watch(replay), commands),
            (ReplayAction::Race, Some(replay), _) => self.start(Mode::Race(replay), commands),
            (ReplayAction::Challenge, Some(replay), _) => {
                _ = commands.write_message(ShareCave(Some(replay)))
            }
            (ReplayAction::Download, Some(replay), _) => {
                let name = format!("{}.ron", SavedReplays::usual_name(&replay));
                commands.write_message(OfferFile { name, bytes: replay.to_string().into_bytes() });
            }
            (ReplayAction::Name(name), Some(replay), ReplayPlace::Saved(file, _)) => {
                self.saved.rename(file, &replay, &name)
            }
            (ReplayAction::Name(name), Some(replay), _) => {
                let file = self.saved.save(&replay, &name);
                // A write that fails is reported by the store, which tries it again.
                if !storage.writes() {
                    storage
                        .notices()
                        .warn("Not saved, because Parlour was started with --no-save.");
                } else if storage.flush().is_ok() {
                    storage.notices().info(format!("Saved under Replays, as {file}"));
                }
            }
        }
        self.relist(archive);
    }
}

/// Opens the dialog on its key, or for a file that is dropped or chosen. A flight waits for it.
pub fn open(
    mut chooser: ResMut<CaveChooser>,
    mut session: ResMut<ActiveSession>,
    actions: Res<Actions>,
    mut files: MessageReader<FileOpened>,
) {
    let files: Vec<_> =
        files.read().filter(|file| file.game == Some(CAVE)).map(|file| file.path.clone()).collect();
    if files.is_empty() && !actions.just_pressed(CHOOSE) {
        return;
    }
    session.pause();
    chooser.tab = Some(if files.is_empty() { ChooserTab::Caves } else { ChooserTab::Saved });
    chooser.board = session.run().mode.leaderboard().unwrap_or(chooser.board);
    chooser.opened.retain(|path| !files.contains(path));
    chooser.opened.splice(..0, files);
    chooser.relist(&session.archive);
}

pub fn show(
    gui: Gui,
    mut chooser: ResMut<CaveChooser>,
    mut session: ResMut<ActiveSession>,
    mut settings: ResMut<CaveSettings>,
    abilities: Res<Abilities>,
    storage: Res<Storage>,
    frames: Res<Frames>,
    mut commands: Commands,
) {
    let Some(tab) = chooser.tab else { return };
    let (mut pick, mut looks) = (None, settings.clone());
    let dismissed = widgets::dialog(&gui.ctx(), "cave chooser", "Caves and replays", WIDTH, |ui| {
        // The same for every tab, so that the tabs stay under the pointer.
        ui.set_min_height((ui.ctx().content_rect().height() - 95.0).min(540.0));
        let switched = chooser.tabs(ui);
        let picked = match tab {
            ChooserTab::Caves => {
                caves::show(ui, &session, &mut chooser.typed_seed).map(ChooserPick::Start)
            }
            ChooserTab::Runs => chooser.runs(ui),
            ChooserTab::Saved => chooser.saved(ui, &abilities),
            ChooserTab::Hangar => {
                hangar::show(ui, &session.progress, &mut looks.ship, &mut looks.trail);
                None
            }
        };
        pick = switched.or(picked);
    });
    settings.set_if_neq(looks);
    let Some(pick) = pick.or(dismissed.then_some(ChooserPick::Close)) else { return };
    frames.next();
    match pick {
        ChooserPick::Start(mode) => chooser.start(mode, &mut commands),
        ChooserPick::Relist => chooser.relist(&session.archive),
        ChooserPick::OpenFile => _ = commands.write_message(ChooseFile(vec!["ron"])),
        ChooserPick::Close => chooser.tab = None,
        ChooserPick::Replay(place, action) => {
            chooser.act(place, action, &mut session.archive, &storage, &mut commands)
        }
    }
}
