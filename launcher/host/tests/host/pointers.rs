//! The mouse and fingers.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use parlour_host::PointerId;
use parlour_host::PointerId::{Finger, Mouse};
use parlour_host::PointerPhase::{Cancelled, Moved, Pressed, Released};
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;

use crate::toy::*;

const TOOLBAR: Vec2 = Vec2::new(300.0, 20.0);
const TABLE: Vec2 = Vec2::new(300.0, 300.0);

fn next_frame(app: &mut TestApp) -> Vec<(PointerId, PointerPhase)> {
    app.frames(1);
    let events = app.world().resource::<Pointers>().events();
    events.iter().map(|event| (event.id, event.phase)).collect()
}

#[test]
fn a_drag_counts_only_if_it_starts_on_the_game() {
    let data = Data::new();
    let app = &mut data.start();
    app.enter(&[]);
    for (finger, from, to) in [(1, TOOLBAR, TABLE), (2, TABLE, TOOLBAR)] {
        app.touch(finger, TouchPhase::Started, from);
        app.touch(finger, TouchPhase::Moved, to);
        app.touch(finger, TouchPhase::Ended, to);
    }
    assert_eq!(next_frame(app), [Pressed, Moved, Released].map(|phase| (Finger(2), phase)));
}

#[test]
fn a_pause_cancels_a_press_and_the_click_that_resumes_is_none() {
    let data = Data::new();
    let app = &mut data.start();
    app.enter(&[]);
    app.point(TABLE);
    app.mouse(MouseButton::Left, true);
    assert_eq!(next_frame(app), [(Mouse, Moved), (Mouse, Pressed)]);
    assert_eq!(app.world().resource::<Pointers>().held(), [(Mouse, TABLE)]);
    app.key(KeyCode::Escape, true);
    assert_eq!([next_frame(app), next_frame(app)].concat(), [(Mouse, Cancelled)]);

    app.mouse(MouseButton::Left, false);
    app.mouse(MouseButton::Left, true);
    app.world_mut().resource_mut::<NextState<Pause>>().set(Pause::Running);
    assert_eq!(next_frame(app), []);
    app.mouse(MouseButton::Left, false);
    assert_eq!(next_frame(app), []);
}
