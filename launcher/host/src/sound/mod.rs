//! Sound, and silence where there is no device.
//!
//! Bevy's own player holds the device for ever, does not open it again, and changes a loop's pitch
//! only between buffers of most of a second. So the host mixes by itself.

mod device;
mod mixer;
mod requests;
mod samples;

use bevy::prelude::*;

pub use requests::Sounds;
pub use samples::Sound;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((requests::plugin, device::plugin));
}
