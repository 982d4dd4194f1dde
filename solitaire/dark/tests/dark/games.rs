//! A game in progress: history, rounds, scores and power moves.

use std::time::Duration;

use parlour_dark::{Move, Playthrough};

use crate::{deal, load, mv, scene};

fn new(id: &str) -> Playthrough {
    Playthrough::new(load(id), deal(1)).unwrap()
}

fn play(game: &mut Playthrough, moves: &str) {
    for mv in Move::read_list(moves).unwrap() {
        game.play(mv).unwrap_or_else(|why| panic!("{mv}: {why}"));
    }
}

#[test]
fn undo_restores_each_position_through_draws_and_recycles() {
    let mut game = new("klondike-draw-three");
    let mut seen = vec![game.position().clone()];
    for _ in 0..20 {
        play(&mut game, "s1");
        seen.push(game.position().clone());
    }
    assert_eq!(seen[9], seen[0], "eight draws and a recycle");
    for position in seen.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!(game.position(), position);
    }
    assert!(!game.undo() && game.go_to(20) && !game.redo());
}

#[test]
fn undo_gives_a_pass_back() {
    let mut game = new("thoughtful");
    play(&mut game, &"s1 ".repeat(25));
    assert_eq!(game.variant().redeals_left(game.position()), Some(1));
    game.undo();
    assert_eq!(game.variant().redeals_left(game.position()), Some(2));
}

#[test]
fn a_move_and_what_follows_it_are_one_step() {
    let mut game = scene::game(&load("klondike"), "t1 <AS> 7H | t2 8S");
    let start = game.position().clone();
    play(&mut game, "t1-t2");
    game.follow_up(mv("t1-f1")).unwrap();
    assert_eq!(game.last_moves(), ["t1-t2", "t1-f1"].map(mv));
    assert!(game.undo());
    assert_eq!(game.position(), &start);
}

#[test]
fn a_new_move_forgets_the_future_and_its_bookmarks() {
    let mut game = new("klondike");
    for _ in 0..3 {
        play(&mut game, "s1");
        game.toggle_bookmark();
    }
    game.toggle_bookmark();
    assert!(game.go_to(1) && !game.go_to(4));
    assert!(game.play(mv("t1-t1")).is_err() && game.can_redo(), "a refusal forgets nothing");
    assert_eq!(Vec::from_iter(game.bookmarks()), [1, 2]);
    play(&mut game, "t6-f1");
    assert_eq!((Vec::from_iter(game.bookmarks()), game.can_redo()), (vec![1], false));
}

#[test]
fn a_round_counts_from_its_first_move_and_is_recorded_once() {
    let mut game = new("la-belle-lucie");
    let start = game.position().clone();
    game.add_time(Duration::from_secs(100));
    assert_eq!((game.restart(), game.finish_round()), (None, None));

    play(&mut game, "s1");
    let redealt = game.position().clone();
    game.undo();
    game.add_time(Duration::from_secs(5));
    game.mark_assisted();
    let round = game.restart().unwrap();
    assert_eq!((round.won, round.elapsed.as_secs(), round.assisted), (false, 5, true));

    assert_eq!((game.position(), game.deal()), (&start, Some(deal(1))));
    assert!(!game.is_assisted() && !game.can_redo() && game.elapsed().is_zero());
    play(&mut game, "s1");
    assert_eq!(game.position(), &redealt, "a restart shuffles as before");
}

#[test]
fn winning_again_after_an_undo_is_no_second_win() {
    let piles = "f1 AC-KC | f2 AD-KD | f3 AH-KH | f4 AS-QS | t1 KS";
    let mut game = scene::game(&load("klondike"), piles);
    assert_eq!(game.variant().progress(game.position()).percent(), 98);
    play(&mut game, "t1-f4");
    let round = game.finish_round().unwrap();
    assert_eq!((round.won, round.percent, round.moves), (true, 100, 1));
    game.undo();
    play(&mut game, "t1-f4");
    assert_eq!((game.finish_round(), game.restart()), (None, None));
}

#[test]
fn scores_follow_the_moves() {
    let piles = "t1 <2H> AH | t2 3S | t3 9S | w1 5C 8H | t7 *";
    let mut game = scene::game(&load("klondike"), piles);
    let scores = |game: &Playthrough| ["Standard", "Vegas"].map(|name| game.score(name).unwrap());
    assert_eq!(scores(&game), [0, -52]);
    for (text, expected) in [
        ("t1-f1", [15, -47]),
        ("t1-f1", [25, -42]),
        ("f1-t2", [10, -47]),
        ("w1-t3", [15, -47]),
        ("s1", [0, -47]),
    ] {
        play(&mut game, text);
        assert_eq!(scores(&game), expected, "{text}");
    }
    game.undo();
    assert_eq!((scores(&game), game.score("Other")), ([15, -47], None));
}

#[test]
fn a_power_move_counts_cells_and_spaces_but_not_its_destination() {
    let piles = "t1 2D QH JS TH 9S 8H 7S | t2 KS | t3 3C | t4 4C | t5 5C | c1 2C | c2 2H | c3 2S";
    let mut game = scene::game(&load("freecell"), piles);
    let refusal = game.play(mv("t1-t6x5")).unwrap_err();
    assert_eq!(refusal.to_string(), "There is room to move only 4 cards at once");
    assert!(["t1-t6x4", "t1-t2x6"].iter().all(|text| game.moves().contains(&mv(text))));

    assert!(game.variant().is_power_move(game.position(), mv("t1-t2x6")));
    assert!(game.play(mv("t1-t2x6")).is_ok());
}

#[test]
fn a_power_move_uses_only_spaces_that_take_any_card() {
    let piles = "t1 2D 8S 7S 6S | t2 9S | c1 2C | c2 2H | c3 2S";
    let is_legal =
        |id: &str, piles: &str| scene::game(&load(id), piles).play(mv("t1-t2x3")).is_ok();
    assert!(is_legal("bakers-game", piles) && !is_legal("seahaven-towers", piles));
    let piles = "t1 2D 8S 7H 6S | t2 9H";
    assert!(is_legal("somerset", piles) && !is_legal("stewart", piles));
}

#[test]
fn a_joker_is_blank_again_on_undo_and_counts_for_nothing() {
    let mut game = scene::game(&load("joker-klondike"), "t1 JK | t2 8S");
    let start = game.position().clone();
    play(&mut game, "t1-t2 t2-d1");
    assert_eq!(game.position().pile("d1".parse().unwrap())[0].to_string(), "JK=7R");
    let progress = game.variant().progress(game.position());
    assert_eq!((progress.done, progress.total), (0, 52));
    game.go_to(0);
    assert_eq!(game.position(), &start);
}

#[test]
fn redeals_are_counted_within_a_step_and_undone_with_it() {
    let mut game = new("klondike-draw-three");
    play(&mut game, "s1");
    // Eight taps empty the stock of 24, and the ninth turns the waste over.
    (2..=18).for_each(|_| game.follow_up(Move::TAP_STOCK).unwrap());
    assert_eq!((game.step(), game.redeals_made()), (1, 2));
    game.undo();
    assert_eq!(game.redeals_made(), 0);
}
