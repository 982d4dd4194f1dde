//! Keyboards other than a US one. Places and characters are those of the layouts in xkeyboard-config.

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use parlour_host::Pause;
use parlour_host::launcher::{Inputs, Quit};
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;

use crate::toy::*;

const UP: Action = Action::new("up", "Up", &[Binding::place(KeyW)]);
const FIND: Action = Action::new("find", "Find", &[Binding::key(Slash)]);
const FIRST: Action = Action::new("first", "First", &[Binding::key(Digit1)]);

fn start(data: &Data) -> TestApp {
    let mut app = data.start_with(|| Game::new(TOY, "Toy").actions([UP, FIND, FIRST, UNDO]));
    app.enter(&[]);
    app
}

fn types(text: &str) -> Key {
    Key::Character(text.into())
}

/// Presses keys together, lets go, and gives the actions that came of it.
fn chord(app: &mut TestApp, keys: &[(KeyCode, Key)]) -> Vec<Action> {
    for down in [true, false] {
        keys.iter().for_each(|(place, meaning)| app.key_meaning(*place, meaning.clone(), down));
    }
    app.frames(1);
    app.world().resource::<Actions>().in_order().collect()
}

const CTRL: (KeyCode, Key) = (ControlLeft, Key::Control);
const SHIFT: (KeyCode, Key) = (ShiftLeft, Key::Shift);

#[test]
fn caps_lock_can_be_ctrl_or_escape() {
    let data = Data::new();
    let app = &mut start(&data);
    assert_eq!(chord(app, &[(CapsLock, Key::Control), (KeyZ, types("z"))]), [UNDO]);
    assert_eq!(chord(app, &[(ControlLeft, Key::CapsLock), (KeyZ, types("z"))]), []);
    chord(app, &[(Escape, Key::CapsLock)]);
    assert_eq!(pause(app), Some(Pause::Running));
    chord(app, &[(CapsLock, Key::Escape)]);
    assert_eq!(pause(app), Some(Pause::Paused));
}

#[test]
fn on_dvorak_only_the_q_quits() {
    let data = Data::new();
    let app = &mut start(&data);
    chord(app, &[CTRL, (KeyQ, types("'"))]);
    assert!(!app.world().contains_resource::<Quit>());
    chord(app, &[CTRL, (KeyX, types("q"))]);
    assert!(app.world().contains_resource::<Quit>());
}

#[test]
fn on_azerty_shortcuts_go_by_meaning_and_steering_by_place() {
    let data = Data::new();
    let app = &mut start(&data);
    assert_eq!(chord(app, &[(KeyW, types("z"))]), [UP]);
    assert_eq!(chord(app, &[(KeyZ, types("w"))]), []);
    assert_eq!(chord(app, &[CTRL, (KeyW, types("z"))]), [UNDO]);
    assert_eq!(chord(app, &[SHIFT, (Period, types("/"))]), [FIND]);
    assert_eq!(chord(app, &[(Digit1, types("&"))]), [FIRST]);
    for app in [app, &mut start(&data)] {
        assert_eq!(app.world().resource::<Actions>().label(UP), "Z");
    }
}

#[test]
fn a_layout_without_latin_letters_keeps_the_shortcuts_in_their_places() {
    let data = Data::new();
    assert_eq!(chord(&mut start(&data), &[CTRL, (KeyZ, types("я"))]), [UNDO]);
}

#[test]
fn a_key_that_version_one_kept_by_its_place_still_works() {
    let data = Data::new();
    // As pressing the key that types `;` on AZERTY was saved.
    data.write("toy/controls.ron", r#"(version: 1, data: {"find": [(input: Key(Comma))]})"#);
    assert_eq!(chord(&mut start(&data), &[(Comma, types(";"))]), [FIND]);
}

#[test]
fn an_action_that_steers_is_rebound_by_place() {
    let data = Data::new();
    let app = &mut start(&data);
    chord(app, &[(KeyQ, types("a"))]);
    let chosen = [UP, FIND].map(|action| app.world().resource::<Inputs>().chosen_for(action));
    assert_eq!(chosen, [Some(Binding::place(KeyQ)), Some(Binding::key(KeyA))]);
}
