//! Collecting, a card's best place, and stuck games.

use parlour_dark::{Collect, Library, Playthrough};

use crate::{load, mv, scene};

/// Whether the top card of `from` can be collected, and whether it is safe to.
fn collecting(id: &str, piles: &str, from: &str) -> (bool, bool) {
    let game = scene::game(&load(id), piles);
    let offers = |collect| {
        let moves = game.variant().collectable(game.position(), collect);
        moves.iter().any(|mv| mv.to_string().starts_with(&format!("{from}-")))
    };
    (offers(Collect::All), offers(Collect::Safe))
}

#[test]
fn what_is_safe_follows_from_the_build_rule() {
    let alone = "f1 AS-5S | t1 6S";
    assert_eq!(collecting("freecell", alone, "t1"), (true, false), "a red Five may need it");
    assert_eq!(collecting("australian", alone, "t1"), (true, true), "only the 5S could");

    let reds_home = "f1 AS-5S | f2 AH-5H | f3 AD-5D | t1 6S";
    assert_eq!(collecting("freecell", reds_home, "t1"), (true, true));
    assert_eq!(collecting("beleaguered-castle", reds_home, "t1"), (true, false), "the 5C may");
    assert_eq!(collecting("klondike", reds_home, "t1"), (true, false), "one may come back");
    assert_eq!(collecting("forty-thieves", alone, "t1"), (true, false), "there is another 5S");
}

#[test]
fn nothing_is_safe_where_a_run_can_go_and_a_single_card_cannot() {
    for key in ["run_space = anything", "run_build = down_any"] {
        let script =
            format!("return {{ name = 'R', extends = 'klondike', tableau = {{ {key} }} }}");
        let game = scene::game(&Library::shipped().load_text("r", &script).unwrap(), "t1 2H AS");
        assert_eq!(game.variant().collectable(game.position(), Collect::Safe), [], "{key}");
    }
}

#[test]
fn nothing_is_safe_while_a_hook_can_have_a_say() {
    let safe = |keys: &str| {
        let script = format!("return {{ name = 'H', extends = 'klondike', {keys} }}");
        let game = scene::game(&Library::shipped().load_text("h", &script).unwrap(), "t1 2H AS");
        game.variant().collectable(game.position(), Collect::Safe).len()
    };
    assert_eq!(safe(""), 1);
    for keys in [
        "tableau = { allow = function() return true end }",
        "stock = { redeal = regather(3) }",
        "after_move = function() end",
    ] {
        assert_eq!(safe(keys), 0, "{keys}");
    }
}

#[test]
fn nothing_is_safe_from_a_waste_that_is_regrouped() {
    assert_eq!(collecting("klondike", "w1 9C AS", "w1"), (true, true));
    assert_eq!(collecting("klondike-draw-three", "w1 9C AS", "w1"), (true, false));
}

#[test]
fn choices_that_are_the_game_itself_are_not_collected() {
    assert_eq!(collecting("golf", "f1 5S | t1 6S", "t1"), (false, false));
    assert_eq!(collecting("duchess", "f1 | r1 6S", "r1"), (false, false));
    assert_eq!(collecting("cruel", "f1 AS | t1 2S", "t1"), (true, false), "it changes the redeal");
    assert!(collecting("spider", "t1 KS-AS", "t1").0);
}

#[test]
fn a_card_taken_off_a_foundation_stays_until_the_next_move() {
    let mut game = scene::game(&load("klondike"), "f1 AS 2S | t1 3H");
    game.play(mv("f1-t1")).unwrap();
    assert_eq!(game.automatic_move(Collect::All), None);
    game.play(mv("s1")).unwrap();
    assert!(game.automatic_move(Collect::All).is_some());
    game.play(mv("s1")).unwrap();
    game.undo();
    assert_eq!(game.automatic_move(Collect::All), None, "or undo could never get past it");
}

#[test]
fn a_game_finishes_itself_only_with_nothing_hidden() {
    let piles = "f1 AC-KC | f2 AD-KD | f3 AH-KH | f4 AS-9S | s1 <TS> <KS> | t1";
    let hidden = scene::game(&load("klondike"), &format!("{piles} <QS> JS"));
    assert_eq!(hidden.variant().finishing_moves(hidden.position()), None);

    let mut game = scene::game(&load("klondike"), &format!("{piles} QS JS"));
    for mv in game.variant().finishing_moves(game.position()).unwrap() {
        game.play(mv).unwrap();
    }
    assert!(game.is_won());
}

#[test]
fn a_tap_sends_a_card_home_then_onto_a_card_then_to_a_cell() {
    let game = scene::game(&load("freecell"), "f1 AS | t1 2S | t2 3H | t3 9D 2C | t4 9C 7D");
    let best =
        |pile: &str| game.variant().destinations(game.position(), pile.parse().unwrap(), 1)[0];
    assert_eq!(["t1", "t3", "t4"].map(best), ["t1-f1", "t3-t2", "t4-c1"].map(mv));
}

fn is_stuck(game: &Playthrough) -> bool {
    game.variant().is_stuck(game.position())
}

#[test]
fn a_game_with_only_idle_moves_is_stuck() {
    // The Ten can go back and forth between the Jacks, and the stock can go round for ever.
    let table = "t1 <2C> JS TH | t2 JC | t3 5C | t4 5S | t5 7C | t6 7S";
    let hidden = "AC AD AH AS 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5D 5H 6C 6D 6H 6S 7D 7H 8C 8D 8H 8S \
                  9D 9H 9S TC TD TS JD JH QD QH KC KD KH KS";
    let hidden: String = hidden.split_whitespace().map(|card| format!("<{card}> ")).collect();
    let hopeful =
        scene::game(&load("klondike"), &format!("{table} | t7 {hidden} QC | s1 <9C> <QS>"));
    assert!(!is_stuck(&hopeful), "the Nine goes on the Ten, after two draws");

    let game = scene::game(&load("klondike"), &format!("{table} | t7 <9C> {hidden} QC | s1 <QS>"));
    assert!(game.moves().contains(&mv("t1-t2")) && game.moves().contains(&mv("s1")));
    assert!(is_stuck(&game));
}

#[test]
fn a_game_with_a_redeal_left_or_a_won_game_is_not_stuck() {
    let piles = "f1 AC-KC | f2 AD-KD | f3 AH-KH | f4 AS-TS | t1 JS KS | t2 QS";
    let mut game = scene::game(&load("fan"), piles);
    assert!(!is_stuck(&game), "the King can go to a space");
    for text in ["t1-t3", "t1-f4", "t2-f4", "t3-f4"] {
        game.play(mv(text)).unwrap();
    }
    assert!(game.is_won() && !is_stuck(&game));

    assert!(!is_stuck(&scene::game(&load("la-belle-lucie"), piles)));
    let blocked = "f1 AC-KC | f2 AD-KD | f3 AH-KH | f4 AS-TS | t1 JS QS KS";
    assert!(is_stuck(&scene::game(&load("cruel"), blocked)), "redeals change nothing");
}
