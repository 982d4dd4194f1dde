//! How much searching fixed deals take. `nodes` is the same on every machine.

use parlour_dark::Library;
use parlour_solver::Verdict;

use crate::support::{deal, load, patient, walk, wins};

/// Each bound is about a fifth above what the first 20 deals take.
#[test]
fn the_search_has_not_grown() {
    for (id, most) in [
        ("freecell", 13_500),
        ("seahaven-towers", 23_000),
        ("klondike", 66_000),
        ("klondike-draw-three", 87_000),
        ("canfield", 130_000),
        ("yukon", 225_000),
        ("golf", 470_000),
        ("pyramid", 3_400),
        ("spider-one-suit", 100_000),
        ("josephine", 520_000),
        ("curds-and-whey", 660_000),
        ("odd-and-even", 355_000),
        ("peek", 17_500),
    ] {
        let variant = load(id);
        let solver = patient(&variant).nodes(50_000);
        let nodes: u64 = (1..=20).map(|number| solver.solve(&deal(&variant, number)).nodes).sum();
        assert!(nodes <= most, "{id} took {nodes} positions");
    }
}

/// A win that failed to replay would end a search early, and unknown.
#[test]
fn no_shipped_game_is_given_up_before_its_limit() {
    let library = Library::shipped();
    for id in library.ids() {
        let variant = library.load(id).unwrap();
        let limit = if variant.compiled().runs_lua() { 500 } else { 8_000 };
        let solution = patient(&variant).nodes(limit).solve(&deal(&variant, 1));
        assert!(solution.verdict != Verdict::Unknown || solution.nodes >= limit, "{id}");
    }
}

#[test]
fn a_brief_search_keeps_to_a_dive_that_gains() {
    // To one who sees every card, the obvious moves win any deal of these.
    for (variant, limit) in [(load("bowling"), 300), (load("concentration"), 1_800)] {
        let solution = patient(&variant).nodes(limit).solve(&deal(&variant, 1));
        assert_eq!(solution.verdict, Verdict::Winnable, "{}", variant.id());
    }
}

/// Two passes give each card the two moves that it may need.
#[test]
fn most_deals_of_pas_de_deux_are_won() {
    let variant = load("pas-de-deux");
    let solver = patient(&variant).nodes(100_000);
    let is_won = |&number: &u64| solver.solve(&deal(&variant, number)).verdict == Verdict::Winnable;
    assert!((1..=10).filter(is_won).count() >= 6);
}

#[test]
fn piles_that_swap_at_will_are_sorted_in_no_more_swaps_than_there_are_piles() {
    let script = "local parts = {}
        for n = 1, 26 do parts[n] = { piles = 't' .. n, first = only((n + 1) // 2, n % 2 == 0 and 'clubs' or 'hearts') } end
        return variant {
            name = 'Row', suits = { 'clubs', 'hearts' }, stock = { open = true },
            tableau = { count = 26, limit = 1, space = anything, swap = true }, goal = sorted(parts),
        }";
    let variant = Library::shipped().load_text("row", script).unwrap();
    for start in (1..=5).map(|number| deal(&variant, number)) {
        let solution = patient(&variant).nodes(13_000).solve(&start);
        assert!(wins(&variant, &start, &solution.moves) && solution.moves.len() < 2 * 26);
    }
}

#[test]
fn the_best_line_in_poker_shuffle_scores_far_more_than_the_cards_as_they_come() {
    let variant = load("poker-shuffle");
    for start in (1..=5).map(|number| deal(&variant, number)) {
        let solution = patient(&variant).nodes(20_000).solve(&start);
        let line = [solution.moves, solution.best_line].concat();
        // Twelve hands at random score about ten, and the 25 cards count one each.
        assert!(variant.progress(walk(&variant, &start, &line).last().unwrap()).done > 25 + 60);
    }
}
