//! Settings: the host's own, and each game's.

mod fields;
mod file;
mod preferences;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use file::SettingsFile;
pub use preferences::Preferences;

use crate::screen::Quit;
use crate::{Folder, Storage, egui};

pub(crate) fn plugin(app: &mut App) {
    let folder = app.world().resource::<Storage>().top();
    install::<Preferences>(app, folder);
}

/// A struct with named fields that is kept as a resource, saved when it changes and given a page.
///
/// Each field is read on its own, so a missing or bad one takes its default and spoils no other.
///
/// ```
/// # use bevy::prelude::*;
/// # use parlour_host::prelude::*;
/// #[derive(Resource, serde::Serialize, serde::Deserialize, Clone, Default, PartialEq)]
/// struct MazeSettings {
///     map: bool,
/// }
///
/// impl Settings for MazeSettings {
///     fn page(&mut self, ui: &mut egui::Ui) {
///         widgets::toggle(ui, "Map", "Show where you have been", &mut self.map);
///     }
/// }
///
/// let game = Game::new(GameId::new("maze"), "Maze").settings::<MazeSettings>();
/// ```
pub trait Settings:
    Resource<Mutability = Mutable> + Serialize + DeserializeOwned + Clone + Default + PartialEq
{
    /// Raise it when a field changes its meaning, so that older releases leave the file alone.
    const VERSION: u32 = 1;

    /// Draws the page. The rows of [`widgets`](crate::widgets) work with every device.
    fn page(&mut self, ui: &mut egui::Ui);

    /// Brings values that were edited by hand into range. What it changes is named to the player.
    fn mend(&mut self) {}
}

pub(crate) fn install<S: Settings>(app: &mut App, folder: Folder) {
    let (file, settings) = SettingsFile::load::<S>(folder);
    let mut saved = settings.clone();
    let save =
        move |settings: Res<S>, mouse: Res<ButtonInput<MouseButton>>, quit: Option<Res<Quit>>| {
            // A slider is saved when it is let go, not at every step of the drag.
            let dragging = mouse.pressed(MouseButton::Left) && quit.is_none();
            if !dragging && *settings != saved {
                file.save(&*settings);
                saved = settings.clone();
            }
        };
    app.insert_resource(settings).add_systems(Last, save);
}

/// Draws the page of `S`, and marks the resource as changed only if it did.
pub fn show_settings<S: Settings>(world: &mut World, ui: &mut egui::Ui) {
    let mut settings = world.resource::<S>().clone();
    settings.page(ui);
    if world.resource_mut::<S>().set_if_neq(settings) {
        ui.ctx().request_repaint();
    }
}
