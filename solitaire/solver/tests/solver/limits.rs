//! Whatever cuts a search short must leave the verdict unknown.

use std::ops::ControlFlow;
use std::time::Duration;

use parlour_dark::Library;
use parlour_platform::jobs::Cancel;
use parlour_solver::Verdict;

use crate::support::{deal, load, patient, walk, wins};

#[test]
fn a_full_table_is_not_a_proof() {
    let freecell = load("freecell");
    let lost = deal(&freecell, 11_982);
    let outcome = patient(&freecell).memory(0).nodes(500_000).solve(&lost);
    assert_eq!(outcome.verdict, Verdict::Unknown);
    assert!(outcome.moves.is_empty());
}

#[test]
fn cancelling_ends_a_search_that_has_no_other_end() {
    let (freecell, cancel) = (load("freecell"), Cancel::default());
    let solver =
        patient(&freecell).memory(0).timeout(Duration::MAX).threads(2).cancel(cancel.clone());
    let lost = deal(&freecell, 11_982);
    let search = std::thread::spawn(move || solver.solve(&lost));
    cancel.cancel();
    assert_eq!(search.join().unwrap().verdict, Verdict::Unknown);
}

#[test]
fn a_failing_hook_is_not_a_proof() {
    let script = "return variant { name = 'Broken', extends = 'freecell',
        foundations = { allow = function() error('no') end }, cells = { count = 0 } }";
    let broken = Library::shipped().load_text("broken", script).unwrap();
    let shows_ace = |start: &parlour_dark::Position| {
        start.piles().any(|(_, cards)| cards.last().is_some_and(|top| top.face().rank() == Some(1)))
    };
    let start = (1..).map(|number| deal(&broken, number)).find(shows_ace).unwrap();
    assert_eq!(patient(&broken).solve(&start).verdict, Verdict::Unknown);
}

#[test]
fn a_failing_hook_is_reported_with_the_moves_that_lead_to_it() {
    let script = "return variant { name = 'Late', extends = 'freecell', foundations = {
        allow = function(game) return count_cards(game.foundations) < 9 or error('the tenth') end } }";
    let late = Library::shipped().load_text("late", script).unwrap();
    let start = deal(&late, 1);
    let fault = patient(&late).solve(&start).fault.unwrap();
    assert!(fault.error.to_string().contains("the tenth"));
    let (last, before) = fault.moves.split_last().unwrap();
    let position = walk(&late, &start, before).pop().unwrap();
    assert!(late.play(&position, *last).unwrap_err().to_string().contains("the tenth"));
}

#[test]
fn a_search_keeps_to_its_number_of_positions() {
    let thieves = load("sixty-thieves");
    let solution = patient(&thieves).nodes(50_000).solve(&deal(&thieves, 1));
    assert_eq!(solution.verdict, Verdict::Unknown);
    assert!((50_000..50_200).contains(&solution.nodes), "{}", solution.nodes);
}

#[test]
fn threads_report_in_order_and_stop_at_the_first_error() {
    let variant = load("bakers-game");
    let starts: Vec<_> = (1..=30).map(|number| deal(&variant, number)).collect();
    let run = |threads| {
        let mut outcomes = Vec::new();
        let positions = starts.iter().cloned().map(Ok).chain([Err("torn"), Ok(starts[0].clone())]);
        let ended = patient(&variant).threads(threads).solve_each(positions, |outcome| {
            outcomes.push((outcome.verdict, outcome.moves));
            ControlFlow::Continue(())
        });
        assert_eq!(ended, Err("torn"));
        outcomes
    };
    let outcomes = run(3);
    assert_eq!(outcomes, run(1));
    assert_eq!(outcomes.len(), starts.len());
    for (start, (verdict, moves)) in starts.iter().zip(outcomes) {
        assert_eq!(wins(&variant, start, &moves), verdict == Verdict::Winnable);
    }
}

#[test]
fn an_endless_list_can_be_broken_off() {
    let (variant, mut reported) = (load("freecell"), 0);
    let positions = (1..).map(|number| Ok::<_, ()>(deal(&variant, number)));
    let ended = patient(&variant).threads(2).solve_each(positions, |_| {
        reported += 1;
        if reported == 5 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!((ended, reported), (Ok(()), 5));
}

#[test]
fn a_search_ends_where_collected_cards_keep_coming_back() {
    for keys in [
        "tableau = { count = 8, deal = 1, refill = 'foundation' }, foundations = { build = up_any }",
        "tableau = { count = 8, deal = 1 }, foundations = {}, after_move = function(_, move)
           move.from:put(move.to:take()) end",
    ] {
        let script = format!("return variant {{ name = 'Back', ranks = {{ 1, 2 }}, {keys} }}");
        let variant = Library::shipped().load_text("back", &script).unwrap();
        assert_eq!(patient(&variant).solve(&deal(&variant, 1)).verdict, Verdict::Lost, "{keys}");
    }
}

#[test]
fn one_position_with_countless_chains_of_stock_cards_keeps_to_the_limit() {
    let script =
        "return variant { name = 'Free', extends = 'klondike', tableau = { build = anything } }";
    let variant = Library::shipped().load_text("free", script).unwrap();
    assert!(patient(&variant).nodes(2_000).solve(&deal(&variant, 1)).nodes < 20_000);
}
