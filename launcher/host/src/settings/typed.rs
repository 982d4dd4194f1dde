//! Settings that are a Rust struct.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy_egui::egui;
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::document::{Document, Pairs, fresh_text};
use super::file::{self, Reading};
use super::saving;
use crate::game_id::GameId;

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

/// Reads the host's settings or a game's, and saves them from now on.
pub(crate) fn load<S: Settings>(world: &mut World, game: Option<GameId>) {
    let folder = saving::folder(world, game);
    let mut saved: S = file::load(&folder, S::VERSION, accept);
    world.insert_resource(saved.clone());
    saving::watch(world, game, move |world| {
        let settings = world.resource::<S>();
        if *settings != saved {
            file::save(&folder, S::VERSION, &pairs_of(&saved), pairs_of(settings));
            saved = settings.clone();
        }
    });
}

/// Starts from the defaults, and takes each field that reads.
fn accept<S: Settings>(written: Pairs) -> (S, Reading) {
    let (mut settings, mut reading) = (S::default(), Reading::default());
    let usual = pairs_of(&settings);
    let (known, others): (Pairs, Pairs) =
        written.into_iter().partition(|(key, _)| usual.iter().any(|(usual, _)| usual == key));
    for pair in known {
        match with_fields(&settings, std::slice::from_ref(&pair)) {
            Some(read) => settings = read,
            None => reading.bad.push(pair),
        }
    }
    // A field that is skipped when empty is known only by its effect. Mostly none has any.
    let any_effect = with_fields(&settings, &others).is_none_or(|read| read != settings);
    for pair in others {
        match any_effect.then(|| with_fields(&settings, std::slice::from_ref(&pair))).flatten() {
            Some(read) if read != settings => settings = read,
            _ => reading.unknown.push(pair.0),
        }
    }
    let as_written = pairs_of(&settings);
    settings.mend();
    reading.in_use = pairs_of(&settings);
    reading.bad.extend(as_written.into_iter().filter(|pair| !reading.in_use.contains(pair)));
    (settings, reading)
}

fn with_fields<S: Settings>(settings: &S, fields: &[(String, String)]) -> Option<S> {
    let mut pairs = pairs_of(settings);
    pairs.retain(|(key, _)| fields.iter().all(|(other, _)| other != key));
    ron::from_str(&fresh_text(pairs.iter().chain(fields))).ok()
}

fn pairs_of<S: Settings>(settings: &S) -> Pairs {
    let one_line_each = PrettyConfig::new().depth_limit(1).new_line("\n");
    Document::read(ron::ser::to_string_pretty(settings, one_line_each).unwrap_or_default()).pairs()
}

/// Draws the page of `S`, and marks the resource as changed only if it did.
pub fn show_settings<S: Settings>(world: &mut World, ui: &mut egui::Ui) {
    let mut settings = world.resource::<S>().clone();
    settings.page(ui);
    if world.resource_mut::<S>().set_if_neq(settings) {
        ui.ctx().request_repaint();
    }
}
