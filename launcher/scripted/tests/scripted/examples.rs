//! The games that come with Parlour.

use bevy::prelude::*;
use parlour_lua_game::{LuaGame, LuaRun, RunStart, TickInput, check};
use parlour_packs::load_game;

use crate::launcher::{Launcher, example};

#[test]
fn both_pass_the_check_and_have_a_tile() {
    for name in ["moonguard", "baubles"] {
        let game = load_game(&example(name)).unwrap();
        assert!(check(&game).unwrap().rounds > 0 && game.tile().is_some(), "{name}");
    }
    assert!(std::fs::read_to_string(example("moonguard/game.lua")).unwrap().lines().count() <= 150);
}

#[test]
fn every_board_of_baubles_can_be_cleared() {
    let text = "local board = require('board') \
        local game = { id = 'proof', name = 'Proof', figures = { 'dealt', 'left' }, draw = function() end } \
        local columns, turns \
        function game.start() columns, turns = board.deal(3 + run.seed % 3) end \
        function game.step() \
          figures.dealt = board.count(columns) \
          for i = #turns, 1, -1 do \
            local cells = board.group(columns, turns[i].column, turns[i].row) \
            assert(#cells > 1) \
            columns = board.without(columns, cells) \
          end \
          figures.left = board.count(columns) \
        end \
        return game";
    let rules = std::fs::read(example("baubles/board.lua")).unwrap();
    let game =
        LuaGame::load(&[("game.lua".into(), text.into()), ("board.lua".into(), rules)].into(), "")
            .unwrap();
    for seed in 0..60 {
        let mut run = LuaRun::start(&game, &RunStart::new(seed)).unwrap();
        run.step(TickInput::default()).unwrap();
        let [dealt, left] = run.figures().unwrap()[..] else { panic!() };
        assert!(dealt >= 70.0 && left == 0.0, "seed {seed}: {dealt}, {left}");
    }
}

#[test]
fn baubles_is_played_by_clicks_rests_between_them_and_resumes() {
    let data = tempfile::tempdir().unwrap();
    let open = || {
        let (mut launcher, id) = Launcher::with_draft(data.path(), Some(&example("baubles")));
        launcher.open(id.unwrap(), &["--seed", "617"]);
        launcher
    };
    let mut launcher = open();
    let start = launcher.status().to_owned();
    for column in 0..8 {
        let place = launcher
            .on_canvas(Vec2::new(48.0 + 64.0 * column as f32, 632.0) / Vec2::new(544.0, 728.0));
        launcher.click(place);
    }
    launcher.frames(60);
    let played = launcher.status().to_owned();
    assert!(played != start && !launcher.wants_frame());
    drop(launcher);

    let mut launcher = open();
    assert_eq!(launcher.status(), played);
    (0..8).for_each(|_| launcher.tap(KeyCode::KeyU));
    assert_eq!(launcher.status(), start);
}
