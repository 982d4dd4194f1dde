//! Positions and games as text.

use std::sync::Arc;

use parlour_dark::Move;
use parlour_session::{GameText, GiveUp, Help, TableCommand};

use crate::player::{Player, deal, services};

#[test]
fn a_copied_position_or_game_is_pasted_into_any_table() {
    let mut source = Player::dealt("klondike", 5);
    source.play(&["s1"; 26].join(" "));
    let game = GameText::of_game(source.game());
    assert_eq!(Move::read_list(&game.0).unwrap(), [Move::TAP_STOCK; 26], "it is a list of moves");
    for (text, steps) in [(GameText::of_position(source.game()), 0), (game, 26)] {
        for text in [text.0.clone(), format!("\u{feff}\r\n{}", text.0.replace('\n', "\r\n"))] {
            let mut player = Player::dealt("golf", 1);
            player.apply(TableCommand::Import(GameText(text)));
            let written = |player: &Player| GameText::of_position(player.game());
            assert_eq!((written(&player), player.game().step()), (written(&source), steps));

            // And again, now that it has no deal number.
            player.play("s1");
            let mut third = Player::dealt("klondike", 1);
            third.apply(TableCommand::Import(GameText::of_game(player.game())));
            assert_eq!((written(&third), third.history()), (written(&player), player.history()));
        }
    }
}

#[test]
fn a_position_is_helped_and_saved_but_leaves_no_round_and_loses_no_game() {
    let disk = Arc::default();
    let mut player = Player::open(services(&disk), "freecell", deal(617));
    let text = player.current().variant().write_position(player.current().position());
    player.play("t1-c1");
    player.apply(TableCommand::Import(GameText(text)));
    player.play("t2-c1");

    let mut player = Player::open(services(&disk), "freecell", None);
    assert_eq!((player.history().as_str(), player.game().deal()), ("t2-c1", None));
    player.give_up(GiveUp::Restart);
    player.ask(Help::Solve);
    assert!(player.game().is_won());
    assert_eq!(player.outcomes(), []);
    assert_eq!(Player::open(services(&disk), "freecell", None).history(), "t1-c1");
}

#[test]
fn a_text_that_does_not_fit_names_the_cause_and_changes_nothing() {
    let mut player = Player::dealt("freecell", 1);
    player.play("t1-c1");
    for (text, cause) in [
        ("tableau: AS ZZ".to_owned(), "ZZ"),
        ("# A game of golf#1\ns1 t1-t1".to_owned(), "move 2, t1-t1"),
        ("# A position of glof\n".to_owned(), "`glof`"),
        ("AS\n".repeat(400_000), "limit of 1 MB"),
    ] {
        player.apply(TableCommand::Import(GameText(text)));
        assert!(player.said().contains(cause), "{}", player.said());
        assert_eq!((player.current().key(), player.history().as_str()), ("freecell", "t1-c1"));
    }
}
