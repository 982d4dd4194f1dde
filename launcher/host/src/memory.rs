//! Hands freed memory back to the system whenever the program comes to rest.
//!
//! The GNU C library keeps what each thread has freed for that thread's later use, so without this
//! the program would stay as large as its busiest game or longest search has ever been.

use std::sync::mpsc;
use std::time::Duration;

use bevy::prelude::*;

/// How long no frame must be drawn. The renderer and cancelled threads let go meanwhile.
const QUIET: Duration = Duration::from_millis(400);

#[expect(unsafe_code, reason = "`malloc_trim` takes no pointer, and any thread may call it")]
unsafe extern "C" {
    safe fn malloc_trim(keep: usize) -> std::ffi::c_int;
}

pub(crate) fn plugin(app: &mut App) {
    let (drawn, frames) = mpsc::sync_channel(1);
    let trim_at_rest = move || {
        while frames.recv().is_ok() {
            while frames.recv_timeout(QUIET).is_ok() {}
            malloc_trim(0);
        }
    };
    // If no thread can be had, the memory merely stays.
    if std::thread::Builder::new().name("trim".into()).spawn(trim_at_rest).is_ok() {
        app.add_systems(Last, move || {
            // A full channel says the same already.
            let _ = drawn.try_send(());
        });
    }
}
