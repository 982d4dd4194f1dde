//! The table of variants, and the table of past rounds.

use parlour_host::egui::{Align2, Color32, FontId, Rect, Ui, vec2};
use parlour_host::launcher::{Description, Ledger, percent};
use parlour_host::prelude::*;

use super::dates::when;
use super::selection::RoundSelection;
use crate::parts::{self, ROW_PADDING, paint_line};

const ROW_HEIGHT: f32 = 32.0;
const NARROWEST_COLUMN: f32 = 106.0;
const WIDEST_COLUMN: f32 = 124.0;
const LEAST_NAME_WIDTH: f32 = 150.0;
const FEW_VARIANTS: usize = 6;
const ROUNDS_PER_PAGE: usize = 10;

#[derive(Default)]
pub struct RoundTables {
    all_variants: bool,
    /// Counted back from the newest rounds.
    page: usize,
}

type Cell = (String, Color32);

impl RoundTables {
    pub fn show_newest(&mut self) {
        self.page = 0;
    }

    /// Returns the id of a variant that the player chose.
    pub fn show_variants(
        &mut self,
        ui: &mut Ui,
        game: &Description,
        selection: &RoundSelection,
    ) -> Option<String> {
        let palette = theme::palette(ui.ctx());
        let winnable = selection.total.win_rate().is_some();
        let figures = reported(game, selection);
        let mut headings = vec!["Variant".to_owned(), "Played".into()];
        if winnable {
            headings.extend(["Won", "Win rate", "Best streak"].map(String::from));
        }
        headings
            .extend(figures.iter().map(|figure| format!("Best {}", figure.name().to_lowercase())));
        show_headings(ui, headings, 0.0);

        let mut chosen = None;
        let shown = if self.all_variants { usize::MAX } else { FEW_VARIANTS };
        for (id, variant) in selection.variants.iter().take(shown) {
            let summary = &variant.summary;
            let mut texts = vec![variant.title.clone(), parts::count(summary.played)];
            if winnable {
                let rate = summary.win_rate().map_or("–".into(), percent);
                texts.extend([parts::count(summary.won), rate, parts::count(summary.best_streak)]);
            }
            texts.extend(figures.iter().map(|&figure| value(figure, summary.best(figure))));
            let row = parts::row(ui, ROW_HEIGHT, &variant.title);
            paint_cells(
                ui,
                row.rect,
                texts.into_iter().map(|text| (text, palette.text)).collect(),
                theme::body(14.0),
            );
            if row.clicked() {
                chosen = Some(id.clone());
            }
        }
        if selection.variants.len() > FEW_VARIANTS {
            let all = format!("Show all {}", selection.variants.len());
            self.all_variants ^=
                parts::tab(ui, if self.all_variants { "Show fewer" } else { &all }, false)
                    .clicked();
        }
        chosen
    }

    /// Returns the arguments of a round that the player wants to play again.
    pub fn show_rounds(
        &mut self,
        ui: &mut Ui,
        game: &Description,
        selection: &RoundSelection,
        ledger: &Ledger,
    ) -> Option<Vec<String>> {
        const AGAIN_WIDTH: f32 = 112.0;
        let palette = theme::palette(ui.ctx());
        let figures = reported(game, selection);
        let fixed = ["Past rounds", "When", "Result"].map(String::from);
        show_headings(
            ui,
            fixed.into_iter().chain(figures.iter().map(|figure| figure.name().into())).collect(),
            AGAIN_WIDTH,
        );

        let mut again = None;
        let newest_first = selection.rounds.iter().rev().skip(self.page * ROUNDS_PER_PAGE);
        for round in newest_first.take(ROUNDS_PER_PAGE).map(|&place| &ledger.rounds[place]) {
            let mut cells = vec![
                (round.title.clone(), palette.text),
                (when(round), palette.muted),
                result(round, palette),
            ];
            cells.extend(
                figures.iter().map(|&figure| (value(figure, round.get(figure)), palette.text)),
            );
            let row = parts::row(ui, ROW_HEIGHT, &format!("Play {} again", round.title));
            paint_cells(
                ui,
                row.rect.with_max_x(row.rect.right() - AGAIN_WIDTH),
                cells,
                theme::body(14.0),
            );
            if !round.again.is_empty() {
                let colour =
                    if row.hovered() || row.has_focus() { palette.accent } else { palette.muted };
                let text = format!("{} Play again", icons::ARROW_CLOCKWISE);
                paint_line(
                    ui,
                    row.rect.shrink2(vec2(ROW_PADDING, 0.0)),
                    Align2::RIGHT_CENTER,
                    &text,
                    theme::strong(13.0),
                    colour,
                );
                again = again.or(row.clicked().then(|| round.again.clone()));
            }
        }
        self.show_pager(ui, selection.rounds.len().div_ceil(ROUNDS_PER_PAGE));
        again
    }

    fn show_pager(&mut self, ui: &mut Ui, pages: usize) {
        if pages < 2 {
            return;
        }
        ui.horizontal(|ui| {
            if widgets::icon_button(ui, icons::CARET_LEFT, "Newer").clicked() {
                self.page = self.page.saturating_sub(1);
            }
            if widgets::icon_button(ui, icons::CARET_RIGHT, "Older").clicked() {
                self.page = (self.page + 1).min(pages - 1);
            }
            ui.label(
                egui::RichText::new(format!("Page {} of {pages}", self.page + 1)).small().weak(),
            );
        });
    }
}

/// The figures that any of these rounds has, even a lost one that counts towards no best.
fn reported(game: &Description, selection: &RoundSelection) -> Vec<Figure> {
    let in_any_round =
        |figure: &Figure| selection.total.average(Figure::new(figure.id(), "")).is_some();
    game.figures.iter().copied().filter(in_any_round).collect()
}

fn value(figure: Figure, value: Option<f64>) -> String {
    value.map_or("–".into(), |value| figure.format(value))
}

fn result(round: &Round, palette: theme::Palette) -> Cell {
    let (text, colour) = match (round.outcome, round.assisted) {
        (Outcome::Won, false) => ("Won", palette.good),
        (Outcome::Won, true) => ("Won, assisted", palette.warning),
        (Outcome::Lost, false) => ("Lost", palette.muted),
        (Outcome::Lost, true) => ("Lost, assisted", palette.muted),
        (_, false) => ("Finished", palette.muted),
        (_, true) => ("Assisted", palette.warning),
    };
    (text.into(), colour)
}

fn show_headings(ui: &mut Ui, headings: Vec<String>, spare: f32) {
    let muted = theme::palette(ui.ctx()).muted;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width() - spare, ROW_HEIGHT));
    paint_cells(
        ui,
        rect,
        headings.into_iter().map(|text| (text, muted)).collect(),
        theme::strong(12.5),
    );
}

/// The first cell takes the room that the others leave. Those that do not fit are left out.
fn paint_cells(ui: &Ui, row: Rect, mut cells: Vec<Cell>, font: FontId) {
    let row = row.shrink2(vec2(ROW_PADDING, 0.0));
    let room = row.width() - LEAST_NAME_WIDTH;
    cells.truncate(1 + (room / NARROWEST_COLUMN) as usize);
    let width = (room / (cells.len() - 1) as f32).min(WIDEST_COLUMN).floor();
    let mut rest = row;
    for (index, (text, colour)) in cells.into_iter().enumerate().rev() {
        let (cell, align) = match index {
            0 => (rest, Align2::LEFT_CENTER),
            _ => (rest.with_min_x(rest.right() - width), Align2::RIGHT_CENTER),
        };
        paint_line(ui, cell, align, &text, font.clone(), colour);
        rest = rest.with_max_x(cell.left());
    }
}
