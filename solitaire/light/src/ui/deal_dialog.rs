//! Asks for a deal number or a game ID. Its keypad is for fingers and gamepads.

use parlour_host::prelude::*;

use super::{Desk, heading, modal};
use crate::orders::Request;
use crate::play::DealId;

const WIDTH: f32 = 320.0;
const LONGEST: usize = 120;

pub struct DealDialog {
    text: String,
    error: Option<String>,
}

impl DealDialog {
    pub fn new(text: &str) -> DealDialog {
        let line = text.trim().lines().next().unwrap_or_default();
        DealDialog { text: line.chars().take(LONGEST).collect(), error: None }
    }

    /// Says whether it should close.
    pub(super) fn show(&mut self, ctx: &egui::Context, desk: &mut Desk) -> bool {
        let shown = modal(ctx, "deal").show(ctx, |ui| {
            ui.set_width(WIDTH);
            heading(ui, "Deal by number");
            let entered = self.field(ui, desk);
            self.keypad(ui);
            if desk.session.game().is_under_way() {
                ui.weak("Another deal of this game will count the one on the table as a loss.");
            }
            let buttons = |ui: &mut egui::Ui| {
                let deal = widgets::primary_button(ui, "", "Deal").clicked() || entered;
                widgets::button(ui, "", "Cancel").clicked() || deal && self.submit(desk)
            };
            ui.horizontal(buttons).inner
        });
        shown.inner || shown.should_close()
    }

    /// Says whether Enter was pressed in it.
    fn field(&mut self, ui: &mut egui::Ui, desk: &Desk) -> bool {
        let example = format!("617, or {}#617", desk.session.variant().id());
        let field = egui::TextEdit::singleline(&mut self.text).hint_text(example);
        let field = ui.add(field.char_limit(LONGEST).margin(8).desired_width(WIDTH));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        widgets::focus_by_default(&field);
        if field.changed() {
            self.error = None;
        }
        if let Some(error) = &self.error {
            ui.colored_label(theme::palette(ui.ctx()).bad, error);
        }
        entered
    }

    fn keypad(&mut self, ui: &mut egui::Ui) {
        let size = egui::vec2((WIDTH - 5.0 * ui.spacing().item_spacing.x) / 6.0, 36.0);
        let key =
            |ui: &mut egui::Ui, label| ui.add(egui::Button::new(label).min_size(size)).clicked();
        for row in
            [["1", "2", "3", "4", "5", icons::BACKSPACE], ["6", "7", "8", "9", "0", icons::X]]
        {
            ui.horizontal(|ui| {
                for label in row.into_iter().filter(|&label| key(ui, label)) {
                    match label {
                        icons::BACKSPACE => drop(self.text.pop()),
                        icons::X => self.text.clear(),
                        digit => self.text += digit,
                    }
                    self.error = None;
                }
            });
        }
    }

    fn submit(&mut self, desk: &mut Desk) -> bool {
        let request = DealId::read(&self.text).and_then(|id| {
            let name = match id.variant.filter(|name| name != desk.session.variant().id()) {
                Some(name) => desk.scripts.library().listing(&name).map_err(|e| e.to_string())?.id,
                None => desk.session.source().to_owned(),
            };
            Ok(Request::Open(name, Some(id.number)))
        });
        self.error = request.map(|request| desk.request(request)).err();
        self.error.is_none()
    }
}
