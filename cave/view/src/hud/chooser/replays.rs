//! A list of replays, with what can be done to each.

use parlour_host::prelude::{
    egui::{RichText, Ui},
    *,
};

use super::{
    entry::{ReplayEntry, ReplayPlace},
    pick::{ChooserPick, ReplayAction},
};
use crate::hud::parts::{heading, text, tile};

const TILE_WIDTH: f32 = 58.0;

#[derive(Default)]
pub struct ReplayList {
    pub entries: Vec<ReplayEntry>,
    /// The entry whose further buttons show.
    expanded: Option<Expanded>,
}

struct Expanded {
    place: usize,
    name: String,
    /// Whether Delete has been pressed once.
    deleting: bool,
}

impl ReplayList {
    pub fn new(entries: Vec<ReplayEntry>) -> Self {
        Self { entries, expanded: None }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<ChooserPick> {
        let mut pick = None;
        for (place, entry) in self.entries.iter().enumerate() {
            if let Some(title) = entry.section {
                heading(ui, title);
            }
            let mut action = summary_row(ui, entry, place, &mut self.expanded);
            if let Some(expanded) =
                self.expanded.as_mut().filter(|expanded| expanded.place == place)
            {
                action = action.or(further_buttons(ui, entry, expanded));
            }
            pick = pick.or(action.map(|action| ChooserPick::Replay(place, action)));
        }
        pick
    }
}

pub fn note(ui: &mut Ui, words: impl Into<String>) {
    text(ui, words, theme::body(13.0), theme::palette(ui.ctx()).muted);
}

fn summary_row(
    ui: &mut Ui,
    entry: &ReplayEntry,
    place: usize,
    expanded: &mut Option<Expanded>,
) -> Option<ReplayAction> {
    let width = if widgets::is_narrow(ui.ctx()) { 44.0 } else { TILE_WIDTH };
    let mut action = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let words = ui.available_width() - 3.0 * (width + 4.0) - 8.0;
        ui.vertical(|ui| {
            ui.set_width(words);
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(
                egui::Label::new(
                    RichText::new(widgets::legible(&entry.name)).font(theme::strong(14.5)),
                )
                .wrap(),
            );
            note(ui, &entry.details);
        });
        ui.add_enabled_ui(entry.is_playable(), |ui| {
            for (icon, label, what) in [
                (icons::PLAY, "Watch", ReplayAction::Watch),
                (icons::GHOST, "Race", ReplayAction::Race),
            ] {
                if tile(ui, icon, label, width).clicked() {
                    action = Some(what);
                }
            }
        });
        if tile(ui, icons::DOTS_THREE, "More", width).clicked()
            && expanded.take().is_none_or(|was| was.place != place)
        {
            let is_named = !matches!(entry.place, ReplayPlace::Archive(_));
            let name = if is_named { entry.name.clone() } else { String::new() };
            *expanded = Some(Expanded { place, name, deleting: false });
        }
    });
    action
}

fn further_buttons(
    ui: &mut Ui,
    entry: &ReplayEntry,
    expanded: &mut Expanded,
) -> Option<ReplayAction> {
    let mut action = None;
    ui.horizontal_wrapped(|ui| {
        if entry.is_playable() {
            let size = egui::vec2(170.0, widgets::target_size(ui.ctx()));
            let field = egui::TextEdit::singleline(&mut expanded.name)
                .hint_text("A name for it")
                .char_limit(60);
            let field = ui.add_sized(
                size,
                field.vertical_align(egui::Align::Center).margin(egui::Margin::symmetric(9, 0)),
            );
            let entered =
                field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            let label =
                if matches!(entry.place, ReplayPlace::Saved(..)) { "Rename" } else { "Save" };
            if widgets::button(ui, icons::FLOPPY_DISK, label).clicked() || entered {
                action = Some(ReplayAction::Name(expanded.name.clone()));
            }
            for (icon, label, what) in [
                (icons::SWORD, "Challenge", ReplayAction::Challenge),
                (icons::DOWNLOAD_SIMPLE, "File", ReplayAction::Download),
            ] {
                if widgets::button(ui, icon, label).clicked() {
                    action = Some(what);
                }
            }
        }
        let label = if expanded.deleting { "Delete for good" } else { "Delete" };
        if !matches!(entry.place, ReplayPlace::Elsewhere(_))
            && widgets::button(ui, icons::TRASH, label).clicked()
            && std::mem::replace(&mut expanded.deleting, true)
        {
            action = Some(ReplayAction::Delete);
        }
    });
    ui.separator();
    action
}
