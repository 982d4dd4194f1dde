//! Installing and removing packs, and their page.

mod examples;
mod installing;
mod page;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((installing::plugin, page::plugin));
}
