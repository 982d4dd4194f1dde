//! The screens of Parlour's launcher.

use bevy::prelude::*;

/// The launcher's pages, the pause menu and notices.
pub struct MenuPlugin;

impl Plugin for MenuPlugin {
    fn build(&self, _app: &mut App) {}
}
