//! Scores, and that no circle of moves raises one.

use std::collections::HashMap;

use parlour_dark::{Library, Playthrough, Variant};

use crate::{deal, load, mv, scene, shipped};

/// Rewards all that it can, and lets cards go to and fro between the foundations.
fn generous() -> Variant {
    let script = "return variant { name = 'Generous', extends = 'klondike',
        tableau = { move = anything, build = anything, space = anything },
        foundations = { from = { 'tableau', 'waste', 'foundation' } },
        scores = { Careless = { foundation = 10, recycle = 7, each_move = 1 },
                   Plain = { foundation = 10 } } }";
    Library::shipped().load_text("generous", script).unwrap()
}

#[test]
fn spider_starts_at_500_and_loses_a_point_a_move_and_gains_100_a_suit() {
    let mut game = Playthrough::new(load("spider"), deal(1)).unwrap();
    game.play(mv("s1")).unwrap();
    assert_eq!(game.score("Standard"), Some(499));
    let suit = "t1 KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S | t2 AS";
    let mut game = scene::game(&load("spider"), suit);
    ["t2-t1", "t1-d1x13"].into_iter().for_each(|text| game.play(mv(text)).unwrap());
    assert_eq!(game.score("Standard"), Some(599));
}

#[test]
fn an_ace_earns_its_points_once_wherever_it_is_moved() {
    let mut game = scene::game(&generous(), "t1 AS | t2 5H");
    for text in ["t1-f1", "f1-f2", "f2-f3", "f3-t2", "t2-f4"] {
        game.play(mv(text)).unwrap();
    }
    assert_eq!(game.score("Plain"), Some(10));
}

#[test]
fn no_circle_of_moves_gains_points_in_any_scored_game() {
    let scored = shipped().iter().filter(|variant| variant.scores().next().is_some());
    let mut circles = 0;
    for variant in scored.chain([&generous()]) {
        for seed in 1..=3 {
            let mut game = Playthrough::new(variant.clone(), deal(seed)).unwrap();
            let mut visited = HashMap::new();
            for turn in 0..150 {
                let scores: Vec<_> = variant.scores().map(|name| game.score(name)).collect();
                if let Some(earlier) = visited.insert(game.position().clone(), scores.clone()) {
                    let gained = scores.iter().zip(&earlier).any(|(now, then)| now > then);
                    assert!(!gained, "{} in deal {seed} at move {turn}", variant.id());
                    circles += 1;
                }
                let moves = variant.moves(game.position());
                let pick = (turn * turn + seed as usize) * 7919 % moves.len().max(1);
                let Some(&next) = moves.get(pick) else { break };
                game.play(next).unwrap();
            }
        }
    }
    assert!(circles > 100, "only {circles} circles were played");
}
