//! What gamepads need beyond Bevy's own reading of them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use bevy::gilrs::GilrsPlugin;
use bevy::input::gamepad::ButtonSettings;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use parlour_platform::threads;

use crate::frames::Frames;

/// How far a trigger goes to count as a press, and how far back to count as a release.
const TRIGGER_PRESS: f32 = 0.25;
const TRIGGER_RELEASE: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|added: On<Add, GamepadSettings>, mut pads: Query<&mut GamepadSettings>| {
        if let Ok(mut pad) = pads.get_mut(added.entity) {
            pad.default_button_settings =
                ButtonSettings::new(TRIGGER_PRESS, TRIGGER_RELEASE).expect("they are in order");
        }
    });
    if app.is_plugin_added::<GilrsPlugin>() {
        let focused = Arc::new(AtomicBool::new(true));
        wake_for_pads(app.world().resource::<Frames>().clone(), focused.clone());
        app.add_systems(Last, move |window: Single<&Window, With<PrimaryWindow>>| {
            focused.store(window.focused, Relaxed);
        });
    }
}

/// Gamepads do not wake the event loop, so a thread listens to them and does. In a browser, where
/// there is no thread to be had, the page does.
fn wake_for_pads(frames: Frames, focused: Arc<AtomicBool>) {
    threads::in_background("pads", move || {
        let Ok(mut pads) = gilrs::Gilrs::new() else { return };
        loop {
            if pads.next_event_blocking(None).is_none() {
                // A listener that keeps failing must not spin.
                threads::sleep(Duration::from_millis(10));
            } else if focused.load(Relaxed) {
                frames.wake();
                // Bevy's own listener may be a moment behind this one.
                frames.after(Duration::from_millis(20));
            }
        }
    });
}
