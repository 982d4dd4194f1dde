use std::fs;

use bevy::prelude::*;
use parlour_cave_sim::{Cave, Input, Replay};
use parlour_host::prelude::*;
use tempfile::TempDir;

use super::Player;
use crate::{COINS, archive::Archive, run::Run};

fn home_with(name: &str, text: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    let path = home.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
    home
}

fn ghost_score(run: &Run) -> Option<u64> {
    run.ghost.as_ref().map(|ghost| ghost.outcome.score)
}

#[test]
fn each_run_is_one_round_even_if_it_is_left_in_mid_flight() {
    let mut player = Player::new(&["--seed", "10"]);
    let outcome = player.fly_and_crash(50.0);
    let round = &player.rounds()[0];
    assert!(outcome.coins > 0);
    assert_eq!(
        [Figure::SCORE, Figure::DISTANCE, COINS].map(|figure| round.get(figure).unwrap()),
        [outcome.score as f64, outcome.distance.floor(), outcome.coins.into()]
    );
    assert_eq!(round.again, ["--seed", "10"]);

    player.tap(KeyCode::Space);
    player.frames(20);
    let mut player = player.restart(&[]);
    player.leave();
    assert_eq!(player.rounds().len(), 2);
}

#[test]
fn the_best_run_of_a_cave_is_its_ghost_after_worse_runs_and_a_restart() {
    let mut player = Player::new(&["--seed", "1"]);
    assert_eq!(ghost_score(player.run()), None);
    let best = player.fly_and_crash(60.0);
    assert!(player.fly_and_crash(0.0).score < best.score);
    let mut player = player.restart(&["--seed", "2"]);
    assert_eq!(ghost_score(player.run()), None);
    assert!(player.fly_and_crash(120.0).score > best.score);

    let mut player = player.restart(&["--seed", "1"]);
    assert_eq!(
        (ghost_score(player.run()), player.run().best.score),
        (Some(best.score), best.score)
    );
    player.fly_and_crash(100.0);
    assert_eq!(player.run().ghost.as_ref().unwrap().tracked.flight.outcome(), best);
}

#[test]
fn an_endless_cave_can_be_flown_again_against_its_ghost() {
    let mut player = Player::new(&[]);
    let first = player.fly_and_crash(40.0);
    player.tap(KeyCode::KeyR);
    assert_eq!(
        (player.run().flight().cave().seed(), ghost_score(player.run())),
        (first.seed, Some(first.score))
    );
}

#[test]
fn a_shared_run_is_watched_to_the_same_end() {
    let mut player = Player::new(&["--daily"]);
    let flown = player.fly_and_crash(50.0);
    let path = player.world().resource::<Archive>().share(&player.run().recording).unwrap();

    let mut friend = Player::new(&["--watch", path.to_str().unwrap()]);
    friend.until(Run::can_retry);
    assert_eq!(friend.run().flight().outcome(), flown);
    assert!(friend.rounds().is_empty());
}

#[test]
fn a_race_under_another_tuning_sets_no_best() {
    let mut replay = Replay::new(Cave::new(1.into()));
    replay.record(Input::NONE);
    let home =
        home_with("rich.ron", &replay.to_string().replace("per_metre: 1.0", "per_metre: 900.0"));
    let path = home.path().join("rich.ron");
    let mut player = Player::at(home, &["--race", path.to_str().unwrap()]);
    assert!(player.fly_and_crash(0.0).score > 9000);
    assert!(player.rounds()[0].assisted);
    assert_eq!(player.world().resource::<Archive>().best(), None);
}

#[test]
fn a_kept_run_that_cannot_be_read_is_reported_and_never_overwritten() {
    for name in ["best.ron", "last.ron", "seed-1.ron"] {
        for text in ["(version: 1, generator: 1, seed: 1, tun", "(version: 99)"] {
            let mut player =
                Player::at(home_with(&format!("cave/runs/{name}"), text), &["--seed", "1"]);
            player.fly_and_crash(0.0);
            assert!(player.notices().iter().any(|notice| notice.contains(name)), "{name}: {text}");
            let files = fs::read_dir(player.home.path().join("cave/runs")).unwrap();
            assert!(
                files
                    .map(|file| fs::read_to_string(file.unwrap().path()))
                    .any(|held| held.unwrap() == text)
            );
        }
    }
}
