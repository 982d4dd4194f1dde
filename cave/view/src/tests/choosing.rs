use std::fs;

use bevy::{prelude::*, window::FileDragAndDrop};
use parlour_cave_sim::{Outcome, Replay};

use super::Player;
use crate::{archive::Archive, course::Course, run::Run};

/// How many stops of the focus it takes to reach the buttons of the dialog's first replay.
const WATCH: usize = 6;
const RACE: usize = 7;
const SAVE: usize = 8;

fn after_a_crash() -> (Player, Outcome) {
    let mut player = Player::new(&[]);
    let flown = player.fly_and_crash(30.0);
    (player, flown)
}

fn press_button(player: &mut Player, stop: usize) {
    player.frames(4);
    (0..stop).for_each(|_| player.tap(KeyCode::Tab));
    player.tap(KeyCode::Enter);
    player.frames(4);
}

fn choose(player: &mut Player, stop: usize) {
    player.tap(KeyCode::KeyM);
    press_button(player, stop);
}

#[test]
fn the_best_run_is_watched_and_raced_from_the_dialog() {
    let (mut player, flown) = after_a_crash();
    choose(&mut player, WATCH);
    assert!(matches!(player.run().course, Course::Watch(_)));
    player.until(Run::can_retry);
    assert_eq!(player.run().flight().outcome(), flown);

    choose(&mut player, RACE);
    assert!(matches!(player.run().course, Course::Race(_)));
    assert_eq!(player.run().ghost.as_ref().map(|ghost| ghost.outcome), Some(flown));
}

#[test]
fn the_d_pad_gets_past_the_seeds_field_to_the_replays() {
    let (mut player, _) = after_a_crash();
    let down = [GamepadButton::DPadDown; 4];
    let rightmost = [GamepadButton::DPadRight; 2];
    for button in [&[GamepadButton::North], &down[..], &rightmost, &[GamepadButton::South]].concat()
    {
        player.pad(button, true);
        player.pad(button, false);
        player.frames(5);
    }
    assert!(matches!(player.run().course, Course::Watch(_)), "{}", player.run().course.title());
}

#[test]
fn a_saved_run_can_be_dropped_on_a_friends_window() {
    let (mut player, flown) = after_a_crash();
    choose(&mut player, SAVE);
    let name = format!("cave/replays/cave-{}-score-{}.ron", flown.seed, flown.score);
    let path_buf = player.home.path().join(name);
    assert_eq!(Replay::open(&path_buf).unwrap().play().outcome(), flown);

    let mut friend = Player::new(&[]);
    let drop = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf };
    friend.world_mut().write_message(drop);
    press_button(&mut friend, RACE);
    assert_eq!(friend.run().best.score, flown.score);
}

#[test]
fn a_run_that_could_not_be_saved_is_not_said_to_be() {
    let (mut player, _) = after_a_crash();
    fs::write(player.home.path().join("cave/replays"), "in the folder's way").unwrap();
    choose(&mut player, SAVE);
    let notices = player.notices();
    assert!(notices.iter().any(|notice| notice.starts_with("Not saved")), "{notices:?}");
    assert_eq!(player.world().resource::<Archive>().shared_files().count(), 0);
}
