//! The screens, used by mouse alone, keyboard alone and gamepad alone.

use bevy::prelude::*;
use parlour_host::launcher::{Controls, Device};
use parlour_host::prelude::*;

use super::user::{DUCK, JUMP, MenuUser, id};
use crate::page::Page;

const DEVICES: [Device; 3] = [Device::Pointer, Device::Keyboard, Device::Pad];

#[test]
fn the_last_of_thirty_games_can_be_opened_and_left() {
    for device in DEVICES {
        let mut player = MenuUser::new(device, 30);
        player.choose("Game 30");
        assert_eq!(**player.get::<State<Screen>>(), id(30).screen());
        player.press(KeyCode::Escape, GamepadButton::Start);
        player.choose("Back to the launcher");
        assert_eq!(**player.get::<State<Screen>>(), Screen::Launcher);
        assert_eq!(player.focused(), "Game 30");
    }
}

#[test]
fn settings_change_at_once() {
    for device in DEVICES {
        let mut player = MenuUser::new(device, 2);
        player.choose("Settings");
        player.choose("High contrast");
        assert!(player.get::<Preferences>().high_contrast);
        let row = player.reach("Volume");
        if device == Device::Pointer {
            player.click(Vec2::new(row.max.x - 20.0, row.center().y));
        } else {
            (0..5).for_each(|_| player.press(KeyCode::ArrowRight, GamepadButton::DPadRight));
        }
        assert_eq!(player.get::<Preferences>().volume, 1.0, "{device:?}");
        player.back();
        assert_eq!((*player.get::<Page>(), player.focused()), (Page::Games, "Game 1".into()));
    }
}

#[test]
fn an_action_is_rebound_with_its_conflict_shown_then_reset_and_the_reset_undone() {
    for (device, old, new) in [
        (Device::Keyboard, "Space", Binding::key(KeyCode::KeyD)),
        (Device::Pad, "Pad A", Binding::pad(GamepadButton::North)),
    ] {
        let mut player = MenuUser::new(device, 2);
        for label in ["Controls", "Game 2", "Jump", old] {
            player.choose(label);
        }
        player.press(KeyCode::KeyD, GamepadButton::North);
        let bindings = player.get::<Controls>().bindings(id(2), JUMP);
        assert!(bindings.len() == 2 && bindings.contains(&new), "{bindings:?}");
        assert!(player.sees("Also Duck"));

        player.choose("Add");
        player.press(KeyCode::Escape, GamepadButton::Start);
        assert!(player.sees("Done"), "cancelling leaves the dialog open");
        player.back();
        assert_eq!(player.focused(), "Jump");
        player.choose("Reset all");
        assert_eq!(player.get::<Controls>().bindings(id(2), JUMP), JUMP.defaults());
        player.choose("Undo reset");
        assert!(player.get::<Controls>().bindings(id(2), JUMP).contains(&new));
    }
}

#[test]
fn a_mouse_button_is_bound_by_a_click_on_the_target_and_not_on_cancel() {
    let mut player = MenuUser::new(Device::Pointer, 1);
    for label in ["Controls", "Duck", "Add", "Cancel", "Add"] {
        player.choose(label);
    }
    assert_eq!(player.get::<Controls>().bindings(id(1), DUCK), DUCK.defaults());
    player.click(Vec2::new(640.0, 360.0));
    assert_eq!(
        player.get::<Controls>().bindings(id(1), DUCK)[2..],
        [Binding::mouse(MouseButton::Left)]
    );
}

#[test]
fn resetting_statistics_asks_first() {
    for device in DEVICES {
        let mut player = MenuUser::new(device, 2).with_rounds();
        for label in ["Statistics", "Game 2", "Reset statistics…", "Cancel"] {
            player.choose(label);
        }
        assert_eq!(player.get::<Records>().rounds(id(2)).len(), 3);
        player.choose("Reset statistics…");
        player.choose("Reset");
        assert!(player.sees("No rounds yet") && player.sees("rounds.ron."), "{device:?}");
    }
}

#[test]
fn a_variant_is_singled_out_and_a_past_round_is_launched_with_its_arguments() {
    for device in DEVICES {
        let mut player = MenuUser::new(device, 2).with_rounds();
        for label in ["Statistics", "Game 2", "yukon"] {
            player.choose(label);
        }
        assert!(!player.sees("Play golf again"));
        player.choose("Play yukon again");
        assert!(player.sees("--no-such-flag"), "the game was given them, and refused");
    }
}

#[test]
fn help_pauses_the_game_while_it_shows() {
    for device in [Device::Keyboard, Device::Pad] {
        let mut player = MenuUser::new(device, 1);
        player.choose("Game 1");
        for pause in [Pause::Paused, Pause::Running] {
            player.press(KeyCode::F1, GamepadButton::Select);
            assert_eq!(
                (**player.get::<State<Pause>>(), player.sees("Close")),
                (pause, pause == Pause::Paused)
            );
        }
    }
}

#[test]
fn every_page_comes_to_rest() {
    let mut player = MenuUser::new(Device::Keyboard, 2).with_rounds();
    for labels in [&["Statistics", "Game 2"][..], &["Settings"], &["Controls"], &["Games"]] {
        labels.iter().for_each(|label| player.choose(label));
        player.frames(20);
        assert!(!player.wants_frame(), "{labels:?}");
    }
    player.choose("Game 1");
    player.back();
    for label in ["Settings", "Back", "Controls", "Jump"] {
        player.choose(label);
        player.frames(20);
        assert!(!player.wants_frame(), "paused, at {label}");
    }
}
