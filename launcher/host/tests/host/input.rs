//! From keys, clicks and pads to actions.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour_host::launcher::Controls;
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;

use crate::toy::*;

fn playing_toy() -> (Data, TestApp) {
    let data = Data::new();
    let mut app = data.start();
    app.enter(&[]);
    (data, app)
}

/// Runs a frame, and takes the actions that the game has seen.
fn seen(app: &mut TestApp) -> Vec<Action> {
    app.frames(1);
    std::mem::take(&mut app.world_mut().resource_mut::<Seen>().actions)
}

fn held(app: &TestApp, action: Action) -> bool {
    app.world().resource::<Actions>().held(action)
}

#[test]
fn taps_shorter_than_a_frame_all_count_in_order() {
    let (_data, mut app) = playing_toy();
    for key in [KeyCode::Space, KeyCode::KeyZ, KeyCode::Space] {
        app.key(key, true);
        app.key(key, false);
    }
    assert_eq!(seen(&mut app), [JUMP, LEFT, JUMP]);
    assert!(held(&app, JUMP));
    assert_eq!(seen(&mut app), []);
    assert!(!held(&app, JUMP));
}

#[test]
fn a_chord_within_one_frame_is_told_from_its_plain_key() {
    let (_data, mut app) = playing_toy();
    for (modifier, expected) in [
        (KeyCode::ControlRight, &[UNDO][..]),
        (KeyCode::ShiftLeft, &[LEFT]),
        (KeyCode::AltLeft, &[]),
    ] {
        for (key, down) in
            [(modifier, true), (KeyCode::KeyZ, true), (modifier, false), (KeyCode::KeyZ, false)]
        {
            app.key(key, down);
        }
        assert_eq!(seen(&mut app), expected, "{modifier:?}");
    }
}

#[test]
fn a_letter_is_the_one_on_the_players_key() {
    let (_data, mut app) = playing_toy();
    // On a German keyboard, Z is where Y is on an American one.
    app.key_meaning(KeyCode::KeyY, Key::Character("z".into()), true);
    assert_eq!(seen(&mut app), [LEFT]);
}

#[test]
fn no_key_carries_over_a_pause_or_a_switch() {
    let (_data, mut app) = playing_toy();
    app.key(KeyCode::Space, true);
    assert_eq!(seen(&mut app), [JUMP]);
    app.tap(KeyCode::Escape);
    app.tap(KeyCode::KeyZ);
    assert_eq!(pause(&app), Some(Pause::Paused));
    app.tap(KeyCode::Escape);
    assert_eq!(
        (pause(&app), seen(&mut app), held(&app, JUMP)),
        (Some(Pause::Running), vec![], false)
    );

    app.pad(GamepadButton::South, true);
    assert_eq!(seen(&mut app), [JUMP]);
    app.enter(&[]);
    assert_eq!((seen(&mut app), held(&app, JUMP)), (vec![], false));
}

#[test]
fn a_click_on_the_toolbar_does_not_reach_the_game() {
    let (_data, mut app) = playing_toy();
    assert_eq!(app.world().resource::<GuiState>().free_rect(), Rect::new(0.0, 50.0, 1280.0, 720.0));
    app.click(Vec2::new(600.0, 70.0));
    assert_eq!(seen(&mut app), [JUMP]);
    app.click(Vec2::new(600.0, 40.0));
    assert_eq!(seen(&mut app), []);

    app.world_mut().resource_mut::<Preferences>().zoom = 1.5;
    app.frames(3);
    app.click(Vec2::new(600.0, 70.0));
    assert_eq!(seen(&mut app), [], "the toolbar is now 75 pixels high");
}

#[test]
fn a_dialog_has_the_keys_and_escape() {
    let (_data, mut app) = playing_toy();
    app.world_mut().resource_mut::<Board>().dialog = true;
    app.frames(1);
    app.tap(KeyCode::Space);
    app.tap(KeyCode::Escape);
    assert_eq!((seen(&mut app), pause(&app)), (vec![], Some(Pause::Running)));
}

#[test]
fn a_pad_plugged_in_later_plays_and_lets_go_when_unplugged() {
    let (_data, mut app) = playing_toy();
    let pad = app.world_mut().spawn_empty().id();
    let plug = |app: &mut TestApp, connection| {
        let event = GamepadConnectionEvent::new(pad, connection);
        app.world_mut().write_message(event.clone());
        app.world_mut().write_message(RawGamepadEvent::Connection(event));
        app.frames(1);
    };
    plug(
        &mut app,
        GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None },
    );
    let push = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, -1.0);
    app.world_mut().write_message(RawGamepadEvent::Axis(push));
    assert_eq!(seen(&mut app), [LEFT]);
    assert_eq!(app.world().resource::<Actions>().label(JUMP), "Pad A");

    app.frames(26);
    assert_eq!(seen(&mut app), [LEFT], "it first repeats after 0.4 s");
    plug(&mut app, GamepadConnection::Disconnected);
    assert!(!held(&app, LEFT));
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let (_data, mut app) = playing_toy();
    app.focus(false);
    app.frames(2);
    app.pad(GamepadButton::Start, true);
    app.frames(2);
    assert_eq!(pause(&app), Some(Pause::Paused));
}

#[test]
fn a_rebinding_applies_at_once_and_is_kept() {
    let (data, mut app) = playing_toy();
    app.world_mut().resource_mut::<Controls>().rebind(TOY, JUMP, vec![Binding::key(KeyCode::KeyJ)]);
    let mut restarted = data.start();
    restarted.enter(&[]);
    for app in [&mut app, &mut restarted] {
        app.tap(KeyCode::Space);
        assert_eq!(seen(app), []);
        app.tap(KeyCode::KeyJ);
        assert_eq!(seen(app), [JUMP]);
    }
}

#[test]
fn a_trigger_counts_at_a_third_of_its_travel() {
    let (_data, mut app) = playing_toy();
    let pad = app.world_mut().spawn(Gamepad::default()).id();
    let settings = app.world().get::<GamepadSettings>(pad).unwrap();
    let trigger = settings.get_button_settings(GamepadButton::RightTrigger2);
    assert!(trigger.is_pressed(1.0 / 3.0) && trigger.is_released(0.1));
}

#[test]
fn a_button_in_the_pause_menu_presses_its_action_on_resuming() {
    let (_data, mut app) = playing_toy();
    app.tap(KeyCode::Escape);
    app.world_mut().resource_mut::<Actions>().trigger(UNDO);
    assert_eq!(seen(&mut app), []);
    app.tap(KeyCode::Escape);
    assert_eq!(seen(&mut app), [UNDO]);
}
