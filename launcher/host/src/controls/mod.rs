//! From presses, through bindings, to a game's actions and the host's own.

mod actions;
mod bindings;
mod host_keys;

use bevy::prelude::*;

pub use actions::Actions;
pub(crate) use bindings::check_defaults;
pub use bindings::{Controls, HOST_CONTROLS};
pub use host_keys::HelpRequested;

use crate::frames::PaceFrames;
use crate::input::ReadInput;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .init_resource::<Actions>()
        .add_message::<HelpRequested>()
        .add_observer(actions::start_afresh)
        .add_systems(PreUpdate, (host_keys::handle, actions::update).chain().after(ReadInput))
        .add_systems(Last, actions::follow_triggers.before(PaceFrames));
}
