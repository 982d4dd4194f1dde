//! SplitMix games, and random damage to text, for the property tests.

use parlour_dark::Playthrough;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{deal, shipped};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A game of any variant, some way in.
pub fn any_game() -> impl Strategy<Value = Playthrough> {
    let choices = prop::collection::vec(any::<Index>(), 0..25);
    (select(shipped()), 1..1_u64 << 31, choices).prop_map(|(variant, number, choices)| {
        let mut game = Playthrough::new(variant, deal(number)).unwrap();
        for choice in choices {
            let moves = game.moves();
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        game
    })
}

/// Places in a text, how many characters to cut there, and what to put in their place.
pub fn any_damage() -> impl Strategy<Value = Vec<(Index, usize, String)>> {
    let patch = "([AK0-9CHS<>:=,()\"\n -]{0,3}|JK|\ncell:|\nfoundation:|\nbase: 3\n|\\PC)";
    prop::collection::vec((any::<Index>(), 0..4_usize, patch), 1..4)
}

pub fn damaged(text: &str, damage: &[(Index, usize, String)]) -> String {
    let mut text: Vec<_> = text.chars().collect();
    for (place, cut, patch) in damage {
        let at = place.index(text.len());
        text.splice(at..text.len().min(at + cut), patch.chars());
    }
    text.into_iter().collect()
}
