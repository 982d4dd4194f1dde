//! Holds the prover, safe collecting and the test for a stuck game to a search with no shortcuts, on
//! random games that are small enough for it.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use parlour_dark::internals::{KEYS, SplitMix};
use parlour_dark::{DealNumber, Library, Variant};
use parlour_solver::tuning::{SearchKind, Term, WeightTrial, Weights};
use parlour_solver::{Comparison, Disagreement, Shortcut, Shortcuts, Verdict};

use crate::random_scripts::RandomScript;
use crate::support::{deal, load, patient, walk};

/// How many positions the search with no shortcuts keeps, and how many the prover may meet.
const POSITIONS: usize = 150;
const NODES: u64 = 600;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

/// The random scripts that load, from a seed on.
fn games(first_seed: u64) -> impl Iterator<Item = (u64, RandomScript, Variant)> {
    let library = Library::shipped();
    (first_seed..).filter_map(move |seed| {
        let script = RandomScript::new(seed);
        let variant = library.load_text("random", &script.text()).ok()?;
        Some((seed, script, variant))
    })
}

/// Compares around one deal, and around a win that a plainer search finds in another.
fn compare(
    variant: &Variant,
    seed: u64,
    switches: Shortcuts,
) -> Result<Vec<Comparison>, Disagreement> {
    let starts = |count| {
        (0..count).filter_map(move |deal| variant.deal(DealNumber::from_seed(8 * seed + deal)).ok())
    };
    let solver = patient(variant).shortcuts(switches).nodes(NODES);
    if variant.compiled().hook_reach(false).is_none() {
        // Lua is slow, and leaves the prover no shortcut to get wrong but its own moves.
        return starts(1)
            .map(|start| solver.clone().nodes(NODES / 16).compare(&[start], POSITIONS / 8))
            .collect();
    }
    let plain =
        solver.clone().shortcuts(Shortcuts::from_iter([Shortcut::OwnMoves, Shortcut::TwinPiles]));
    let mut lines = Vec::from_iter(starts(1).map(|start| vec![start]));
    for start in starts(if variant.compiled().runs_lua() { 1 } else { 2 }).skip(1) {
        let win = plain.solve(&start).moves;
        lines.extend((!win.is_empty()).then(|| walk(variant, &start, &win)));
    }
    lines.iter().map(|line| solver.compare(line, POSITIONS)).collect()
}

/// `make soundness` looks much harder.
#[test]
fn random_games_agree_with_a_search_that_has_no_shortcuts() {
    let (first_seed, count) = (setting("SOUNDNESS_SEED", 0), setting("SOUNDNESS_SCRIPTS", 1_500));
    let (mut keys, mut tried) = (BTreeSet::new(), [0; Shortcut::ALL.len()]);
    let (mut winnable, mut lost, mut disagreements) = (0, 0, Vec::new());
    for (seed, script, variant) in games(first_seed).take(count as usize) {
        let mut random = SplitMix::new(seed);
        // Each shortcut must hold by itself, as well as beside the others.
        let some = Shortcut::ALL.into_iter().filter(|_| random.below(2) == 0).collect();
        let switches = if seed % 4 == 0 { some } else { Shortcuts::ALL };
        // A panic is a disagreement too, and needs its script.
        let compared = catch_unwind(AssertUnwindSafe(|| compare(&variant, seed, switches)));
        let compared = compared.map_err(|_| "a panic".to_owned());
        match compared.and_then(|compared| compared.map_err(|error| error.to_string())) {
            Ok(comparisons) => {
                for covered in &comparisons {
                    (winnable, lost) = (winnable + covered.winnable, lost + covered.lost);
                }
                for shortcut in Shortcut::ALL {
                    let was_used =
                        comparisons.iter().any(|covered| covered.shortcuts.has(shortcut));
                    tried[shortcut as usize] += usize::from(was_used);
                }
                keys.extend(script.keys());
            }
            Err(error) => disagreements.push(format!("seed {seed}: {}\n{error}", script.text())),
        }
    }
    let tried: Vec<_> = Shortcut::ALL.into_iter().zip(tried).collect();
    println!(
        "{count} scripts, {winnable} winnable positions, {lost} lost; scripts for each: {tried:?}"
    );
    let first = disagreements[..disagreements.len().min(5)].join("\n");
    assert!(disagreements.is_empty(), "{} disagreements, first:\n{first}", disagreements.len());

    let all_keys =
        KEYS.into_iter().flat_map(|(class, keys)| keys.iter().map(move |&key| (class, key)));
    let missing: Vec<_> = all_keys.filter(|key| !keys.contains(key)).collect();
    assert!(missing.is_empty(), "add these keys to key_values.rs: {missing:?}");
    assert!(tried.iter().all(|&(_, scripts)| scripts > 0), "a shortcut was never tried");
    assert!(winnable.min(lost) as u64 > count / 2, "too few positions were decided");
}

/// Many are never won, so the search goes on to pick among their deals.
#[test]
fn a_deal_that_is_found_in_a_random_game_is_won_by_its_moves() {
    let mut found = 0;
    for (seed, script, variant) in games(0).take(300) {
        let solver = patient(&variant).timeout(std::time::Duration::from_millis(15));
        let Some(deal) = solver.find_deal(seed, None) else { continue };
        let start = variant.deal(deal.number).unwrap();
        assert!(crate::support::wins(&variant, &start, &deal.moves), "{}", script.text());
        found += 1;
    }
    assert!(found > 0);
}

/// The first dive decides games as small as these, so the comparison never comes to this search.
#[test]
fn the_staged_search_wins_no_random_game_that_is_proved_lost() {
    let (mut won, mut lost) = (0, 0);
    for (seed, script, variant) in games(0).take(400).filter(|game| !game.2.runs_lua()) {
        let Ok(start) = variant.deal(DealNumber::from_seed(seed)) else { continue };
        let weights = Weights([30; _]).with(Term::ByStock, seed as i32 % 2);
        let weights = weights.with(Term::Care, seed as i32 / 2 % 2);
        let trial = WeightTrial::new(&variant, SearchKind::Staged, &start).run(&start, weights, 3);
        let is_lost = patient(&variant).nodes(NODES).solve(&start).verdict == Verdict::Lost;
        // A guess about a hook can make a line that the real rules refuse.
        let is_won = trial.moves.is_some() && !variant.compiled().has_hooks();
        assert!(!(is_won && is_lost), "seed {seed}: {}", script.text());
        (won, lost) = (won + u32::from(is_won), lost + u32::from(is_lost));
    }
    assert!(won.min(lost) > 40, "{won} were won and {lost} lost");
}

#[test]
fn a_win_still_replays_once_moves_are_joined_around_a_set() {
    let script = "return variant {
      name = 'Sets', ranks = { 1, 3 }, foundations = {}, stock = { draw = 1, passes = 1 },
      remove = { every_two = same_rank, count = 2, on_choose = steps { { deal = 'discard', from = 'to' } } },
      tableau = {
        { build = anything, deal = { 4, 4, 0 }, move = runs, space = anything },
        { build = up_any, deal = { 2 }, move = down_any, space = only(3) },
      },
    }";
    let variant = parlour_dark::Library::shipped().load_text("sets", script).unwrap();
    compare(&variant, 6_467, Shortcuts::ALL).unwrap();
}

#[test]
fn it_matters_which_of_two_foundations_that_want_a_card_has_it_first() {
    let script = "return variant {
      name = 'Unlike homes', packs = 2, ranks = { 1, 3 }, suits = { 'clubs', 'hearts' },
      foundations = { build = building({ 1, -2 }, 'suit'), space = anything },
      stock = { draw = 1, passes = 3 }, tableau = { deal = { 3, 2 } },
    }";
    let variant = parlour_dark::Library::shipped().load_text("unlike", script).unwrap();
    compare(&variant, 5_663, Shortcuts::ALL).unwrap();
}

#[test]
fn the_stock_may_be_turned_to_complete_a_suit_in_the_waste() {
    let script = "return variant {
      name = 'Suit in the waste', packs = 2, ranks = { 1, 3 }, suits = { 'clubs', 'hearts' },
      discards = { count = 2, suits = 'top' }, foundations = { build = same_suit, space = only(2) },
      reserves = { deal = { 3, 3 } }, stock = { draw = 2, passes = 2 },
    }";
    let variant = parlour_dark::Library::shipped().load_text("suit", script).unwrap();
    compare(&variant, 1_458, Shortcuts::ALL).unwrap();
}

#[test]
fn a_needed_card_may_have_to_wait_where_it_would_cover_a_foundation() {
    let script = "return variant {
      name = 'Covered home', ranks = { 1, 6 }, suits = { 'clubs', 'hearts' },
      foundations = {
        build = building({ 1, -5 }, 'suit'), space = only(2),
        covered_by = function(pile) return pile == 1 and { 2 } or {} end,
      },
      reserves = { deal = { 2, 1 } }, stock = { draw = 1 },
    }";
    let variant = parlour_dark::Library::shipped().load_text("covered", script).unwrap();
    compare(&variant, 36_587, Shortcuts::ALL).unwrap();
}

#[test]
fn each_switch_takes_its_shortcut_away_and_leaves_the_verdict() {
    for (id, shortcut) in [
        ("seahaven-towers", Shortcut::LateCells),
        ("seahaven-towers", Shortcut::TwinPiles),
        ("klondike-draw-three", Shortcut::LateTaps),
        ("klondike", Shortcut::WaitingCards),
        ("yukon", Shortcut::BlockedCards),
        ("pyramid", Shortcut::PairCount),
        ("contradance", Shortcut::SuitsAlone),
        ("peek", Shortcut::NeededCards),
    ] {
        let variant = load(id);
        let run = |shortcuts| {
            let solver = patient(&variant).nodes(20_000).shortcuts(shortcuts);
            (1..=8).map(|number| solver.solve(&deal(&variant, number))).collect::<Vec<_>>()
        };
        let (with, without) = (run(Shortcuts::ALL), run(Shortcuts::ALL.without(shortcut)));
        let pairs = || with.iter().zip(&without);
        assert!(pairs().any(|(with, without)| with.nodes != without.nodes), "{shortcut:?}");
        let verdicts = pairs().map(|(with, without)| [with.verdict, without.verdict]);
        assert!(verdicts.filter(|both| !both.contains(&Verdict::Unknown)).all(|[a, b]| a == b));
    }
}
