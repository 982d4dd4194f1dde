//! Chooses a game: by search, or from a shelf.

use parlour_dark::Listing;
use parlour_host::prelude::*;

use super::tile::{Thumbnails, Tile};
use super::{Desk, modal};
use crate::SOLITAIRE;
use crate::orders::Request;
use crate::scripts::{Catalogue, Shelf};

const LARGEST: egui::Vec2 = egui::vec2(1080.0, 780.0);
const SHELVES_WIDTH: f32 = 150.0;
const LEAST_TILE_WIDTH: f32 = 160.0;
const GAP: f32 = 10.0;

#[derive(Default)]
pub struct Picker {
    search: String,
    shelf: Shelf,
    thumbnails: Thumbnails,
}

/// What the player did in the picker.
enum Choice {
    Play(String),
    Star(String),
    Close,
}

impl Picker {
    /// Says whether it should close.
    pub(super) fn show(&mut self, ctx: &egui::Context, desk: &mut Desk) -> bool {
        let size = (ctx.content_rect().size() - egui::Vec2::splat(64.0)).min(LARGEST);
        let shown = modal(ctx, "picker").show(ctx, |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            self.contents(ui, desk)
        });
        let dismissed = shown.should_close();
        match shown.inner {
            Some(Choice::Play(id)) => desk.request(Request::Open(id, None)),
            Some(Choice::Close) => {}
            Some(Choice::Star(id)) => {
                desk.settings.toggle_favourite(&id);
                desk.frames.next();
                return false;
            }
            None => return dismissed,
        }
        true
    }

    fn contents(&mut self, ui: &mut egui::Ui, desk: &Desk) -> Option<Choice> {
        let (field, closed) = ui.horizontal(|ui| self.header(ui)).inner;
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let take_down = |input: &mut egui::InputState| {
            input.consume_key(egui::Modifiers::NONE, egui::Key::ArrowDown)
        };
        let descends = field.has_focus() && ui.input_mut(take_down);
        widgets::focus_by_default(&field);
        let Some(catalogue) = desk.scripts.catalogue() else {
            ui.weak("Listing the games…");
            return closed.then_some(Choice::Close);
        };
        let mut room = ui.available_rect_before_wrap();
        if room.width() >= SHELVES_WIDTH + 2.0 * (LEAST_TILE_WIDTH + GAP) {
            let (left, right) = room.split_left_right_at_x(room.left() + SHELVES_WIDTH);
            ui.scope_builder(egui::UiBuilder::new().max_rect(left), |ui| {
                self.shelves(ui, catalogue)
            });
            room = right.with_min_x(right.left() + GAP);
        } else {
            let shelves: Vec<_> = catalogue.shelves.iter().map(|s| (s.clone(), s.name())).collect();
            widgets::stepper(ui, "Show", "", &mut self.shelf, &shelves);
            room = ui.available_rect_before_wrap();
        }
        let played = |id: &str| desk.records.summary(SOLITAIRE, Some(id)).played;
        let games = match self.search.trim() {
            "" => catalogue.shelf(&self.shelf, &desk.settings.favourites, played),
            search => catalogue.search(search),
        };
        let list = egui::ScrollArea::vertical().id_salt((&self.search, self.shelf.name()));
        let grid = |ui: &mut egui::Ui| {
            faults(ui, &catalogue.faults);
            self.grid(ui, &games, descends, desk)
        };
        let within = egui::UiBuilder::new().max_rect(room);
        let choice =
            ui.scope_builder(within, |ui| list.auto_shrink(false).show(ui, grid).inner).inner;
        let first = games.first().filter(|_| entered && !self.search.trim().is_empty());
        choice
            .or(first.map(|game| Choice::Play(game.id.clone())))
            .or(closed.then_some(Choice::Close))
    }

    fn header(&mut self, ui: &mut egui::Ui) -> (egui::Response, bool) {
        let hint = format!("{}  Search by any name", icons::MAGNIFYING_GLASS);
        let field = egui::TextEdit::singleline(&mut self.search).hint_text(hint).char_limit(60);
        let field = ui.add(field.margin(9).desired_width(ui.available_width() - 46.0));
        (field, widgets::icon_button(ui, icons::X, "Close").clicked())
    }

    fn shelves(&mut self, ui: &mut egui::Ui, catalogue: &Catalogue) {
        egui::ScrollArea::vertical().id_salt("shelves").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().button_padding.y = 5.0;
            ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
                for shelf in &catalogue.shelves {
                    let chosen = *shelf == self.shelf && self.search.trim().is_empty();
                    let button = ui.add(egui::Button::selectable(chosen, shelf.name()).truncate());
                    widgets::reveal(&button);
                    if button.clicked() {
                        (self.shelf, self.search) = (shelf.clone(), String::new());
                    }
                    if *shelf == Shelf::Favourites {
                        ui.add(egui::Separator::default().spacing(10.0));
                    }
                }
            });
        });
    }

    fn grid(
        &mut self,
        ui: &mut egui::Ui,
        games: &[&Listing],
        focus_first: bool,
        desk: &Desk,
    ) -> Option<Choice> {
        if games.is_empty() {
            ui.weak(match self.search.trim() {
                "" => "Star a game, and it will be here.",
                _ => "No game has such a name.",
            });
        }
        // The scroll bar and the focus ring need a margin.
        let across = ui.available_width() - GAP - 4.0;
        let columns = (((across + GAP) / (LEAST_TILE_WIDTH + GAP)) as usize).max(1);
        let size = Tile::size(((across + GAP) / columns as f32 - GAP).floor());
        let rows = games.len().div_ceil(columns) as f32;
        let (_, whole) = ui.allocate_space(egui::vec2(across, rows * (size.y + GAP)));
        let (mut choice, mut visible) = (None, Vec::new());
        for (index, &game) in games.iter().enumerate() {
            let cell = egui::vec2((index % columns) as f32, (index / columns) as f32);
            let corner =
                whole.min + egui::Vec2::splat(4.0) + cell * (size + egui::Vec2::splat(GAP));
            let rect = egui::Rect::from_min_size(corner, size);
            // Nearly touching, so that Down finds the next game sooner than a shelf.
            let response =
                ui.interact(rect.expand(2.0), ui.id().with(&game.id), egui::Sense::click());
            if focus_first && index == 0 {
                response.request_focus();
            }
            widgets::reveal(&response);
            if response.clicked() {
                choice = Some(Choice::Play(game.id.clone()));
            }
            if ui.is_rect_visible(rect) {
                visible.push(game.id.as_str());
                let tile = Tile {
                    game,
                    thumbnail: self.thumbnails.get(&game.id),
                    summary: desk.records.summary(SOLITAIRE, Some(&game.id)),
                    favourite: desk.settings.favourites.contains(&game.id),
                    current: game.id == desk.session.source(),
                };
                if tile.paint(ui, rect, &response) {
                    choice = Some(Choice::Star(game.id.clone()));
                }
            }
        }
        self.thumbnails.draw(ui.ctx(), &visible, size.x, desk);
        choice
    }
}

fn faults(ui: &mut egui::Ui, faults: &[String]) {
    if !faults.is_empty() {
        let title = egui::RichText::new(format!("Scripts left out: {}", faults.len()));
        let title = title.color(theme::palette(ui.ctx()).warning);
        ui.collapsing(title, |ui| faults.iter().for_each(|fault| drop(ui.label(fault))));
    }
}
