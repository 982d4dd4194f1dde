//! Hands freed memory back to the system whenever the program comes to rest.
//!
//! The GNU C library keeps what each thread has freed for that thread's later use, so without this
//! the program would stay as large as its busiest game or longest search has ever been.

use std::time::Duration;

use bevy::prelude::*;
use parlour_platform::clock::{Alarm, Deadline};

/// How long no frame must be drawn. The renderer and cancelled threads let go meanwhile.
const QUIET: Duration = Duration::from_millis(400);

#[expect(unsafe_code, reason = "`malloc_trim` takes no pointer, and any thread may call it")]
unsafe extern "C" {
    safe fn malloc_trim(keep: usize) -> std::ffi::c_int;
}

pub(crate) fn plugin(app: &mut App) {
    let trim = Alarm::new(|| {
        malloc_trim(0);
    });
    app.add_systems(Last, move || trim.set(Some(Deadline::after(QUIET))));
}
