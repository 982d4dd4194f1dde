use std::fs;

use bevy::prelude::*;
use parlour_cave_sim::{Generator, Mode};
use parlour_host::{launcher::reset_records, prelude::*};
use tempfile::TempDir;

use super::player::CaveTester;
use crate::id::{CAVE, COINS};

#[test]
fn each_run_is_one_round_even_if_it_is_paused_or_left_in_mid_flight() {
    let mut player = CaveTester::new(&["--seed", "10"]);
    let summary = player.fly_and_crash(50.0);
    let round = &player.rounds()[0];
    assert!(summary.coins > 0);
    assert_eq!(
        [Figure::SCORE, Figure::DISTANCE, COINS].map(|figure| round.get(figure).unwrap()),
        [summary.score as f64, summary.distance.floor(), summary.coins.into()]
    );
    assert_eq!(
        (round.variant.as_str(), round.again.join(" ")),
        ("seed", "--generator 1 --seed 10".into())
    );

    player.tap(KeyCode::Space);
    player.frames(10);
    player.world_mut().write_message(SaveNow);
    player.frames(20);
    let left_at = player.run().flight().distance().floor();
    let mut player = player.restart(&[]);
    player.leave();
    assert_eq!(player.rounds().len(), 2);
    assert_eq!(player.rounds()[1].get(Figure::DISTANCE), Some(left_at));
}

#[test]
fn a_run_in_hand_is_on_disk_after_every_warning_of_an_end() {
    let warnings: [fn(&mut CaveTester); 4] = [
        |player| player.focus(false),
        |player| player.tap(KeyCode::Escape),
        |player| _ = player.world_mut().write_message(SaveNow),
        |player| _ = player.world_mut().write_message(AppExit::Success),
    ];
    for warn in warnings {
        let mut player = CaveTester::new(&["--seed", "7"]);
        player.tap(KeyCode::Space);
        player.frames(30);
        warn(&mut player);
        player.frames(1);
        player.world().resource::<Storage>().flush().unwrap();
        let folder = player.home.path().join("cave");
        assert!(fs::read_to_string(folder.join("rounds.ron")).unwrap().contains("Seed 7, left"));
        assert_eq!(fs::read_dir(folder.join("runs")).unwrap().count(), 1);
    }
}

#[test]
fn play_again_on_todays_daily_stays_the_daily() {
    let mut player = CaveTester::new(&["--daily"]);
    player.fly_and_crash(0.0);
    let again = player.rounds()[0].again.clone();
    let player = player.restart(&again.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(player.run().mode, Mode::Daily(Generator::Second));
}

#[test]
fn the_first_releases_endless_best_is_classics_and_not_the_new_caves() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("cave")).unwrap();
    let round = r#"(version:1,at:1,variant:"endless",title:"Endless",outcome:Finished,figures:{"distance":900.0,"score":1234.0})"#;
    fs::write(home.path().join("cave/rounds.ron"), format!("{round}\n")).unwrap();
    let player = CaveTester::at(home, &["--generator", "1"]);
    assert_eq!((player.run().best.score, player.run().best.distance), (1234, 900.0));
    assert_eq!(player.rounds()[0].title, "Classic");
    assert_eq!(player.restart(&[]).run().best.score, 0);
}

#[test]
fn a_reset_of_the_statistics_takes_the_ghosts_and_leaves_the_coins() {
    let mut player = CaveTester::new(&["--seed", "10"]);
    let flown = player.fly_and_crash(50.0);
    let storage = player.world().resource::<Storage>().clone();
    // As an import leaves them.
    let folder = storage.game(CAVE);
    folder.add_version("runs.ron", &folder.peek("runs.ron").unwrap());
    reset_records(&mut player.world_mut().resource_mut(), &storage, CAVE).unwrap();
    player.frames(2);
    player.tap(KeyCode::KeyR);
    assert!(player.run().ghost.is_none() && player.run().best.score == 0);
    let player = player.restart(&[]);
    assert_eq!(
        player.world().resource::<crate::play::ActiveSession>().progress.coins(),
        u64::from(flown.coins)
    );
}
