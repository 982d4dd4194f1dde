//! The screens of Parlour's launcher, built on the host alone.

mod controls;
mod help;
mod home;
mod pages;
mod parts;
mod pause;
mod pictures;
mod rebinding;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;
mod toasts;

use bevy::prelude::*;
use parlour_host::prelude::*;

pub use pages::Page;

/// The launcher's pages, the pause menu and notices.
pub struct MenuPlugin;

impl Plugin for MenuPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            pages::plugin,
            pictures::plugin,
            pause::plugin,
            help::plugin,
            rebinding::plugin,
            toasts::plugin,
        ));
    }
}

/// Systems that need the whole world, for a game's settings, get egui this way.
fn context(gui: Gui) -> egui::Context {
    gui.ctx()
}
