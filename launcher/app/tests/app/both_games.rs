//! Going from one game to the other, in a real window and without one.

use parlour::host::launcher::Games;
use parlour::host::testing::TestApp;
use parlour::prelude::*;
use parlour_cave_view::{CAVE, CavePlugin};
use parlour_light::{SOLITAIRE, SolitairePlugin};

use crate::harness::{Desktop, Home, Shot, Window};

const SOLITAIRE_TILE: (i32, i32) = (330, 300);
const CAVE_TILE: (i32, i32) = (950, 300);
const SAVE: &str = "solitaire/saves/klondike.ron";

fn is_launcher(shot: &Shot) -> bool {
    shot.pixel(10, 400) == [0x11, 0x16, 0x1c]
}

/// Green cloth with white cards on it.
fn is_table(shot: &Shot) -> bool {
    let [red, green, blue] = shot.pixel(10, 400);
    green > 40
        && green > red
        && green > blue
        && shot.share(|pixel| pixel.iter().all(|&level| level > 235)) > 0.04
}

/// `keys` choose it in the pause menu, where a game's own actions come first.
fn back_to_the_launcher(window: &mut Window, keys: &str) -> Shot {
    window.key("Escape");
    window.wait_for_screen("paused");
    window.wait_until_still();
    window.key(keys);
    window.wait_for_screen("launcher");
    window.wait_for_picture("the launcher shows", is_launcher)
}

/// The launcher at rest, with the pointer on no tile and no focus showing.
fn plain_launcher(window: &mut Window) -> Shot {
    window.click(10, 710);
    window.wait_until_still()
}

#[test]
fn a_newcomer_plays_both_games_and_finds_everything_kept_after_a_restart() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let mut window = desktop.open(&home, &[]);
    let untouched = plain_launcher(&mut window);
    assert!(is_launcher(&untouched));

    window.click(SOLITAIRE_TILE.0, SOLITAIRE_TILE.1);
    window.wait_until("a game is dealt", || home.read(SAVE).contains("steps: []"));
    window.wait_for_picture("the table shows", is_table);
    window.key("d");
    window.wait_until("the draw is saved", || home.read(SAVE).contains("s1"));
    back_to_the_launcher(&mut window, "Down Return");
    assert!(home.read("solitaire/continue.ron").contains("Klondike"));
    let deal = home.read(SAVE).lines().find(|line| line.contains("start:")).unwrap().to_owned();

    window.click(CAVE_TILE.0, CAVE_TILE.1);
    window.wait_for_screen("cave");
    window.wait_for_picture("the cave shows", |shot| shot.difference(&untouched) > 0.95);
    window.key_down("Up");
    window.wait_until("the ship hits the ceiling", || {
        home.read("cave/rounds.ron").contains("Finished")
    });
    window.key_up("Up");
    back_to_the_launcher(&mut window, "Down Down Down Return");
    let played = plain_launcher(&mut window);
    assert!(played.difference(&untouched) > 0.001, "the tiles have Continue and a score now");
    window.quit();
    assert!(!window.log().contains("parlour: "), "{}", window.log());

    let stats = home.run(&["stats", "--json"]).stdout;
    let total: serde_json::Value = serde_json::from_str(stats.lines().next().unwrap()).unwrap();
    assert_eq!(
        (total["game"].as_str(), total["played"].as_u64()),
        (Some("cave"), Some(1)),
        "a suspended deal is no round"
    );
    assert!(total["best_distance"].as_f64() > Some(0.0));

    let mut window = desktop.open(&home, &[]);
    window.wait_for_picture("the launcher is as it was left", |shot| {
        shot.difference(&played) < 0.0001
    });
    window.click(SOLITAIRE_TILE.0, SOLITAIRE_TILE.1);
    window.wait_for_picture("the table shows again", is_table);
    window.key("ctrl+z");
    window.wait_until("the draw from before is undone", || home.read(SAVE).contains("undone: 1"));
    assert!(home.read(SAVE).contains(&deal));
    window.quit();
}

#[test]
fn two_hundred_switches_leave_nothing_behind() {
    let home = Home::new();
    let mut games = Games::default();
    games.add(SolitairePlugin);
    games.add(CavePlugin);
    let mut app = TestApp::with_games(games, Storage::at(home.path()), ());
    let switch = |app: &mut TestApp, times| {
        for (id, args) in
            [(SOLITAIRE, ["--deal", "1"]), (CAVE, ["--seed", "1"])].into_iter().cycle().take(times)
        {
            app.world_mut().commands().queue(Launch::new(id).args(args));
            app.frames(4);
            assert_eq!(**app.world().resource::<State<Screen>>(), id.screen());
        }
        app.leave();
        app.frames(3);
        app.census()
    };
    let before = switch(&mut app, 2);
    assert_eq!(switch(&mut app, 200), before);
}
