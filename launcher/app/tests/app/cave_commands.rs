//! `parlour cave`.

use parlour_cave_sim::{Cave, Generator};
use serde_json::Value;

use crate::harness::{Home, Output};

fn cave(home: &Home, words: &str) -> Output {
    home.run(&["cave"].into_iter().chain(words.split(' ')).collect::<Vec<_>>())
}

fn objects(output: &Output) -> Vec<Value> {
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn fly_prints_a_range_of_seeds_in_order() {
    let flights = objects(&cave(
        &Home::new(),
        "fly --seed 9007199254740989..9007199254740991 --distance 300 --json",
    ));
    assert_eq!(flights.len(), 3);
    for (flight, seed) in flights.iter().zip(9_007_199_254_740_989_u64..) {
        assert_eq!((&flight["seed"], &flight["crashed"]), (&seed.into(), &false.into()));
        assert!((300.0..300.5).contains(&flight["distance"].as_f64().unwrap()));
        assert!(["score", "coins", "ticks"].iter().all(|field| flight[field].is_u64()));
    }
}

#[test]
fn a_recorded_flight_replays_the_same_and_a_crash_is_a_result() {
    let home = Home::new();
    for (reaction, crashed) in [(250, false), (1500, true)] {
        let flown = cave(
            &home,
            &format!("fly --seed 7 --distance 5000 --reaction {reaction} --record run.ron --json"),
        );
        assert_eq!(objects(&flown)[0]["crashed"], crashed);
        assert_eq!(cave(&home, "replay run.ron --json").stdout, flown.stdout);
    }
    assert!(cave(&home, "replay run.ron").stdout.starts_with("seed 7: crashed at "));
}

#[test]
fn a_bad_replay_gets_one_line_that_names_the_cause() {
    let whole = parlour_cave_sim::Replay::new(Cave::classic(1.into())).to_string();
    for (input, cause) in [
        (whole[..200].to_owned(), "cut off"),
        (whole.replace("version: 1", "version: 2"), "newer Parlour"),
        (whole + &" ".repeat(17 << 20), "larger than the limit"),
        (format!("(a: {}1{})", "[".repeat(9999), "]".repeat(9999)), "nested too deeply"),
        ("x,top,bottom".to_owned(), "not a valid cave replay"),
    ] {
        let output = Home::new().run_with_input(&["cave", "replay", "-"], input);
        assert_eq!(
            (output.code, output.stdout.as_str(), output.stderr.lines().count()),
            (1, "", 1)
        );
        assert!(output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn profile_steps_as_decimals_do_and_prints_the_walls() {
    let expected = [-0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3].map(|x| {
        let walls = Cave::classic(7.into()).walls(x);
        format!("{x},{},{}\n", walls.top, walls.bottom)
    });
    let output = cave(&Home::new(), "profile --seed 7 --from -0.3 --to 0.3 --step 0.1");
    assert_eq!(output.stdout, format!("x,top,bottom\n{}", expected.concat()));
}

#[test]
fn a_seed_alone_means_generator_1_and_the_second_is_asked_for() {
    let home = Home::new();
    let classic = cave(&home, "fly --seed 7 --distance 5000").stdout;
    assert_eq!(classic, "seed 7: flew 5000.2 m, score 10140, coins 257, ticks 24614\n");

    let [safe, bold] = ["safe", "bold"].map(|style| {
        let flown = cave(
            &home,
            &format!(
                "fly --seed 7 --distance 500 --generator 2 --style {style} --record run.ron --json"
            ),
        );
        assert_eq!(cave(&home, "replay run.ron --json").stdout, flown.stdout);
        objects(&flown).remove(0)
    });
    assert!(safe["generator"] == 2 && bold["score"].as_u64() > safe["score"].as_u64());

    let walls = Cave::new(Generator::Second, 7.into()).walls(100.0);
    let output = cave(&home, "profile --seed 7 --from 100 --to 100 --step 1 --generator 2");
    assert_eq!(output.stdout, format!("x,top,bottom\n100,{},{}\n", walls.top, walls.bottom));
}

#[test]
fn bad_values_exit_1_and_bad_usage_exits_2() {
    let home = Home::new();
    for (words, code, cause) in [
        ("cave fly --seed 9007199254740992 --distance 1", 1, "9007199254740991"),
        ("cave fly --seed -1 --distance 1", 1, "seed"),
        ("cave fly --seed 5..2 --distance 1", 1, "ends before"),
        ("cave fly --seed 1 --distance NaN", 1, "metres"),
        ("cave fly --seed 1 --distance -5", 1, "metres"),
        ("cave fly --seed 1 --distance 1 --reaction -1", 1, "reaction"),
        ("cave fly --seed 1 --distance 1 --record no/such/folder.ron", 1, "cannot write"),
        ("cave fly --seed 1..2 --distance 1 --record run.ron", 2, "one seed"),
        ("--no-save cave fly --seed 1 --distance 1 --record run.ron", 2, "--no-save"),
        ("cave fly --seed 1 --distance 1 --generator 3", 1, "no cave generator 3"),
        ("cave fly --seed 1 --distance 1 --style wild", 1, "safe or bold"),
        ("play cave --seed 1 --challenge AAAA", 1, "cut off or damaged"),
        ("cave fly --seed 1", 2, "--distance"),
        ("cave replay missing.ron", 1, "missing.ron"),
        ("cave profile --seed 1 --from 0 --to 1 --step 0", 1, "--step"),
        ("cave profile --seed 1 --from 0 --to inf --step 1", 1, "--to"),
        ("cave profile --seed 1 --from 2 --to 1 --step 1", 1, "lies before"),
        ("play cave --seed 9007199254740992", 1, "not a seed"),
        ("play cave --watch missing.ron", 1, "missing.ron"),
        ("play cave --seed 1 --daily", 2, "--daily"),
        ("play cave --from 100", 2, "--autopilot"),
    ] {
        let output = home.run(&words.split(' ').collect::<Vec<_>>());
        assert_eq!((output.code, output.stderr.lines().count()), (code, 1), "{words}: {output:?}");
        assert!(output.stderr.contains(cause) && output.stdout.is_empty(), "{words}: {output:?}");
    }
    assert_eq!(home.read("run.ron"), "");
}
