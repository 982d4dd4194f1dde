//! The dialog for choosing a cave, or a replay to race or watch.

use std::path::Path;

use bevy::{prelude::*, window::FileDragAndDrop};
use parlour_cave_sim::{Replay, Seed};
use parlour_host::prelude::{
    egui::{RichText, Ui},
    *,
};

use super::{grouped, metres, mode_buttons};
use crate::{archive::Archive, controls::CHOOSE, course::Course, play::Choice, run::Run};

#[derive(Resource, Default)]
pub struct Chooser {
    /// The replays on offer, while the dialog is open.
    entries: Option<Vec<Entry>>,
    typed_seed: String,
}

pub struct Entry {
    name: String,
    /// Its figures, or why it cannot be played.
    details: String,
    replay: Option<Replay>,
    /// Whether it is outside the folder of replays.
    unsaved: bool,
}

impl Entry {
    fn new(name: &str, replay: Replay) -> Self {
        let outcome = replay.play().outcome();
        let details = format!(
            "{} points  ·  {}  ·  seed {}",
            grouped(outcome.score),
            metres(outcome.distance),
            outcome.seed
        );
        Self { name: name.to_owned(), details, replay: Some(replay), unsaved: true }
    }

    fn of_file(path: &Path) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        match Replay::open(path) {
            Ok(replay) => Self::new(&name, replay),
            Err(error) => Self {
                name: name.into_owned(),
                details: error.to_string(),
                replay: None,
                unsaved: false,
            },
        }
    }
}

impl Chooser {
    pub fn is_open(&self) -> bool {
        self.entries.is_some()
    }

    pub fn open(&mut self, archive: &Archive) -> &mut Vec<Entry> {
        let own = [("Your best run", archive.best()), ("Your last run", archive.last())];
        let own = own.into_iter().filter_map(|(name, replay)| Some(Entry::new(name, replay?)));
        let shared =
            archive.shared_files().map(|path| Entry { unsaved: false, ..Entry::of_file(&path) });
        self.entries.insert(own.chain(shared).collect())
    }
}

/// Opens the dialog on its key, or for a file that is dropped on the window.
pub fn open(
    mut chooser: ResMut<Chooser>,
    run: Res<Run>,
    actions: Res<Actions>,
    archive: Res<Archive>,
    mut drops: MessageReader<FileDragAndDrop>,
) {
    if run.is_at_stake() {
        return;
    }
    if actions.just_pressed(CHOOSE) {
        chooser.open(&archive);
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            chooser.open(&archive).insert(0, Entry::of_file(path_buf));
        }
    }
}

enum Pick {
    Course(Course),
    Save(Replay),
    Close,
}

pub fn show(
    gui: Gui,
    chooser: ResMut<Chooser>,
    archive: Res<Archive>,
    notices: Res<Notices>,
    frames: Res<Frames>,
    mut choices: MessageWriter<Choice>,
) {
    let chooser = chooser.into_inner();
    let Some(entries) = &chooser.entries else { return };
    let context = gui.ctx();
    let room = context.content_rect().size();
    let dialog =
        egui::Modal::new("cave chooser".into()).frame(theme::card(&context)).show(&context, |ui| {
            ui.set_width((room.x - 80.0).min(600.0));
            let mut pick = None;
            egui::Sides::new().show(
                ui,
                |ui| ui.label(RichText::new("Caves and replays").font(theme::title(26.0))),
                |ui| {
                    pick =
                        widgets::icon_button(ui, icons::X, "Close").clicked().then_some(Pick::Close)
                },
            );
            pick = caves(ui, &mut chooser.typed_seed).map(Pick::Course).or(pick.take());
            widgets::section(ui, "Replays");
            let height = (room.y - 350.0).clamp(50.0, 300.0);
            ui.spacing_mut().scroll.floating_allocated_width = 12.0;
            egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(
                ui,
                |ui| {
                    for entry in entries {
                        pick = replay_row(ui, entry).or(pick.take());
                    }
                },
            );
            let folder = archive.shared_folder();
            note(
                ui,
                &format!(
                    "Drop a friend's replay on this window, or put it in {}",
                    folder.display()
                ),
            );
            pick
        });
    let closed = dialog.should_close().then_some(Pick::Close);
    match dialog.inner.or(closed) {
        None => return,
        Some(Pick::Course(course)) => {
            choices.write(Choice(course));
            chooser.entries = None;
        }
        Some(Pick::Save(replay)) => match archive.share(&replay) {
            Some(path) => {
                notices.info(format!("Saved as {}", path.display()));
                chooser.open(&archive);
            }
            None => notices.warn(format!(
                "Not saved, because this copy of Parlour cannot write to {}",
                archive.shared_folder().display()
            )),
        },
        Some(Pick::Close) => chooser.entries = None,
    }
    frames.next();
}

fn caves(ui: &mut Ui, typed_seed: &mut String) -> Option<Course> {
    let mut pick = None;
    widgets::section(ui, "Caves");
    ui.horizontal_wrapped(|ui| {
        pick = mode_buttons(ui, None);
        if widgets::button(ui, icons::ROBOT, "Watch the autopilot").clicked() {
            pick = Some(Course::Autopilot(Course::Endless.cave().seed()));
        }
    });
    let row = ui.horizontal(|ui| {
        let field = egui::TextEdit::singleline(typed_seed)
            .hint_text("Type a seed")
            .char_limit(24)
            .margin(9.0);
        let entered = ui.add(field.desired_width(220.0)).lost_focus()
            && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let seed = typed_seed.parse::<Seed>();
        let fly = ui
            .add_enabled_ui(seed.is_ok(), |ui| {
                widgets::primary_button(ui, icons::ROCKET_LAUNCH, "Fly")
            })
            .inner;
        if let Ok(seed) = seed
            && (entered || fly.clicked())
        {
            pick = Some(Course::Seed(seed));
        }
        seed
    });
    if let Err(error) = row.inner
        && !typed_seed.trim().is_empty()
    {
        ui.colored_label(theme::palette(ui.ctx()).warning, error.to_string());
    }
    pick
}

fn replay_row(ui: &mut Ui, entry: &Entry) -> Option<Pick> {
    let describe = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(
                egui::Label::new(RichText::new(&entry.name).font(theme::strong(15.0))).truncate(),
            );
            note(ui, &entry.details);
        });
    };
    let buttons = |ui: &mut Ui| {
        let replay = entry.replay.as_ref()?;
        let watch = widgets::button(ui, icons::PLAY, "Watch")
            .clicked()
            .then(|| Course::Watch(replay.clone()));
        let race = widgets::button(ui, icons::GHOST, "Race")
            .clicked()
            .then(|| Course::Race(replay.clone()));
        let save = entry.unsaved
            && widgets::icon_button(ui, icons::FLOPPY_DISK, "Save a copy to pass on").clicked();
        watch.or(race).map(Pick::Course).or_else(|| save.then(|| Pick::Save(replay.clone())))
    };
    egui::Sides::new().height(42.0).shrink_left().wrap().show(ui, describe, buttons).1
}

fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(theme::body(13.0)).color(theme::palette(ui.ctx()).muted));
}
