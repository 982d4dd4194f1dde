//! `parlour game`, and a game in Lua in the real window.

use crate::harness::{Desktop, Home, Output};

#[track_caller]
fn succeed(home: &Home, command: &str) -> String {
    let Output { code, stdout, stderr } = home.run(&command.split(' ').collect::<Vec<_>>());
    assert_eq!(code, 0, "{command}: {stderr}");
    stdout
}

#[test]
fn the_tutorials_commands_work_in_order() {
    let (home, tutorial) = (Home::new(), include_str!("../../../../docs/writing-a-lua-game.md"));
    let commands: Vec<_> =
        tutorial.lines().filter_map(|line| line.strip_prefix("parlour game ")).collect();
    let printed: Vec<_> = commands.iter().map(|it| succeed(&home, &format!("game {it}"))).collect();
    assert_eq!(printed.len(), 5);
    assert_eq!(printed[4], "Installed Moonguard 1.0.\n");
    assert!(succeed(&home, "play --help").contains("\n  moonguard "));
    assert_eq!(
        home.run(&["game", "new", "moonguard"]).stderr,
        "parlour: moonguard is here already\n"
    );

    let round = "(version:1,at:1,variant:\"standard\",title:\"Standard\",outcome:Finished,figures:{\"score\":9.0})";
    home.write("moonguard/rounds.ron", round);
    assert!(succeed(&home, "stats --json").contains("\"best_score\":9.0"));
    succeed(&home, "game remove moonguard");
    assert_eq!(
        (succeed(&home, "game list"), home.read("moonguard/rounds.ron")),
        (String::new(), round.into())
    );
}

#[test]
fn a_game_is_found_in_the_data_folder_that_is_named_after_it() {
    let (home, other) = (Home::new(), Home::new());
    let elsewhere = format!("--data-dir {}", other.path().display());
    succeed(&home, "game new snake");
    succeed(&home, "game pack snake --output s.parlour");
    succeed(&home, &format!("game install s.parlour {elsewhere}"));
    assert!(succeed(&home, &format!("play --help {elsewhere}")).contains("\n  snake "));
    assert!(!succeed(&home, "play --help").contains("snake"));
    for game in ["snake", "./snake/", "s.parlour"] {
        let refusal = home.run(&["play", game, "--seed", "-1"]);
        assert!(
            refusal.code == 1 && refusal.stderr.contains("a seed is a whole number"),
            "{refusal:?}"
        );
    }
}

#[test]
fn a_pack_of_variants_is_played_as_solitaire_and_takes_no_shipped_id() {
    let (home, author) = (Home::new(), Home::new());
    let pack = format!("game pack {0}/tight --output {0}/t.parlour", author.path().display());
    author.write("tight/lib/sizes.lua", "return { cells = 2 }");
    let script = "return variant { name = 'Cramped', extends = 'freecell', cells = { count = require('sizes').cells } }";
    author.write("tight/cramped.lua", script);
    succeed(&home, &pack);
    succeed(&home, &format!("game install {}/t.parlour", author.path().display()));
    assert_eq!(succeed(&home, "solitaire deal cramped 1").matches("cell:").count(), 2);
    succeed(&home, "game remove tight");
    assert_eq!(home.run(&["solitaire", "deal", "cramped", "1"]).code, 1);

    for (file, text, wanted) in [
        ("cramped.ron", "(", "cramped"),
        ("klondike.lua", script, "the id `klondike` belongs to a shipped game"),
    ] {
        author.write(&format!("tight/{file}"), text);
        let refusal = home.run(&pack.split(' ').collect::<Vec<_>>());
        assert!(refusal.code == 1 && refusal.stderr.contains(wanted), "{refusal:?}");
    }
}

#[test]
fn a_save_shows_in_the_window_and_a_mistake_leaves_the_last_good_frame() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let save = |draw: &str| {
        let text = format!(
            "return {{ id = 'a', name = 'A', step = function() end, draw = function() {draw} end }}"
        );
        home.write("mine/game.lua", text);
    };
    save("draw.rect(0, 0, 640, 360, 0xff0000)");
    let mut window = desktop.open(&home, &["play", &home.path().join("mine").to_string_lossy()]);
    window.wait_for_picture("the game", |shot| shot.pixel(640, 200) == [255, 0, 0]);
    save("draw.rect(0, 0, 640, 360, 0x0000ff)");
    window.wait_for_picture("the save", |shot| shot.pixel(640, 200) == [0, 0, 255]);
    let good = window.wait_until_still();
    save("draw.rect(0, 0, 640, 360, 0x00ff00) oops()");
    let shot = window.wait_for_picture("the error", |shot| shot.difference(&good) > 0.01);
    assert_eq!(shot.pixel(640, 200), [0, 0, 255]);
    assert!(window.log().contains("game.lua:1: `oops` is not defined"), "{}", window.log());
}
