//! Saved games, and the record that each round leaves.

use std::sync::Arc;
use std::time::Duration;

use parlour_platform::store::{Access, Store};
use parlour_session::{GiveUp, Services, TableCommand, TableEvent};

use crate::player::{OPEN, Player, deal, services, with_script};

#[test]
fn each_variant_keeps_its_game_and_comes_back_playable() {
    let disk = Arc::default();
    let mut player = Player::open(services(&disk), "klondike", deal(5));
    player.play("s1 s1");
    player.session.add_time(Duration::from_secs(7));
    player.apply(TableCommand::Open("freecell".into(), deal(1)));
    player.play("t1-c1 t1-c2");
    player.apply(TableCommand::Undo);
    assert_eq!(player.outcomes(), [], "switching only suspends a round");

    let mut player = Player::open(services(&disk), "freecell", None);
    assert!(player.game().can_redo());
    player.play("t2-c3");
    assert_eq!(player.history(), "t1-c1 t2-c3");
    player.apply(TableCommand::Open("klondike".into(), None));
    assert_eq!((player.history().as_str(), player.game().elapsed().as_secs()), ("s1 s1", 7));
}

#[test]
fn a_round_is_lost_once_and_only_if_it_was_touched() {
    let mut player = Player::dealt("klondike-draw-three", 5);
    let start = player.current().position().clone();
    player.give_up(GiveUp::Restart);
    player.play("s1");
    player.give_up(GiveUp::Restart);
    assert_eq!(player.current().position(), &start);
    player.give_up(GiveUp::NewDeal);
    player.give_up(GiveUp::NewDeal);
    player.play("s1 s1");
    assert_eq!(player.outcomes(), [("klondike-draw-three", false)]);
    assert_eq!((player.rounds[0].round.deal, player.rounds[0].round.moves), (deal(5), 1));
}

#[test]
fn a_win_is_recorded_once_however_often_it_is_undone() {
    let disk = Arc::default();
    let (services, _folder) = with_script(&disk, OPEN);
    let mut player = Player::open(services.clone(), "mine", deal(1));
    player.apply(TableCommand::Collect);
    player.settle();
    player.apply(TableCommand::Undo);
    assert_eq!(player.outcomes(), [("mine", true)]);
    assert_eq!(player.rounds[0].round.percent, 100);

    let mut player = Player::open(services.clone(), "mine", None);
    player.apply(TableCommand::Redo);
    assert!(player.game().is_won());
    player.give_up(GiveUp::Restart);
    player.apply(TableCommand::Undo);
    assert_eq!((player.game().is_won(), player.outcomes()), (true, vec![]));
    let player = Player::open(services, "mine", None);
    assert!(player.current().is_open(), "a won game gives way to a new deal");
}

#[test]
fn a_game_well_under_way_is_given_up_only_after_a_question() {
    let mut player = Player::dealt("klondike", 5);
    player.play(&["s1"; 10].join(" "));
    player.give_up(GiveUp::NewDeal);
    assert_eq!(player.events.last(), Some(&TableEvent::Asks(GiveUp::NewDeal)));
    assert_eq!(player.game().step(), 10);
    player.apply(TableCommand::Confirm(GiveUp::NewDeal));
    assert_eq!(player.game().step(), 0);
}

#[test]
fn a_save_that_does_not_open_is_reported_and_kept() {
    let illegal = r#"(version: 1, variant: "klondike", start: Deal(1), steps: ["t1-t1"])"#;
    for text in ["", "(version: 1, vari", illegal, "(version: 99)"] {
        let disk = Arc::default();
        services(&disk).store.folder("solitaire").write_text("saves/klondike.ron", text);
        let mut player = Player::open(services(&disk), "klondike", None);
        player.play("s1");
        assert!(player.store.notices().take()[0].text.contains("klondike.ron"), "{text}");
        let folder = services(&disk).store.folder("solitaire");
        let holds = |file: String| folder.peek(&format!("saves/{file}")) == Some(text.into());
        assert!(folder.list_all("saves").into_iter().any(holds), "{text}");
    }
}

#[test]
fn an_ignored_save_outlives_a_look_at_the_table_and_a_game_played_over_it() {
    let disk = Arc::default();
    Player::open(services(&disk), "klondike", deal(5)).play("s1");
    let ignoring = || {
        let store = Store::on(disk.clone(), "/data", Access { load_games: false, write: true });
        Player::open(Services { store, ..services(&disk) }, "klondike", None)
    };
    assert_eq!(ignoring().history(), "");
    assert_eq!(Player::open(services(&disk), "klondike", None).history(), "s1");

    let mut player = ignoring();
    player.play("s1 s1");
    player.apply(TableCommand::Open("golf".into(), None));
    player.apply(TableCommand::Open("klondike".into(), None));
    assert_eq!(player.history(), "s1 s1", "a game of this run is not ignored");
    assert_eq!(Player::open(services(&disk), "klondike", deal(5)).history(), "s1");
}

#[test]
fn a_save_of_the_first_release_opens_whole_and_is_recorded_once() {
    let disk = Arc::default();
    let folder = services(&disk).store.folder("solitaire");
    folder.write_text("saves/klondike.ron", include_str!("save-1.ron"));
    let mut player = Player::open(services(&disk), "klondike", None);
    let game = player.game();
    assert_eq!((game.deal(), game.step(), game.can_redo()), (deal(1), 3, true));
    assert_eq!((game.elapsed().as_millis(), game.is_assisted()), (61_500, true));
    player.apply(TableCommand::Confirm(GiveUp::NewDeal));
    player.play("s1 s1");
    assert_eq!(player.outcomes(), [("klondike", false)]);
}

#[test]
fn a_game_is_carried_over_to_new_rules_or_else_set_aside_and_dealt_again() {
    let script = |cells| {
        format!(
            "return variant {{ name = 'Mine', extends = 'freecell', cells = {{ count = {cells} }} }}"
        )
    };
    let (services, folder) = with_script(&Arc::default(), &script(3));
    let mut player = Player::open(services, "mine", deal(1));
    player.play("t1-c3");
    for (cells, history) in [(5, "t1-c3"), (2, "")] {
        std::fs::write(folder.path().join("mine.lua"), script(cells)).unwrap();
        player.apply(TableCommand::ChangeRules(player.library().load("mine").unwrap()));
        assert_eq!(player.current().variant().piles().count(), 12 + cells);
        assert_eq!((player.history().as_str(), player.game().deal()), (history, deal(1)));
    }
    assert!(player.store.notices().take()[0].text.contains("t1-c3"));
    assert!(player.folder().list_all("saves").iter().any(|file| file.ends_with(".bad")));
}

#[test]
fn spider_counts_its_deals_and_a_round_carries_its_score() {
    assert_eq!(Player::dealt("klondike", 1).current().deals_left(), None);
    let mut player = Player::dealt("spider", 1);
    assert_eq!(player.current().deals_left(), Some(5));
    player.play("s1 s1");
    assert_eq!(player.current().deals_left(), Some(3));
    player.give_up(GiveUp::Restart);
    player.play("s1");
    assert_eq!(player.rounds[0].score, Some(498));
}
