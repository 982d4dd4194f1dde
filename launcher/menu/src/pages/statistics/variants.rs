//! The table of variants.

use parlour_host::egui::Ui;
use parlour_host::launcher::{Description, percent};
use parlour_host::theme;

use super::selection::RoundSelection;
use super::table::{TableRow, or_dash, reported, show_headings};
use crate::parts;

const FEW: usize = 6;

/// Returns the id of a variant that the player chose.
pub fn show_variants(
    ui: &mut Ui,
    show_all: &mut bool,
    game: &Description,
    selection: &RoundSelection,
) -> Option<String> {
    let palette = theme::palette(ui.ctx());
    let winnable = selection.total.win_rate().is_some();
    let figures = reported(&game.figures, &selection.total);
    let mut headings = vec!["Played".to_owned()];
    if winnable {
        headings.extend(["Won", "Win rate", "Best streak"].map(String::from));
    }
    headings.extend(figures.iter().map(|figure| format!("Best {}", figure.name().to_lowercase())));
    show_headings(ui, "Variant", headings, 0.0);

    let mut chosen = None;
    for (id, variant) in selection.variants.iter().take(if *show_all { usize::MAX } else { FEW }) {
        let summary = &variant.summary;
        let (played, rate) = (parts::count(summary.played), summary.win_rate().map(percent));
        let best =
            figures.first().and_then(|&figure| summary.best(figure).map(|it| figure.format(it)));
        let brief = [
            (rate.as_ref().map(|rate| format!("{rate} won")).unwrap_or_default(), palette.text),
            (format!("{played} played"), palette.muted),
            (best.map(|best| format!("best {best}")).unwrap_or_default(), palette.muted),
        ];
        let mut texts = vec![played];
        if winnable {
            let rate = rate.unwrap_or("–".into());
            texts.extend([parts::count(summary.won), rate, parts::count(summary.best_streak)]);
        }
        texts.extend(figures.iter().map(|&figure| or_dash(figure, summary.best(figure))));
        let cells = texts.into_iter().map(|text| (text, palette.text)).collect();
        let row = TableRow { name: &variant.title, note: "", cells, brief };
        if row.show(ui, &variant.title, 0.0).clicked() {
            chosen = Some(id.clone());
        }
    }
    if selection.variants.len() > FEW {
        let all = format!("Show all {}", selection.variants.len());
        *show_all ^= parts::tab(ui, if *show_all { "Show fewer" } else { &all }, false).clicked();
    }
    chosen
}
