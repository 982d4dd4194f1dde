//! Games that are played for points, and moves that carry no card.

use parlour_coach::{Coach, Knowledge};

use crate::support::{advise, after, best, load, script, typed};

#[test]
fn a_flush_is_completed_for_its_points() {
    let position = "tableau: 2H\ntableau: 5H\ntableau: 8H\ntableau: QH\nstock: 9H\nrest: stock";
    let advice = advise(&typed(&load("poker-squares"), position), Coach::DEFAULT_EFFORT);
    assert_eq!(
        (best(&advice).as_str(), advice.hints[0].reason.as_str()),
        ("s1-t5", "Scores 20 points")
    );
}

#[test]
fn a_card_that_was_turned_down_again_is_remembered_and_matched() {
    let places = ["2C", "7H", "9C", "7S", "2D", "9D"].map(|card| format!("tableau: <{card}>\n"));
    let game =
        after(typed(&load("concentration"), &(places.concat() + "rest: discard")), "t1 t2 t4");
    assert_eq!(Knowledge::of(&game).unseen(), 3);
    let advice = advise(&game, 0);
    assert_eq!(
        (best(&advice).as_str(), advice.hints[0].reason.as_str()),
        ("t2", "Scores 5 points")
    );
}

#[test]
fn with_one_pass_a_lost_game_is_still_played_for_the_cards_that_go_home() {
    // Nothing is built, and all the rest lie under the Three of spades, so only three hearts can go.
    let variant = script(
        "extends = 'klondike', stock = { passes = 1 }, tableau = { count = 1, deal = 22, build = nothing, space = nothing }",
    );
    let homes = "foundation: AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC\nfoundation: AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD";
    let game =
        typed(&variant, &format!("tableau: 2S 3S\n{homes}\nstock: <3H> <2H> <KS> <AH>\nrest: t1"));
    let played = Coach::new(&variant).effort(2_000).autoplay(game.position());
    assert_eq!(played.progress.done, 26 + 3);
}

#[test]
fn sets_are_taken_and_named() {
    let variant = script(
        "stock = {}, tableau = { count = 4, deal = 1 }, remove = { total = 15 }, goal = 'tableau'",
    );
    let game = typed(&variant, "tableau: 4C\ntableau: 5D\ntableau: 6H\nrest: stock");
    let hint = advise(&game, 1_000).hints.remove(0);
    assert_eq!(
        [hint.mv.to_string(), hint.name, hint.reason],
        ["t1+t2+t3", "Take the 4♣, 5♦ and 6♥", "Wins the game"]
    );
}

#[test]
fn a_square_that_may_be_rearranged_is_won_where_that_takes_many_swaps() {
    // In the rows 8H 6H 9H 7H 5H, KH 6D 3H 4C JD, 8D KD 9C 4H JH, 8S TS 9S 7S JS and 2D AD 3C 4S 5D,
    // these cards score 121.
    let cards = "AD 2D 3C 3H 4C 4H 4S 5D 5H 6D 6H 7H 7S 8D 8H 8S 9C 9H 9S TS JD JH JS KD KH";
    let places: String = cards.split(' ').map(|card| format!("tableau: {card}\n")).collect();
    let game = typed(&load("poker-shuffle"), &(places + "rest: stock"));
    assert!(Coach::new(game.variant()).autoplay(game.position()).won);
}
