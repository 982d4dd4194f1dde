//! The rules, beside the table. Play goes on while they are open.

use bevy::prelude::*;
use parlour_dark::{ScoreRules, Variant};
use parlour_host::prelude::*;

use super::side::beside;
use crate::action::TableAction;
use crate::state::session::SessionState;

/// The share of the panel's height by which a page turns. The rest keeps the reader's place.
const PAGE: f32 = 0.8;
const SCROLL_BAR: f32 = 10.0;

#[derive(Resource, Default)]
pub struct OpenRules {
    open: bool,
    /// Pages that have yet to be turned, downwards.
    pages_due: f32,
    more_above: bool,
    more_below: bool,
}

pub(super) fn open(mut actions: MessageReader<TableAction>, mut rules: ResMut<OpenRules>) {
    for action in actions.read() {
        match action {
            TableAction::Rules => *rules = OpenRules { open: !rules.open, ..default() },
            TableAction::PageUp => rules.pages_due -= 1.0,
            TableAction::PageDown => rules.pages_due += 1.0,
            _ => {}
        }
    }
}

pub(super) fn are_closed(rules: Option<Res<OpenRules>>) -> bool {
    rules.is_none_or(|rules| !rules.open)
}

pub(super) fn show(gui: Gui, session: Res<SessionState>, mut rules: ResMut<OpenRules>) {
    if rules.open && gui.panels(|ui| rules.show(ui, session.current().variant())) {
        *rules = default();
    }
}

impl OpenRules {
    /// The actions that would show more of the text.
    pub fn page_turns(&self) -> impl Iterator<Item = TableAction> {
        let up = self.more_above.then_some(TableAction::PageUp);
        up.into_iter().chain(self.more_below.then_some(TableAction::PageDown))
    }

    /// Says whether it should close.
    fn show(&mut self, ui: &mut egui::Ui, variant: &Variant) -> bool {
        beside(ui, &widgets::legible(variant.name()), 340.0, |ui| {
            ui.set_max_width(ui.available_width() - SCROLL_BAR);
            write(ui, variant);
            let (text, shown) = (ui.min_rect(), ui.clip_rect());
            self.more_above = text.top() < shown.top() - 1.0;
            self.more_below = text.bottom() > shown.bottom() + 1.0;
            let pages = std::mem::take(&mut self.pages_due);
            if pages != 0.0 {
                ui.scroll_with_delta(egui::Vec2::UP * pages * PAGE * shown.height());
            }
        })
    }
}

fn subheading(ui: &mut egui::Ui, title: String) {
    ui.add_space(8.0);
    ui.label(
        egui::RichText::new(title).font(theme::strong(15.0)).color(theme::palette(ui.ctx()).accent),
    );
}

/// What changes a score, each with its points.
pub fn score_lines(scoring: &ScoreRules) -> Vec<(&'static str, String)> {
    let changes = [
        ("A move to a foundation or a discard", scoring.foundation),
        ("Any other move or tap", scoring.each_move),
        ("A card from the waste to the tableau", scoring.from_waste),
        ("A card turned up", scoring.turn_up),
        ("A new pass or a redeal", scoring.recycle),
        ("Taking a card back, where allowed", scoring.worry_back),
    ];
    let changes = changes.into_iter().filter(|&(_, points)| points != 0);
    let lines = [("At the start", scoring.start.to_string())]
        .into_iter()
        .chain(changes.map(|(event, points)| (event, format!("{points:+}"))))
        .chain(scoring.least.map(|least| ("Never less than", least.to_string())));
    lines.map(|(event, points)| (event, points.replace('-', "−"))).collect()
}

/// The game's own rules, then those of each game that it builds on.
fn write(ui: &mut egui::Ui, variant: &Variant) {
    let others = &variant.listing().aka;
    if !others.is_empty() {
        ui.weak(format!("Also called {}", widgets::legible(&others.join(", "))));
    }
    let written = variant.lineage().iter().filter(|game| !game.rules.trim().is_empty());
    for game in written.clone() {
        if game.id != variant.id() {
            subheading(ui, format!("Rules of {}", widgets::legible(&game.name)));
        }
        for paragraph in game.rules.split("\n\n") {
            let words = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
            ui.label(egui::RichText::new(words).line_height(Some(21.0)));
        }
    }
    if written.count() == 0 {
        ui.weak("This game's script gives no rules.");
    }
    for scoring in variant.score_rules() {
        subheading(ui, format!("{} score", widgets::legible(&scoring.name)));
        for (event, points) in score_lines(scoring) {
            let sides = egui::Sides::new().shrink_left().wrap_mode(egui::TextWrapMode::Wrap);
            sides.show(ui, |ui| ui.label(event), |ui| ui.label(points));
        }
    }
    if let Some(title) = variant.wikipedia() {
        ui.add_space(8.0);
        ui.weak(format!("In Wikipedia: {title}"));
    }
}
