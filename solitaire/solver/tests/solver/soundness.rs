//! Holds every shortcut to a search that has none, on packs small enough for it.

use std::collections::HashSet;
use std::time::Duration;

use parlour_dark::{DealNumber, Library, Position, Variant};
use parlour_solver::Verdict;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::{deal, patient, wins};

/// A few small packs take millions of positions to prove lost. Nothing could check such a proof, so
/// the solver gets longer than this only where the search with no shortcuts has an answer.
const FIRST_TRY: Duration = Duration::from_millis(100);

fn small(keys: &str) -> Variant {
    let script = format!("return variant {{ name = 'Small', {keys} }}");
    Library::shipped().load_text("small", &script).unwrap()
}

fn finds_win(variant: &Variant, start: &Position) -> bool {
    wins(variant, start, &patient(variant).solve(start).moves)
}

/// Tries every legal move of every position. It gives no answer if there are too many.
fn unpruned(variant: &Variant, start: &Position) -> Option<Verdict> {
    let (mut seen, mut waiting) = (HashSet::from([start.packed()]), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        if variant.progress(&position).is_won() {
            return Some(Verdict::Winnable);
        } else if seen.len() > 6_000 {
            return None;
        }
        let mut next: Vec<_> = variant
            .moves(&position)
            .into_iter()
            .map(|mv| variant.play(&position, mv).unwrap())
            .collect();
        next.sort_by_key(|next| variant.progress(next).done);
        waiting.extend(next.into_iter().filter(|next| seen.insert(next.packed())));
    }
    Some(Verdict::Lost)
}

/// `SOUNDNESS_CASES=2000 cargo test soundness` looks much harder.
fn cases() -> u32 {
    std::env::var("SOUNDNESS_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(60)
}

/// Compares the two searches on deals of random scripts, and on positions a few moves into them.
fn compare(scripts: impl Strategy<Value = String>) {
    let config = Config {
        cases: cases(),
        rng_seed: RngSeed::Fixed(cases().into()),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let verdicts = std::cell::RefCell::new(Vec::new());
    let games = (
        scripts,
        1..DealNumber::LAST_OF_EVERY_GAME.get() - 20,
        prop::collection::vec(any::<usize>(), 10),
    );
    let result = TestRunner::new(config).run(&games, |(keys, first_deal, choices)| {
        let variant = small(&keys);
        let mut starts: Vec<_> =
            (0..10).map(|offset| deal(&variant, first_deal + offset)).collect();
        for (start, played) in starts.iter_mut().zip([0, 0, 0, 0, 1, 2, 3, 5, 7, 10]) {
            for choice in &choices[..played] {
                let moves = variant.moves(start);
                if let Some(&mv) = moves.get(choice % moves.len().max(1)) {
                    *start = variant.play(start, mv).unwrap();
                }
            }
        }
        let mut outcomes = Vec::new();
        let collect = |outcome| {
            outcomes.push(outcome);
            std::ops::ControlFlow::Continue(())
        };
        let hasty = patient(&variant).timeout(FIRST_TRY);
        hasty.solve_each(starts.iter().cloned().map(Ok::<_, ()>), collect).unwrap();
        for (start, mut outcome) in starts.iter().zip(outcomes) {
            let text = variant.write_position(start);
            if outcome.verdict == Verdict::Unknown {
                prop_assert!(outcome.elapsed >= FIRST_TRY, "a win does not replay\n{}", text);
            }
            if outcome.verdict != Verdict::Winnable {
                let Some(truth) = unpruned(&variant, start) else { continue };
                if outcome.verdict == Verdict::Unknown {
                    outcome = patient(&variant).solve(start);
                }
                prop_assert_eq!(outcome.verdict, truth, "\n{}", text);
            }
            let is_won = wins(&variant, start, &outcome.moves);
            prop_assert_eq!(is_won, outcome.verdict == Verdict::Winnable, "\n{}", text);
            verdicts.borrow_mut().push(outcome.verdict);
        }
        Ok(())
    });
    result.unwrap();
    for verdict in [Verdict::Winnable, Verdict::Lost] {
        let count = verdicts.borrow().iter().filter(|&&other| other == verdict).count();
        assert!(count >= cases() as usize / 2, "only {count} positions were {verdict}");
    }
}

fn one_of(options: &'static [&'static str]) -> impl Strategy<Value = &'static str> {
    prop::sample::select(options)
}

/// Packs of 18 to 20 cards.
const PACKS: &[&str] = &[
    "ranks = { 1, 5 }",
    "ranks = { 1, 5 }",
    "ranks = { 1, 6 }, suits = { 'clubs', 'hearts', 'spades' }",
    "ranks = { 1, 9 }, suits = { 'clubs', 'hearts' }",
    "ranks = { 1, 5 }, suits = { 'clubs', 'hearts' }, packs = 2",
];
const BUILDS: &[&str] = &[
    "down_alternating",
    "down_alternating",
    "down_alternating",
    "down_in_suit",
    "down_any",
    "down_in_colour",
    "down_other_suit",
    "up_or_down_in_suit",
    "building(-2, 'alternating')",
];
const LIFTS: &[&str] =
    &["runs", "runs", "runs", "singles", "stacks", "top_or_all", "whole_pile", "down_in_suit"];
const SPACES: &[&str] = &["anything", "only(5)", "only(5)", "nothing", "only(3, 'hearts')"];
const WORRY: &[&str] = &["true", "false"];

fn builders(rest: &'static [&'static str]) -> impl Strategy<Value = String> {
    let rules = (one_of(PACKS), one_of(BUILDS), one_of(LIFTS), one_of(SPACES), one_of(WORRY));
    (rules, one_of(rest), one_of(&["1", "1", "9"])).prop_map(
        |((pack, build, lift, space, worry), rest, up)| {
            let tableau =
                format!("build = {build}, move = {lift}, space = {space}, face_up = {up}");
            format!(
                "{pack}, foundations = {{ worry_back = {worry} }}, {}",
                rest.replace("RULES", &tableau)
            )
        },
    )
}

#[test]
fn drawn_stocks() {
    compare(builders(&[
        "tableau = { deal = { 3, 4, 5 }, RULES }, stock = { draw = 1 }",
        "tableau = { deal = { 2, 3, 4, 5 }, RULES }, stock = { draw = 1 }",
        "tableau = { deal = { 2, 3, 4 }, RULES }, stock = { draw = 3 }",
        "tableau = { deal = { 3, 4, 5 }, RULES }, stock = { draw = 2 }",
        "tableau = { deal = { 2, 3, 4 }, RULES }, stock = { draw = 1, passes = 1 }",
        "tableau = { deal = { 2, 3, 4 }, RULES }, stock = { draw = 3, passes = 2 }",
        "tableau = { deal = { 3, 4, 4 }, RULES }, stock = { draw = 1, passes = 2, open = true }",
    ]));
}

#[test]
fn reserves_and_refills() {
    compare(builders(&[
        "tableau = { deal = { 4, 4, 5 }, RULES }, reserves = { count = 3, deal = 1 }, stock = { draw = 1, passes = 1 }",
        "tableau = { deal = { 4, 4, 5 }, RULES }, reserves = { count = 2, deal = 2 }, stock = { draw = 1 }",
        "tableau = { deal = { 1, 2, 2 }, RULES, refill = 'reserve' }, reserves = { deal = 7, face_up = 1 }, stock = { draw = 3 }",
        "tableau = { deal = { 1, 1 }, RULES, refill = 'reserve', space_from = 'waste' }, reserves = { deal = 7 }, stock = { draw = 1, passes = 1 }",
        "tableau = { deal = { 1, 1, 1 }, RULES, refill = { 'waste', 'stock' } }, stock = { draw = 1, passes = 1 }",
        "tableau = { deal = { 1, 1, 1 }, RULES, refill = 'stock' }, stock = { deal_to = 'tableau' }",
    ]));
}

#[test]
fn cells_rows_and_redeals() {
    compare(builders(&[
        "tableau = { deal = { 5, 6, 6 }, RULES }, cells = { count = 1 }, stock = { draw = 1 }",
        "tableau = { deal = { 8, 9 }, RULES }, cells = { count = 2 }, stock = { draw = 1, passes = 1 }",
        "tableau = { deal = { 3, 3, 3, 3 }, RULES }, stock = { deal_to = 'tableau' }",
        "tableau = { deal = { 3, 3, 3, 3 }, RULES }, stock = { deal_to = 'tableau', spaces = false }",
        "tableau = { deal = { 3, 4, 4 }, RULES }, reserves = { count = 2, deal = 1 }, stock = { deal_to = 'reserve' }",
        "tableau = { deal = { 4, 4, 4, 4 }, RULES }, stock = { draw = 1, redeals = 1, redeal = regather(5) }",
        "tableau = { deal = { 3, 3, 3, 3 }, RULES, limit = 4 }, stock = { draw = 1 }",
    ]));
}

#[test]
fn rules_for_runs_and_other_rare_keys() {
    compare(builders(&[
        "tableau = { deal = { 3, 4, 4 }, RULES, run_space = anything }, stock = { draw = 1, passes = 1 }",
        "tableau = { deal = { 3, 4, 4 }, RULES, run_build = down_any }, stock = { draw = 1, passes = 1 }",
        "tableau = { deal = { 3, 4, 4 }, RULES, run_build = down_in_suit, run_space = nothing }, stock = { draw = 2 }",
        "tableau = { deal = { 3, 4, 4 }, RULES, match_top = true }, stock = { draw = 1, passes = 1 }",
        "tableau = { deal = { 3, 4, 4 }, RULES, one_per_suit = true }, stock = { draw = 3 }",
        "tableau = { deal = { 3, 4, 4 }, RULES }, stock = { draw = 3 }, waste = { build = up_any, space = anything }",
        "tableau = { deal = { 3, 4, 4 }, RULES }, stock = { draw = 3 }, pair = adding_to(4), discards = { take = true }",
    ]));
}

#[test]
fn wins_that_a_shortcut_could_hide_are_found() {
    for (why, number, keys) in [
        (
            "a card that could go home must stay, to make up a run for a space",
            4,
            "ranks = { 1, 4 }, suits = { 'clubs', 'hearts', 'spades' }, stock = { draw = 1, passes = 1 },
             foundations = { worry_back = true }, tableau = { count = 4, deal = 2,
               build = down_alternating, move = runs, run_space = anything }",
        ),
        (
            "the order of a pair decides which card comes back from the discards first",
            9,
            "ranks = { 1, 6 }, suits = { 'clubs', 'hearts' }, stock = { draw = 3 }, foundations = {},
             tableau = { count = 2, deal = 4, turn_up = 'after stock' }, pair = same_rank,
             discards = { take = true }",
        ),
        (
            "a card that could go home must go to the waste, to regroup the stock",
            6,
            "ranks = { 1, 3 }, stock = { draw = 3 }, waste = { space = only(2) }, foundations = {},
             tableau = { count = 2, deal = 4, space = only(3) }, cells = { count = 1 },
             reserves = { count = 2, deal = 1 }",
        ),
        (
            "a card that could go home must stay, to carry off what is dealt onto it",
            2,
            "ranks = { 1, 4 }, stock = { deal_to = 'tableau' }, foundations = { worry_back = true },
             tableau = { count = 4, deal = 2, build = down_in_suit, move = stacks }",
        ),
        (
            "a pair can be made only on the waste, and not from it",
            2,
            "ranks = { 1, 4 }, pair = down_any, stock = { draw = 1 }, tableau = { count = 3, deal = 3 }",
        ),
        (
            "several cards must come back from a foundation as one",
            1,
            "ranks = { 1, 4 }, stock = { draw = 3, passes = 2 }, reserves = { count = 2, deal = 1 },
             foundations = { worry_back = true, move = runs }, tableau = { count = 2, deal = 3,
               build = down_alternating, move = runs, space = only(4) }",
        ),
    ] {
        let variant = small(keys);
        assert!(finds_win(&variant, &deal(&variant, number)), "{why}");
    }
}

#[test]
fn base_ranks() {
    let rules =
        (one_of(&["dealt", "tableau"]), one_of(&["down_alternating", "down_any", "down_in_suit"]));
    let more = (one_of(LIFTS), one_of(&["anything", "below_base"]), one_of(WORRY), 1..=3);
    compare((rules, more).prop_map(|((base, build), (lift, space, worry, draw))| {
        format!(
            "suits = {{ 'clubs', 'hearts' }}, base = '{base}', foundations = {{ worry_back = {worry} }}, \
             stock = {{ draw = {draw} }}, reserves = {{ deal = 7 }}, tableau = {{ count = 3, deal = 3, \
             build = wrapping({build}), move = {lift}, space = {space}, refill = 'reserve' }}"
        )
    }));
}

#[test]
fn a_run_that_goes_round_the_corner_can_hold_two_like_cards() {
    let variant = small(
        "suits = { 'clubs', 'hearts' }, base = 'dealt', foundations = { worry_back = true },
         stock = { draw = 3 }, reserves = { deal = 7 }, tableau = { count = 3, deal = 3,
           build = wrapping(down_any), move = runs, space = below_base, refill = 'reserve' }",
    );
    let text = "KH 5C 8C\nTC 9H 2C\n9C 3H JH\nfoundation: AH\nreserve: 2H TH 6H QC JC 8H 4C
        stock: <QH> <7H> <5H> <KC> <AC> <4H> <6C> <3C> <7C>";
    assert!(finds_win(&variant, &variant.read_position(text).unwrap()));
}

#[test]
fn dead_ends_that_score_well_do_not_keep_the_search_from_an_early_choice() {
    // Emptying the tableau onto the waste looks good, and opens millions of ways to order it.
    let variant = small(
        "ranks = { 1, 9 }, suits = { 'clubs', 'hearts' }, foundations = { worry_back = true },
         tableau = { deal = { 3, 4, 4 }, build = down_alternating, move = whole_pile, space = only(5),
           face_up = 1 }, stock = { draw = 3 }, waste = { build = up_any, space = anything }",
    );
    let text = "<AH> <9H> 8H\n3H\n<2H> <6C> <7H> 4H
        stock: <6H>\nwaste: 8C 9C 3C AC 2C 7C 5H 4C 5C";
    assert!(finds_win(&variant, &variant.read_position(text).unwrap()));
}

#[test]
fn holes_pairs_and_whole_suits() {
    compare(one_of(&[
        "extends = 'golf', ranks = { 1, 6 }, tableau = { count = 4, deal = 4 }",
        "extends = 'golf', ranks = { 1, 5 }, jokers = 1, tableau = { count = 3, deal = 5 }, foundations = { build = wild(up_or_down) }",
        "extends = 'golf', ranks = { 1, 6 }, tableau = { count = 3, deal = 6 }, cells = { count = 1 }",
        "extends = 'golf', ranks = { 1, 5 }, tableau = { count = 5, deal = 3 }, goal = 20",
        "extends = 'black-hole', ranks = { 1, 4 }, tableau = { count = 5, deal = 3 }",
        "extends = 'worm-hole', ranks = { 1, 4 }, tableau = { count = 3, deal = 5 }",
        "ranks = { 1, 6 }, pair = adding_to(7), tableau = { count = 3, deal = 4 }, stock = { draw = 1, passes = 2, open = true }",
        "ranks = { 1, 6 }, pair = same_rank, tableau = { count = 3, deal = 4 }, stock = { draw = 2 }, goal = 'tableau'",
        "ranks = { 1, 4 }, pair = down_any, tableau = { count = 3, deal = 3 }, stock = { draw = 1 }",
        "ranks = { 1, 5 }, pair = same_rank, tableau = { count = 5, deal = 4 }",
        "ranks = { 1, 6 }, pair = adding_to(6), discards = { space = only(6) }, goal = 'tableau', stock = { draw = 1, passes = 2, open = true }, tableau = { count = 6, deal = 3, covered_by = function(pile) return pile < 5 and { pile + 2 } or {} end }",
        "extends = 'spiderette', ranks = { 1, 4 }, tableau = { deal = { 2, 3, 4 } }",
        "extends = 'late-binding', cards = 9, tableau = { count = 9 }",
    ]).prop_map(str::to_owned));
}
