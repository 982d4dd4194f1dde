//! Settings: the host's own, and each game's.

mod document;
mod file;
mod list;
mod preferences;
mod saving;
mod typed;

use bevy::prelude::*;

pub use list::{Setting, SettingKind, SettingValue, SettingValues};
pub(crate) use list::{load_list, show_list};
pub use preferences::Preferences;
pub(crate) use saving::forget;
pub(crate) use typed::load;
pub use typed::{Settings, show_settings};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SettingValues>().add_plugins(saving::plugin);
    load::<Preferences>(app.world_mut(), None);
}
