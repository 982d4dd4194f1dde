//! The rules, beside the table. Play goes on while they are open.

use parlour_dark::Variant;
use parlour_host::prelude::*;

use super::side::beside;
use crate::orders::Order;

/// The share of the panel's height by which a page turns. The rest keeps the reader's place.
const PAGE: f32 = 0.8;
const SCROLL_BAR: f32 = 10.0;

#[derive(Default)]
pub struct RulesPanel {
    /// Pages that have yet to be turned, downwards.
    pages_due: f32,
    more_above: bool,
    more_below: bool,
}

impl RulesPanel {
    pub(super) fn turn(&mut self, pages: f32) {
        self.pages_due += pages;
    }

    /// The orders that would show more of the text.
    pub fn page_turns(&self) -> impl Iterator<Item = Order> {
        let up = self.more_above.then_some(Order::PageUp);
        up.into_iter().chain(self.more_below.then_some(Order::PageDown))
    }

    /// Says whether it should close.
    pub(super) fn show(&mut self, ui: &mut egui::Ui, variant: &Variant) -> bool {
        beside(ui, variant.name(), 340.0, |ui| {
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

/// The game's own rules, then those of each game that it builds on.
fn write(ui: &mut egui::Ui, variant: &Variant) {
    let others = &variant.listing().aka;
    if !others.is_empty() {
        ui.weak(format!("Also called {}", others.join(", ")));
    }
    let written = variant.lineage().iter().filter(|game| !game.rules.trim().is_empty());
    for game in written.clone() {
        if game.id != variant.id() {
            ui.add_space(8.0);
            let title = egui::RichText::new(format!("Rules of {}", game.name));
            ui.label(title.font(theme::strong(15.0)).color(theme::palette(ui.ctx()).accent));
        }
        for paragraph in game.rules.split("\n\n") {
            let words = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
            ui.label(egui::RichText::new(words).line_height(Some(21.0)));
        }
    }
    if written.count() == 0 {
        ui.weak("This game's script gives no rules.");
    }
    if let Some(title) = variant.wikipedia() {
        ui.add_space(8.0);
        ui.weak(format!("In Wikipedia: {title}"));
    }
}
