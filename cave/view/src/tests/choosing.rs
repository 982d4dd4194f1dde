use std::fs;

use bevy::{prelude::*, window::FileDragAndDrop};
use parlour_cave_sim::{CaveRun, CaveRunPhase, FlightSummary, Generator, Mode, Replay};

use super::player::CaveTester;

fn after_a_crash() -> (CaveTester, FlightSummary) {
    let mut player = CaveTester::new(&[]);
    let flown = player.fly_and_crash(30.0);
    (player, flown)
}

fn choose(player: &mut CaveTester, labels: &[&str]) {
    player.tap(KeyCode::KeyM);
    labels.iter().for_each(|label| player.press(label));
}

#[test]
fn the_best_run_is_watched_and_raced_from_the_dialog() {
    let (mut player, flown) = after_a_crash();
    assert!(player.sees("No. 1 in") && player.sees("Hit the floor in The "));
    choose(&mut player, &["Best runs", "Watch"]);
    assert!(matches!(player.run().mode, Mode::Watch(_)));
    player.press("Hold");
    let ticks = player.ticks();
    player.frames(10);
    assert_eq!((player.ticks(), player.wants_frame()), (ticks, false));
    player.press("Play");
    player.until(CaveRun::can_retry);
    assert_eq!((player.run().flight().summary(), player.rounds().len()), (flown, 1));

    choose(&mut player, &["Best runs", "Race"]);
    assert!(matches!(player.run().mode, Mode::Race(_)));
    assert_eq!(player.run().ghost.as_ref().map(|ghost| ghost.summary), Some(flown));
}

#[test]
fn the_dialog_holds_a_flight_still_and_it_counts_down_after() {
    let mut player = CaveTester::new(&[]);
    player.tap(KeyCode::Space);
    player.tap(KeyCode::KeyM);
    let ticks = player.ticks();
    player.frames(200);
    player.press("Close");
    assert!(
        matches!(player.run().phase, CaveRunPhase::Countdown(left) if left > 1.0)
            && player.ticks() == ticks
    );
}

#[test]
fn the_d_pad_gets_past_the_seeds_field_to_practice() {
    let (mut player, _) = after_a_crash();
    let down = [GamepadButton::DPadDown; 6];
    for button in [&[GamepadButton::North], &down[..], &[GamepadButton::South]].concat() {
        player.pad(button, true);
        player.pad(button, false);
        player.frames(5);
    }
    assert!(matches!(player.run().mode, Mode::Practice(_)), "{}", player.run().mode.title());
    choose(&mut player, &["Classic"]);
    assert_eq!(player.run().mode, Mode::Endless(Generator::Classic));
}

#[test]
fn a_saved_run_can_be_dropped_on_a_friends_window_and_deleted() {
    let (mut player, flown) = after_a_crash();
    choose(&mut player, &["Best runs", "More", "Save"]);
    let path = player
        .home
        .path()
        .join(format!("cave/replays/cave-{}-score-{}.ron", flown.seed, flown.score));
    assert_eq!(Replay::open(&path).unwrap().play().summary(), flown);

    let mut friend = CaveTester::new(&[]);
    friend.leave();
    friend.world_mut().write_message(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: path.clone(),
    });
    friend.press("Race");
    assert_eq!(friend.run().best.score, flown.score);

    ["Replays", "More", "Delete"].iter().for_each(|label| player.press(label));
    assert!(path.exists());
    player.press("Delete for good");
    player.world().resource::<parlour_host::Storage>().flush().unwrap();
    assert!(!path.exists());
}

#[test]
fn a_dropped_file_that_is_no_replay_says_why() {
    let mut player = CaveTester::new(&[]);
    let path_buf = player.home.path().join("half.ron");
    fs::write(&path_buf, "(version: 1, generator: 2, se").unwrap();
    player
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    assert!(player.sees("cut off"));
}

#[test]
fn a_run_that_could_not_be_saved_is_not_said_to_be() {
    let (mut player, _) = after_a_crash();
    fs::write(player.home.path().join("cave/replays"), "in the folder's way").unwrap();
    choose(&mut player, &["Best runs", "More", "Save"]);
    let notices = player.notices();
    assert!(
        !notices.is_empty() && notices.iter().all(|notice| !notice.starts_with("Saved")),
        "{notices:?}"
    );
}
