use std::time::Duration;

use bevy::prelude::*;
use parlour_cave_sim::Input;
use parlour_host::prelude::*;

use super::Player;
use crate::run::{Phase, Run};

#[test]
fn a_run_waits_at_rest_for_a_key_a_click_or_a_pad_button() {
    let presses: [fn(&mut Player); 4] = [
        |player| player.tap(KeyCode::ArrowUp),
        |player| player.tap(KeyCode::Space),
        // On the card that says "click to fly".
        |player| player.click(Vec2::new(980.0, 360.0)),
        |player| player.pad(GamepadButton::South, true),
    ];
    for press in presses {
        let mut player = Player::new(&[]);
        player.frames(60);
        assert_eq!(
            (player.run().phase, player.ticks(), player.wants_frame()),
            (Phase::Waiting, 0, false)
        );
        press(&mut player);
        player.frames(2);
        assert_eq!(player.run().phase, Phase::Flying);
        assert_eq!(player.run().recording.playback().next(), Some(Input::LIFT));
    }
}

#[test]
fn a_click_on_a_button_does_not_launch() {
    let mut player = Player::new(&["--seed", "7"]);
    player.click(Vec2::new(1160.0, 682.0));
    player.tap(KeyCode::Space);
    assert_eq!(player.run().phase, Phase::Waiting);
}

#[test]
fn a_tap_shorter_than_a_frame_or_a_tick_counts_once() {
    let mut player = Player::new(&["--seed", "7"]);
    player.tap(KeyCode::Space);
    player.set_frame_time(Duration::from_millis(1));
    player.frames(10);
    player.tap(KeyCode::ArrowRight);
    player.frames(30);
    assert_eq!(
        player.run().recording.playback().filter(|input| input.holds(Input::BOOST)).count(),
        1
    );
}

#[test]
fn a_run_is_the_same_at_any_frame_rate() {
    let rates: [&[u32]; 4] = [&[30], &[60], &[144], &[13, 200, 47]];
    let outcomes = rates.map(|rates| {
        let mut player = Player::new(&["--seed", "7"]);
        player.key(KeyCode::ArrowUp, true);
        for &rate in rates.iter().cycle().take(400) {
            player.set_frame_time(Duration::from_secs(1) / rate);
            player.frames(1);
        }
        player.run().flight().outcome()
    });
    assert!(outcomes[0].crashed);
    assert_eq!(outcomes, [outcomes[0]; 4]);
}

#[test]
fn losing_focus_pauses_and_resuming_counts_down() {
    let mut player = Player::new(&["--seed", "7"]);
    player.tap(KeyCode::Space);
    player.focus(false);
    player.frames(2);
    let ticks = player.ticks();
    player.frames(200);
    assert_eq!(player.pause(), Pause::Paused);

    player.focus(true);
    player.world_mut().resource_mut::<NextState<Pause>>().set(Pause::Running);
    assert!(player.until(|run| run.phase == Phase::Flying).abs_diff(90) <= 2);
    assert_eq!(player.ticks(), ticks);
    player.frames(1);
    assert_eq!(player.ticks(), ticks + 2);
}

#[test]
fn a_stall_moves_nothing_and_counts_down() {
    let mut player = Player::new(&["--seed", "7"]);
    player.tap(KeyCode::Space);
    let ticks = player.ticks();
    player.set_frame_time(Duration::from_secs(20));
    player.frames(2);
    assert_eq!(player.ticks(), ticks);
    assert!(matches!(player.run().phase, Phase::Countdown(left) if left > 1.0));
}

#[test]
fn the_autopilot_starts_at_once_needs_no_focus_and_sets_no_record() {
    let mut player = Player::new(&["--seed", "7", "--autopilot"]);
    player.focus(false);
    player.until(|run| run.flight().distance() > 60.0);
    assert_eq!(player.pause(), Pause::Running);
    player.leave();
    assert!(player.rounds().is_empty());
}

#[test]
fn a_retry_needs_a_fresh_press_and_is_clean_within_half_a_second() {
    let mut player = Player::new(&[]);
    let first_cave = player.run().flight().cave().clone();
    player.key(KeyCode::ArrowUp, true);
    player.until(|run| !run.flight().is_flying());
    player.tap(KeyCode::Space);
    assert!(2 + player.until(Run::can_retry) < 28);
    player.frames(10);
    assert!(
        !player.run().flight().is_flying(),
        "a held key or a last frantic tap must not restart"
    );

    player.key(KeyCode::ArrowUp, false);
    player.frames(1);
    player.tap(KeyCode::ArrowUp);
    let run = player.run();
    assert_eq!((run.phase, run.flight().outcome().score), (Phase::Flying, 0));
    assert_ne!(*run.flight().cave(), first_cave);
    assert_eq!(player.world().resource::<crate::effects::Effects>().flash(), 0.0);
}

#[test]
fn frames_stop_once_a_crash_has_settled() {
    let mut player = Player::new(&[]);
    player.fly_and_crash(0.0);
    assert!(player.wants_frame());
    player.frames(300);
    assert!(!player.wants_frame());
}
