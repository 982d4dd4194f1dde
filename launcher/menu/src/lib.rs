//! The screens of Parlour's launcher, built on the host alone.

mod chosen_game;
mod frame;
mod help;
mod page;
mod pages;
mod parts;
mod pause;
mod pictures;
mod rebinding;
#[cfg(test)]
mod tests;
mod toasts;
mod transfer;
mod unsaved;

use bevy::prelude::*;

pub use page::Page;

/// The launcher's pages, the pause menu and notices.
pub struct MenuPlugin;

impl Plugin for MenuPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<chosen_game::ChosenGame>().add_plugins((
            frame::plugin,
            pages::plugin,
            pictures::plugin,
            pause::plugin,
            help::plugin,
            rebinding::plugin,
            toasts::plugin,
            transfer::plugin,
            unsaved::plugin,
        ));
    }
}
