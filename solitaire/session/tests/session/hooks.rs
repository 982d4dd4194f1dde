//! Taps in a game with hooks.

use std::sync::Arc;

use parlour_dark::Playthrough;
use parlour_session::{CardRun, TableCommand, TableEvent};

use crate::player::{Player, deal, with_script};

#[test]
fn a_tap_gives_the_reason_of_the_hook_that_refuses_it() {
    for (keys, pile, count) in [
        ("cells = { allow = NO }", "t1", 1),
        ("after_move = NO", "t1", 1),
        ("tableau = { on_tap = NO }, cells = false", "t1", 1),
        ("cells = { on_tap = function() end, allow = NO }", "c1", 0),
    ] {
        let keys = keys.replace("NO", "function() return false, 'Not on a Tuesday' end");
        let script = format!("return variant {{ name = 'Mine', extends = 'freecell', {keys} }}");
        let (services, _folder) = with_script(&Arc::default(), &script);
        let mut player = Player::open(services, "mine", deal(1));
        let run = CardRun { pile: pile.parse().unwrap(), count };
        player.apply(TableCommand::Send(run));
        let refused = TableEvent::Refused(run, "Not on a Tuesday".into());
        assert_eq!(player.events.last(), Some(&refused), "{keys}");
    }
}

#[test]
fn a_tap_on_a_buried_card_is_played_and_saved_as_such() {
    let script = "return variant { name = 'Mine', extends = 'freecell', variables = { rank = 0 },
        tableau = { tap_any_card = true,
          on_tap = function(game, move) game.variables.rank = move.tapped.rank end } }";
    let (services, _folder) = with_script(&Arc::default(), script);
    let mut player = Player::open(services, "mine", deal(1));
    player.apply(TableCommand::Send(CardRun { pile: "t1".parse().unwrap(), count: 6 }));
    let (game, variant) = (player.current().game(), player.current().variant());
    let loaded = Playthrough::load_with(&game.save(), variant.clone()).unwrap();
    assert!(variant.write_position(loaded.position()).contains("rank 13"), "the King of diamonds");
}
