//! Playing with no player.

use parlour_lua_game::{check, play_at_random};

use crate::games::game;

const JUMP: &str = "figures = { 'jumps' }, actions = { { id = 'jump', keys = { 'Space' } } }";

#[test]
fn a_seed_gives_the_same_report_and_runs_follow_one_another() {
    let step =
        "n = math.random(99) figures.jumps = run.seed if run.tick == 40 then run.finish() end";
    let game = game(JUMP, step, "draw.circle(n, input.held('jump') and 1 or 2, 3)");
    let report = play_at_random(&game, 7, 100, drop).unwrap();
    assert_eq!((report.ticks, report.rounds, report.figures["jumps"]), (100, 2, 8.0));
    assert_eq!(play_at_random(&game, 7, 100, drop).unwrap(), report);
    assert_ne!(play_at_random(&game, 8, 100, drop).unwrap().digest, report.digest);
    assert_ne!(play_at_random(&game, 7, 99, drop).unwrap().digest, report.digest);
}

#[test]
fn the_digest_sees_every_part_of_what_is_drawn() {
    let draws = [
        "draw.rect(0, 0, 2, 2)",
        "draw.rect(0, 0, 2, 2, 1)",
        "draw.rect(0, 0, 2, 2, nil, 1)",
        "draw.rect(0, 0, 2, 2, nil, 0, 0)",
        "draw.rect(1, 0, 2, 2)",
        "draw.clear(1) draw.rect(0, 0, 2, 2)",
        "draw.circle(1, 1, 2)",
        "draw.glow(1, 1, 2)",
        "draw.text('a', 1, 1)",
        "draw.text('b', 1, 1)",
        "draw.text('a', 1, 1, { align = 'left' })",
    ];
    let digest = |draw| play_at_random(&game("", "", draw), 1, 1, drop).unwrap().digest;
    assert_eq!(std::collections::BTreeSet::from(draws.map(digest)).len(), draws.len());
}

#[test]
fn a_check_finds_what_only_play_shows() {
    let fault = |fields, step, draw| check(&game(fields, step, draw)).unwrap_err().to_string();
    let late = "if input.pressed('jump') then n = n + 1 end if n == 30 then error('late') end";
    assert_eq!(fault(JUMP, late, ""), "toy/game.lua:2: late (seed 1)");
    let hard = "if settings.hard then error('hard') end run.finish()";
    assert_eq!(
        fault("settings = { 'hard' }", hard, ""),
        "toy/game.lua:2: hard (seed 2, hard = true)"
    );
    let after = "if run.over then error('after') end run.finish()";
    assert_eq!(fault("", after, ""), "toy/game.lua:2: after (seed 1)");
    let hover = "if pointer.hover and pointer.x < 0 then error('beside') end";
    assert_eq!(fault("pointer = true", "run.finish()", hover), "toy/game.lua:3: beside (seed 1)");
    assert!(
        fault("", "", "n = n + 1 draw.circle(n, 0, 1)").contains("`game.draw` changes the game")
    );
    assert!(fault("", "store.f = game.step", "").contains("`store` cannot keep a function"));
    assert!(fault("", "store.me = store", "").contains("or one that holds itself"));
    assert!(fault(JUMP, "figures.jumps = 0 / 0", "").contains("`figures.jumps` must be a number"));
    assert_eq!(check(&game(JUMP, "run.finish()", "")).unwrap().rounds, 8);
}
