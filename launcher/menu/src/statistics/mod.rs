//! The statistics page.

mod chart;
mod selection;
mod tables;

use bevy::prelude::*;
use parlour_host::egui::{Align2, Ui, vec2};
use parlour_host::launcher::{Description, Ledger, Registry, percent, reset_records};
use parlour_host::prelude::*;
use selection::{Assistance, Query, Selection};

use crate::pages::choose_game;
use crate::parts::{self, paint_line};

/// What the page shows, and what has been worked out for it.
#[derive(Resource, Default)]
pub struct View {
    query: Query,
    selection: Option<Selection>,
    chart: chart::Chart,
    tables: tables::Tables,
    asking_to_reset: bool,
}

pub fn show(ui: &mut Ui, world: &mut World) {
    let registry = world.resource::<Registry>().clone();
    let Some(game) = choose_game(ui, world).and_then(|id| registry.find(id)) else { return };
    world.resource_scope(|world, mut view: Mut<View>| {
        if view.query.game != Some(game.id) {
            *view = View { query: Query { game: Some(game.id), ..default() }, ..default() };
        }
        let again = match Ledger::of(world.resource(), game.id) {
            None => return show_blank(ui, "Reading the records…", ""),
            Some(ledger) if ledger.rounds.is_empty() => {
                let advice =
                    format!("Finish a round of {} and your progress will show here.", game.name);
                return show_blank(ui, "No rounds yet", &advice);
            }
            Some(ledger) => show_ledger(ui, &mut view, game, ledger),
        };
        if let Some(args) = again {
            world.commands().queue(Launch::new(game.id).args(args));
        }
        offer_reset(ui, &mut view, game, world);
    });
}

fn show_blank(ui: &mut Ui, title: &str, advice: &str) {
    let muted = theme::palette(ui.ctx()).muted;
    parts::card(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(48.0);
            ui.label(egui::RichText::new(icons::CHART_LINE_UP).size(48.0).color(muted));
            ui.heading(title);
            ui.weak(advice);
            ui.add_space(48.0);
        });
    });
}

/// Returns the arguments of a round that the player wants to play again.
fn show_ledger(
    ui: &mut Ui,
    view: &mut View,
    game: &Description,
    ledger: &Ledger,
) -> Option<Vec<String>> {
    view.query.rounds = ledger.rounds.len();
    show_filters(ui, &mut view.query, ledger);
    if view.selection.take_if(|selection| selection.query != view.query).is_some() {
        view.chart.forget();
        view.tables.show_newest();
    }
    let selection = view.selection.get_or_insert_with(|| Selection::new(&view.query, ledger));
    show_totals(ui, game, &selection.total);
    if selection.rounds.len() > 1 {
        parts::card(ui, |ui| view.chart.show(ui, game, selection, ledger));
    }
    if selection.variants.len() > 1
        && let Some(variant) = parts::card(ui, |ui| view.tables.show_variants(ui, game, selection))
    {
        view.query.variant = Some(variant);
        ui.scroll_to_rect(ui.min_rect().with_max_y(ui.min_rect().top()), None);
    }
    if selection.rounds.is_empty() {
        return None;
    }
    parts::card(ui, |ui| view.tables.show_rounds(ui, game, selection, ledger))
}

fn show_filters(ui: &mut Ui, query: &mut Query, ledger: &Ledger) {
    if ledger.variants.len() < 2 && ledger.total.assisted == 0 {
        return;
    }
    parts::card(ui, |ui| {
        if ledger.variants.len() > 1 {
            let mut variants: Vec<_> = ledger.variants.iter().collect();
            variants.sort_by_key(|(_, variant)| std::cmp::Reverse(variant.summary.played));
            let named = variants
                .into_iter()
                .map(|(id, variant)| (Some(id.clone()), variant.title.as_str()));
            let options: Vec<_> = [(None, "All")].into_iter().chain(named).collect();
            widgets::choice(ui, "Variant", "", &mut query.variant, &options);
        }
        if ledger.total.assisted > 0 {
            let options = [
                (Assistance::Either, "All"),
                (Assistance::Without, "Unassisted"),
                (Assistance::With, "Assisted"),
            ];
            widgets::choice(ui, "Rounds", "", &mut query.assistance, &options);
        }
    });
}

/// Each total's name, its value, and a line beneath.
fn totals(game: &Description, summary: &Summary) -> Vec<(String, String, String)> {
    let assisted = if summary.assisted > 0 {
        format!("{} assisted", parts::count(summary.assisted))
    } else {
        String::new()
    };
    let mut totals = vec![("Played".into(), parts::count(summary.played), assisted)];
    if let Some(rate) = summary.win_rate() {
        totals.push((
            "Win rate".into(),
            percent(rate),
            format!("{} won", parts::count(summary.won)),
        ));
        totals.push((
            "Streak".into(),
            parts::count(summary.streak),
            format!("best {}", parts::count(summary.best_streak)),
        ));
    }
    for &figure in &game.figures {
        if let Some(average) = summary.average(figure) {
            let best = summary.best(figure).map_or("–".into(), |best| figure.format(best));
            let (name, average) = (figure.name().to_lowercase(), figure.format(average));
            // After one win, the best that was completed says nothing more.
            totals.push(if figure == Figure::PERCENT {
                (format!("Average {name}"), average, format!("best {best}"))
            } else {
                (format!("Best {name}"), best, format!("average {average}"))
            });
        }
    }
    totals
}

fn show_totals(ui: &mut Ui, game: &Description, summary: &Summary) {
    const GAP: f32 = 12.0;
    let palette = theme::palette(ui.ctx());
    let totals = totals(game, summary);
    let room = ui.available_width() + GAP;
    let rows = totals.len().div_ceil(((room / 138.0) as usize).max(1));
    for row in totals.chunks(totals.len().div_ceil(rows)) {
        let (_, strip) = ui.allocate_space(vec2(room - GAP, 96.0));
        let width = room / row.len() as f32;
        for (index, (name, value, beneath)) in row.iter().enumerate() {
            let corner = strip.min + vec2(width * index as f32, 0.0);
            let tile = egui::Rect::from_min_size(corner, vec2(width - GAP, strip.height()));
            ui.painter().rect(
                tile,
                14,
                palette.surface,
                (1.0, palette.outline),
                egui::StrokeKind::Inside,
            );
            let text = tile.shrink2(vec2(13.0, 11.0));
            paint_line(ui, text, Align2::LEFT_TOP, name, theme::strong(12.5), palette.muted);
            paint_line(ui, text, Align2::LEFT_CENTER, value, theme::title(26.0), palette.text);
            paint_line(ui, text, Align2::LEFT_BOTTOM, beneath, theme::body(12.5), palette.muted);
        }
    }
}

fn offer_reset(ui: &mut Ui, view: &mut View, game: &Description, world: &mut World) {
    view.asking_to_reset |= widgets::button(ui, icons::TRASH, "Reset statistics…").clicked();
    let title = format!("Reset {}?", game.name);
    let text = "Its statistics start again from nothing. A copy of every round is kept in the data folder.";
    let Some(reset) =
        view.asking_to_reset.then(|| parts::confirm(ui.ctx(), &title, text, "Reset")).flatten()
    else {
        return;
    };
    view.asking_to_reset = false;
    if reset {
        *view = View::default();
        let result = reset_records(&mut world.resource_mut(), game.id);
        let notices = world.resource::<Notices>();
        match result {
            Ok(Some(copy)) => {
                notices.info(format!("The old rounds are kept in {}.", copy.display()))
            }
            Ok(None) => {}
            Err(error) => {
                notices.warn(format!("Nothing was reset, since no copy could be kept: {error}."))
            }
        }
    }
}

/// A round's time in the player's zone, by a `strftime` pattern.
fn date(round: &Round, pattern: &str) -> String {
    let moment = jiff::Timestamp::from_second(round.at).unwrap_or_default();
    moment.to_zoned(jiff::tz::TimeZone::system()).strftime(pattern).to_string()
}
