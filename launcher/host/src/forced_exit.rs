//! Saves the open game when the desktop ends the program: a signal, or a lost GPU.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::winit::WinitPlugin;
use parlour_platform::clock::{Alarm, Deadline};

use crate::frames::Frames;
use crate::quit::leave_game_now;
use crate::storage::Storage;

/// A hidden window may be given no frame, and a logout does not wait long.
const PATIENCE: Duration = Duration::from_secs(5);
/// As a shell reports an interrupted program.
const INTERRUPTED: u8 = 130;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|_, world, _| {
        leave_game_now(world);
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
    if app.is_plugin_added::<WinitPlugin>() {
        exit_on_signals(app);
    }
}

/// Ctrl+C, SIGTERM and SIGHUP.
fn exit_on_signals(app: &mut App) {
    let (frames, storage) = (app.world().resource::<Frames>(), app.world().resource::<Storage>());
    let (frames, storage) = (frames.clone(), storage.clone());
    let give_up = Alarm::new(move || {
        storage.flush().ok();
        std::process::exit(INTERRUPTED.into());
    });
    let signalled = Arc::new(AtomicBool::new(false));
    let flag = signalled.clone();
    let on_signal = move || {
        if !flag.swap(true, Relaxed) {
            give_up.set(Some(Deadline::after(PATIENCE)));
        }
        frames.wake();
    };
    // It fails only if the program has a handler of its own, which then stays.
    ctrlc::set_handler(on_signal).ok();
    app.add_systems(First, move |mut exit: MessageWriter<AppExit>| {
        if signalled.load(Relaxed) {
            exit.write(AppExit::Success);
        }
    });
}
