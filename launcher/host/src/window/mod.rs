//! The window and its one camera.

mod camera;
mod last_run;
mod settings;

use bevy::prelude::*;

pub use camera::MainCamera;
pub use last_run::LastRun;
pub use settings::window_plugin;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, settings::plugin, last_run::plugin));
}
