//! A data folder that release 1 wrote opens whole.
//!
//! `tests/release-1` is what its binary left after these were done in its window, less the cache:
//! FreeCell 617 was won by Solve, Klondike 1 was restarted and then played for six moves, a new
//! script was played for two, cave 7 was flown and its replay kept, and some settings and keys were
//! changed. Never edit it.

use std::path::{Path, PathBuf};

use parlour::host::launcher::{Controls, Games, Registry};
use parlour::host::testing::TestApp;
use parlour::prelude::*;
use parlour_cave_view::{CAVE, CavePlugin};
use parlour_light::{SOLITAIRE, SolitairePlugin};
use serde_json::{Value, json};

use crate::harness::Home;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn home_of_release_1() -> Home {
    let (home, fixture) =
        (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release-1"));
    for path in files_in(&fixture) {
        let name = path.strip_prefix(&fixture).unwrap().to_str().unwrap();
        home.write(name, std::fs::read(&path).unwrap());
    }
    home
}

fn open(home: &Home) -> TestApp {
    let mut games = Games::default();
    games.add(SolitairePlugin);
    games.add(CavePlugin);
    TestApp::with_games(games, Storage::at(home.path()), ())
}

fn assert_nothing_was_refused(app: &mut TestApp, home: &Home) {
    let warnings = app.world().resource::<Notices>().take().into_iter().filter(|it| it.warning);
    assert_eq!(warnings.collect::<Vec<_>>(), []);
    let set_aside = |path: &PathBuf| path.extension().is_some_and(|end| end == "bad");
    assert_eq!(files_in(home.path()).into_iter().find(set_aside), None);
}

#[test]
fn its_settings_and_keys_are_in_use() {
    let home = home_of_release_1();
    let mut app = open(&home);
    let world = app.world();
    let preferences = world.resource::<Preferences>();
    assert_eq!((preferences.volume, preferences.high_contrast), (0.48, true));
    for (game, name, keys) in
        [(CAVE, "Lift", "W, Space, Click, Pad A"), (SOLITAIRE, "Left", "Ctrl+;, Pad Left")]
    {
        let actions = &world.resource::<Registry>().find(game).unwrap().actions;
        let action = *actions.iter().find(|action| action.name() == name).unwrap();
        let bindings = world.resource::<Controls>().bindings(game, action);
        assert_eq!(bindings.iter().map(Binding::to_string).collect::<Vec<_>>().join(", "), keys);
    }
    assert_eq!(world.resource::<Records>().in_progress(SOLITAIRE), Some("My Game, 0%"));
    assert_nothing_was_refused(&mut app, &home);
}

#[test]
fn its_games_go_on_where_they_were_left_and_no_round_is_added() {
    let home = home_of_release_1();
    let mut app = open(&home);
    for (args, status) in
        [(&[][..], "My Game, deal 3, 2 moves"), (&["klondike"], "Klondike, deal 1, 6 moves")]
    {
        app.enter(args);
        assert_eq!(app.world().resource::<NowPlaying>().status, status);
        app.leave();
    }
    app.enter(&["freecell"]);
    app.leave();
    for args in
        [["--seed", "7"], ["--watch", home.path().join("cave/runs/best.ron").to_str().unwrap()]]
    {
        app.world_mut().commands().queue(Launch::new(CAVE).args(args));
        app.frames(5);
        assert_eq!(*app.world().resource::<State<Screen>>(), CAVE.screen());
        app.leave();
    }
    let rounds = |game| app.world().resource::<Records>().rounds(game).len();
    assert_eq!([rounds(SOLITAIRE), rounds(CAVE)], [2, 1]);
    assert_nothing_was_refused(&mut app, &home);
    // Changing the game wrote the settings again.
    let settings = home.read("solitaire/settings.ron");
    for kept in ["felt: Teal", "four_colours: true", "[\"klondike\"]", "Some(\"freecell\")"] {
        assert!(settings.contains(kept), "{kept} is not in {settings}");
    }
}

#[test]
fn its_rounds_replays_and_script_give_what_release_1_printed() {
    let home = home_of_release_1();
    let objects = |args: &[&str], fields: &[&str]| {
        let out = home.run(args);
        assert_eq!((out.code, out.stderr.as_str()), (0, ""), "{args:?}");
        let lines = out.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines
            .map(|line| fields.iter().map(|field| line[field].clone()).collect::<Value>())
            .collect::<Value>()
    };
    assert_eq!(
        objects(&["stats", "--json"], &["variant", "played", "won", "assisted", "best_score"]),
        json!([
            [null, 2, 1, 1, null],
            ["freecell", 1, 1, 1, null],
            ["klondike", 1, 0, 0, null],
            [null, 1, 0, 0, 24.0],
            ["seed", 1, 0, 0, 24.0],
        ])
    );
    for name in ["runs/best.ron", "runs/last.ron", "runs/seed-7.ron", "replays/cave-7-score-24.ron"]
    {
        let path = home.path().join("cave").join(name);
        let args = ["cave", "replay", path.to_str().unwrap(), "--json"];
        assert_eq!(
            objects(&args, &["seed", "score", "ticks", "crashed"]),
            json!([[7, 24, 177, true]])
        );
    }
    let deal = home.run(&["solitaire", "deal", "my-game", "3"]);
    assert!(deal.stdout.contains("tableau: <8D> <JD> <3S> <7H> <9D> 7C 8C\n"), "{deal:?}");
}
