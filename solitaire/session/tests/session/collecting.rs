//! Moves: the player's own, and the cards that go home for them.

use parlour_dark::Collect;
use parlour_session::{CardRun, PlayOptions, TableCommand, TableEvent, Tick};

use crate::player::Player;

fn collecting(collect: Option<Collect>, position: &str) -> Player {
    let mut player = Player::at("klondike", position);
    player.set(PlayOptions { collect, ..PlayOptions::default() });
    player
}

#[test]
fn safe_collection_leaves_a_card_that_may_be_needed_and_undoes_with_the_move() {
    // The black twos may need the three of hearts.
    let position = "tableau: 3H 2H AH; stock: <*> <9C>";
    for (rule, expected) in [
        (None, "s1"),
        (Some(Collect::Safe), "s1 t1-f1 t1-f1"),
        (Some(Collect::All), "s1 t1-f1 t1-f1 t1-f1"),
    ] {
        let mut player = collecting(rule, position);
        let start = player.current().position().clone();
        player.play("s1");
        player.settle();
        assert_eq!(player.history(), expected);
        player.apply(TableCommand::Undo);
        player.settle();
        assert_eq!(player.current().position(), &start);
    }
}

#[test]
fn nothing_is_collected_while_a_card_is_held() {
    let mut player = collecting(Some(Collect::All), "tableau: AH; stock: <*> <9C>");
    player.play("s1");
    assert!(!player.tick(Tick { seconds: 9.0, holding: true, dealing: false }));
    assert_eq!(player.history(), "s1");
    player.settle();
    assert_eq!(player.history(), "s1 t1-f1");
}

#[test]
fn a_card_taken_off_a_foundation_stays_until_the_next_move() {
    let position = "tableau: 3S; foundation: A-2H; stock: <*> <9C>";
    let mut player = collecting(Some(Collect::All), position);
    player.play("f1-t1");
    player.settle();
    assert_eq!(player.history(), "f1-t1");
    player.play("s1");
    player.settle();
    assert_eq!(player.history(), "f1-t1 s1 t1-f1");
}

#[test]
fn collecting_on_demand_is_one_step() {
    let mut player = Player::at("klondike", "tableau: 3H 2H AH; stock: <*>");
    player.apply(TableCommand::Collect);
    player.settle();
    assert_eq!((player.history().as_str(), player.game().step()), ("t1-f1 t1-f1 t1-f1", 1));
}

#[test]
fn a_plainly_won_game_finishes_itself_unassisted_and_the_win_comes_last() {
    let homes = "foundation: A-KC; foundation: A-KD; foundation: A-KH; foundation: A-9S";
    let mut player = Player::at("freecell", &format!("tableau: QS JS TS KS; {homes}"));
    player.set(PlayOptions { finish: true, ..PlayOptions::default() });
    player.play("t1-c1");
    player.settle();
    let last = "c1-f4".parse().unwrap();
    assert!(player.events.ends_with(&[TableEvent::Moved(last, Some(100)), TableEvent::Won]));
    assert!(!player.game().is_assisted());
    player.apply(TableCommand::Undo);
    player.settle();
    assert_eq!(player.history(), "");
}

#[test]
fn with_power_moves_off_a_run_is_neither_listed_nor_sent_nor_played() {
    let mut player = Player::at("freecell", "tableau: 9H 8S; tableau: TS; tableau: * KH");
    let run = CardRun { pile: "t1".parse().unwrap(), count: 2 };
    let mv = run.to("t2".parse().unwrap());
    assert_eq!(player.current().best_move(run), Some(mv));
    player.set(PlayOptions { power_moves: false, ..PlayOptions::default() });
    assert!(!player.current().allows(mv));
    for command in [TableCommand::Play(mv), TableCommand::Send(run)] {
        player.events.clear();
        player.apply(command);
        assert_eq!(player.said(), "Power moves are off: move one card at a time");
    }
    assert_eq!(player.history(), "");
}

#[test]
fn bookmarks_are_visited_from_the_latest_back() {
    let mut player = Player::dealt("klondike", 77);
    for moves in ["s1", "s1 s1"] {
        player.play(moves);
        player.apply(TableCommand::ToggleBookmark);
    }
    player.play("s1");
    for step in [3, 1, 3] {
        player.apply(TableCommand::GoToBookmark);
        assert_eq!(player.game().step(), step);
    }
}
