//! Holds the prover, safe collecting and the test for a stuck game to a search with no shortcuts, on
//! random games that are small enough for it.

use std::collections::BTreeSet;

use parlour_dark::internals::{KEYS, SplitMix};
use parlour_dark::{DealNumber, Library, Variant};
use parlour_solver::{Shortcut, Shortcuts, Verdict};

use crate::random_scripts::RandomScript;
use crate::support::{deal, load, patient};

/// How many positions the search with no shortcuts keeps, and how many the prover may meet.
const POSITIONS: usize = 250;
const NODES: u64 = 1_000;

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
        let Ok(start) = variant.deal(DealNumber::from_seed(seed)) else { continue };
        match patient(&variant).shortcuts(switches).nodes(NODES).compare(&[start], POSITIONS) {
            Ok(covered) => {
                (winnable, lost) = (winnable + covered.winnable, lost + covered.lost);
                covered.shortcuts.iter().for_each(|shortcut| tried[shortcut as usize] += 1);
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
    assert!(missing.is_empty(), "add these keys to random_scripts.rs: {missing:?}");
    assert!(tried.iter().all(|&(_, scripts)| scripts > 0), "a shortcut was never tried");
    assert!(winnable.min(lost) as u64 > count / 2, "too few positions were decided");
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
