//! The page as a whole: its filters, its parts in order, and Reset.

use bevy::prelude::*;
use parlour_host::egui::Ui;
use parlour_host::launcher::{Description, Ledger, Registry, reset_records};
use parlour_host::prelude::*;

use super::chart::Chart;
use super::selection::{Assistance, RoundFilter, RoundSelection};
use super::tables::RoundTables;
use super::totals::show_totals;
use crate::chosen_game::choose_game;
use crate::parts;

pub fn plugin(app: &mut App) {
    // A game may have replaced a round since the page was last seen.
    let forget = |mut view: ResMut<StatisticsView>| view.selection = None;
    app.init_resource::<StatisticsView>()
        .add_systems(OnEnter(Screen::Launcher), forget)
        .add_systems(OnEnter(Pause::Paused), forget);
}

/// What the page shows, and what has been worked out for it.
#[derive(Resource, Default)]
struct StatisticsView {
    filter: RoundFilter,
    selection: Option<RoundSelection>,
    chart: Chart,
    tables: RoundTables,
    asking_to_reset: bool,
}

pub fn show(ui: &mut Ui, world: &mut World) {
    let registry = world.resource::<Registry>().clone();
    let Some(game) = choose_game(ui, world).and_then(|id| registry.find(id)) else { return };
    world.resource_scope(|world, mut view: Mut<StatisticsView>| {
        if view.filter.game != Some(game.id) {
            *view = StatisticsView {
                filter: RoundFilter { game: Some(game.id), ..default() },
                ..default()
            };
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
    view: &mut StatisticsView,
    game: &Description,
    ledger: &Ledger,
) -> Option<Vec<String>> {
    view.filter.rounds = ledger.rounds.len();
    show_filters(ui, &mut view.filter, ledger);
    view.selection.take_if(|selection| selection.filter != view.filter);
    if view.selection.is_none() {
        view.chart.forget();
        view.tables.show_newest();
    }
    let selection = view.selection.get_or_insert_with(|| RoundSelection::new(&view.filter, ledger));
    show_totals(ui, game, &selection.total);
    if selection.rounds.len() > 1 {
        parts::card(ui, |ui| view.chart.show(ui, game, selection, ledger));
    }
    if selection.variants.len() > 1
        && let Some(variant) = parts::card(ui, |ui| view.tables.show_variants(ui, game, selection))
    {
        view.filter.variant = Some(variant);
        ui.scroll_to_rect(ui.min_rect().with_max_y(ui.min_rect().top()), None);
    }
    if selection.rounds.is_empty() {
        return None;
    }
    parts::card(ui, |ui| view.tables.show_rounds(ui, game, selection, ledger))
}

fn show_filters(ui: &mut Ui, filter: &mut RoundFilter, ledger: &Ledger) {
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
            widgets::choice(ui, "Variant", "", &mut filter.variant, &options);
        }
        if ledger.total.assisted > 0 {
            let options = [
                (Assistance::Either, "All"),
                (Assistance::Without, "Unassisted"),
                (Assistance::With, "Assisted"),
            ];
            widgets::choice(ui, "Rounds", "", &mut filter.assistance, &options);
        }
    });
}

fn offer_reset(ui: &mut Ui, view: &mut StatisticsView, game: &Description, world: &mut World) {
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
        *view = StatisticsView::default();
        let storage = world.resource::<Storage>().clone();
        let result = reset_records(&mut world.resource_mut(), &storage, game.id);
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
