//! `new` and `check`, and the user's own scripts.

use std::path::Path;

use super::{complaint, objects, result, run};
use crate::harness::Home;

fn write_script(home: &Home, id: &str, text: &str) {
    home.write(&format!("solitaire/scripts/{id}.lua"), text);
}

#[test]
fn a_new_script_is_listed_and_plays() {
    let home = Home::new();
    let path = result(&home, "new my-game", "");
    assert_eq!(Path::new(path.trim_end()), home.path().join("solitaire/scripts/my-game.lua"));
    assert_eq!(result(&home, "check my-game --deals 2", ""), "my-game: ok\n");
    let games = objects(&result(&home, "list --json", ""));
    assert!(games.iter().any(|game| game["name"] == "My Game" && game["group"] == "My Games"));

    let by_path = Home::new().run(&["solitaire", "deal", path.trim_end(), "7"]);
    assert_eq!(by_path.stdout, result(&home, "deal my-game 7", ""));
}

#[test]
fn a_new_script_from_a_game_deals_as_that_game_does() {
    let home = Home::new();
    let path = result(&home, "new mine --from gaps", "");
    let copied = home.run(&["solitaire", "new", "copy", "--from", path.trim_end()]);
    assert_eq!(copied.code, 0, "{}", copied.stderr);
    for id in ["mine", "copy"] {
        assert_eq!(result(&home, &format!("deal {id} 5"), ""), result(&home, "deal gaps 5", ""));
    }
}

/// The annotations that an editor finds through the settings beside the scripts.
fn annotations(home: &Home) -> String {
    let settings: serde_json::Value =
        serde_json::from_str(&home.read("solitaire/scripts/.luarc.json")).unwrap();
    let folder = settings["workspace.library"][0].as_str().unwrap();
    home.read(&format!("solitaire/scripts/{folder}/variant.lua"))
}

#[test]
fn a_new_script_has_annotations() {
    let home = Home::new();
    result(&home, "new first", "");
    assert!(annotations(&home).contains("---@class Variant"));
}

#[test]
fn a_check_annotates_a_script_that_was_dropped_in() {
    let home = Home::new();
    result(&home, "check golf --deals 1", "");
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "there are no scripts yet");
    write_script(&home, "mine", "return variant { name = 'Mine', extends = 'golf' }");
    result(&home, "check mine --deals 1 --no-save", "");
    assert!(!home.path().join("cache").exists());
    result(&home, "check mine --deals 1", "");
    assert!(annotations(&home).contains("---@class Variant"));
}

#[test]
fn new_never_overwrites_and_takes_only_a_free_plain_name() {
    let home = Home::new();
    write_script(&home, "draft", "-- an evening's work");
    for (arguments, cause) in [
        ("draft", "taken"),
        ("klondike", "taken"),
        ("freecell-1-cell", "taken"),
        ("../up", "not a plain name"),
        ("Mine", "not a plain name"),
        ("mine.lua", "not a plain name"),
        ("", "not a plain name"),
        ("mine --from klondik", "did you mean `klondike`?"),
        ("mine --no-save", "--no-save"),
    ] {
        let message = complaint(&home, &format!("new {arguments}"), "", 1);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(home.read("solitaire/scripts/draft.lua"), "-- an evening's work");
    assert_eq!(home.path().join("solitaire/scripts").read_dir().unwrap().count(), 1);
}

#[test]
fn broken_scripts_fail_the_check_and_hide_no_others() {
    let home = Home::new();
    write_script(&home, "endless", "\nwhile true do end");
    write_script(&home, "golf", "return variant { name = 'Mine', extends = 'klondike' }");
    write_script(&home, "good", "return variant { name = 'Good', extends = 'golf' }");

    let (listed, checked) = (run(&home, "list", ""), run(&home, "check --deals 1", ""));
    assert_eq!((listed.code, checked.code), (0, 1));
    for out in [&listed, &checked] {
        assert!(out.stdout.contains("\ngood") && out.stdout.contains("\nyukon"));
        assert!(out.stderr.contains("endless.lua:2: the script runs too long"), "{}", out.stderr);
        assert!(out.stderr.contains("golf.lua: the id `golf` belongs to a shipped game"));
    }
    assert!(checked.stderr.contains("parlour: 2 of "), "only those fail: {}", checked.stderr);
    assert!(run(&home, "deal golf 1", "").stderr.contains("rename the file"));
}

#[test]
fn a_failing_hook_is_an_error_in_every_command() {
    let home = Home::new();
    let script = "return variant { name = 'Bad', extends = 'golf',\nafter_move = function() error('boom') end }";
    write_script(&home, "bad", script);
    for line in
        ["check bad", "moves bad --deal 1", "replay bad --deal 1 --moves -", "solve bad --deal 1"]
    {
        assert!(complaint(&home, line, "s1", 1).contains("bad.lua:2: boom"), "{line}");
    }
}

#[test]
fn a_script_that_is_not_utf_8_plays_with_a_warning() {
    let home = Home::new();
    home.write("solitaire/scripts/bobs.lua", b"\nreturn { name = 'Bob\x92s', extends = 'golf' }");
    for out in [run(&home, "list", ""), run(&home, "deal bobs 1", "")] {
        assert_eq!(out.code, 0);
        assert!(out.stderr.contains("bobs.lua: line 2 has bytes that are not UTF-8"), "{out:?}");
    }
    assert_eq!(result(&home, "deal bobs 1", ""), result(&home, "deal golf 1", ""));
}

#[test]
fn an_odd_name_spoils_no_other_line_of_the_list() {
    let (home, plain) = (Home::new(), result(&Home::new(), "list", ""));
    let name = format!("a\u{202e}{}", "b".repeat(78));
    write_script(&home, "long", &format!("return {{ name = '{name}', extends = 'golf' }}"));
    let listed = result(&home, "list", "");
    let (long, others): (Vec<_>, Vec<_>) = listed.lines().partition(|it| it.starts_with("long "));
    assert!(long[0].contains(&name.replace('\u{202e}', " ")), "{}", long[0]);
    assert_eq!(others, Vec::from_iter(plain.lines()));
}

#[test]
fn the_check_finds_mistakes_that_load_and_one_that_shows_only_near_the_end() {
    let home = Home::new();
    for (keys, cause) in [
        ("tableau = { build = king }", "needs a rule of two cards"),
        ("after_move = function(game) game.redeals_left = 5 end", "cannot be set"),
        (
            "after_move = function(game) return count_cards(game.foundations) > 45 and game.late or nil end",
            "`late` is not defined (deal 1, after t",
        ),
    ] {
        write_script(
            &home,
            "mine",
            &format!("return {{ name = 'M', extends = 'freecell',\n{keys} }}"),
        );
        assert_eq!(result(&home, "deal mine 1", ""), result(&home, "deal freecell 1", ""));
        let message = complaint(&home, "check mine --deals 1", "", 1);
        assert!(message.contains("mine.lua:2: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_hook_that_fails_deep_in_a_search_is_reported_with_moves_that_lead_there() {
    let home = Home::new();
    let hook = "function(game) assert(count_cards(game.foundations) < 20, 'late') end";
    write_script(
        &home,
        "mine",
        &format!("return {{ name = 'M', extends = 'freecell', after_move = {hook} }}"),
    );
    let message = complaint(&home, "solve mine --deal 1 --timeout 600", "", 1);
    let (error, moves) = message.split_once(" (deal 1, after ").expect(&message);
    assert!(error.ends_with("mine.lua:1: late"), "{error}");
    let replayed =
        complaint(&home, "replay mine --deal 1 --moves -", moves.trim_end_matches(")\n"), 1);
    assert!(replayed.contains("mine.lua:1: late"), "{replayed}");
}

#[test]
fn the_check_runs_the_tests_beside_a_script() {
    let home = Home::new();
    write_script(&home, "mine", "return variant { name = 'Mine', extends = 'golf' }");
    let tests = "tableau: 8S\ntableau: 9S\nfoundation: 7H\nrest: foundation\nallowed: t1-f1\n";
    home.write("solitaire/scripts/mine.test", format!("{tests}refused: t2-f1"));
    let passed = result(&home, "check mine --deals 1", "");
    assert_eq!(passed, "mine: ok; 2 of 2 expectations in mine.test hold\n");
    home.write("solitaire/scripts/mine.test", format!("{tests}allowed: t2-f1"));
    let message = complaint(&home, "check mine --deals 1", "", 1);
    assert!(message.contains("mine.test: line 6: t2-f1 should be allowed"), "{message}");
}

#[test]
fn print_goes_to_standard_error_and_a_search_prints_nothing() {
    let home = Home::new();
    let script =
        "return { name = 'M', extends = 'golf', after_move = function(_, move) print(move) end }";
    write_script(&home, "mine", script);
    let replayed = run(&home, "replay mine --deal 1 --moves -", "s1");
    assert!(replayed.stderr.ends_with("mine.lua:1: s1\n"), "{replayed:?}");
    assert_eq!(replayed.stderr.lines().count(), 1);
    assert_eq!(run(&home, "solve mine --deal 1 --timeout 0.2", "").stderr, "");
}

#[test]
fn a_new_script_brings_the_layout_along() {
    let home = Home::new();
    let path = result(&home, "new mine --from pyramid", "");
    assert_eq!(home.run(&["solitaire", "new", "copy", "--from", path.trim_end()]).code, 0);
    let layout = include_str!("../../../../../scripts/pairing/pyramid.ron");
    for id in ["mine", "copy"] {
        assert_eq!(home.read(&format!("solitaire/scripts/{id}.ron")), layout);
        assert_eq!(result(&home, &format!("check {id} --deals 1"), ""), format!("{id}: ok\n"));
    }
}

#[test]
fn a_bad_layout_fails_the_check() {
    let home = Home::new();
    write_script(&home, "mine", "return variant { name = 'Mine', extends = 'golf' }");
    home.write("solitaire/scripts/mine.ron", "(nonsense");
    assert!(complaint(&home, "check mine --deals 1", "", 1).contains("layout"));
}

#[test]
fn the_win_rate_counts_the_deals_that_the_solver_wins() {
    let line = "check freecell --deals 1 --win-rate=5 --timeout 600";
    let rate = result(&Home::new(), line, "");
    assert!(rate.starts_with("freecell: ok; 5 winnable, 0 lost, 0 unknown"), "{rate}");
}

/// Saves each script of the tutorial and runs each command. `…` in the output stands for any text.
#[test]
fn the_tutorial_works_as_written() {
    let page = include_str!("../../../../../docs/writing-a-variant.md").replace("\r\n", "\n");
    let (home, mut commands) = (Home::new(), 0);
    for block in page.split("```").skip(1).step_by(2) {
        if let Some(script) = block.strip_prefix("lua\n") {
            let name = script.lines().next().unwrap().trim_start_matches("-- ");
            write_script(&home, name.trim_end_matches(".lua"), script);
        }
        for step in block.split("$ parlour solitaire ").skip(1) {
            let (line, expected) = step.split_once('\n').unwrap();
            // The figures are left open, so the solver need not take its time.
            let solves = line.starts_with("solve") || line.contains("--win-rate");
            let out =
                run(&home, &format!("{line}{}", if solves { " --timeout 0.02" } else { "" }), "");
            assert_eq!(out.code, i32::from(expected.starts_with("parlour:")), "{line}: {out:?}");
            let printed = (out.stdout + &out.stderr).replace('\\', "/");
            let mut rest = printed.as_str();
            for part in expected.split('…') {
                rest = rest.split_once(part).unwrap_or_else(|| panic!("{line}: {printed}")).1;
            }
            commands += 1;
        }
    }
    assert!(commands >= 9);
}
