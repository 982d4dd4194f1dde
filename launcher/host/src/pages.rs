//! Pages that plugins add to the launcher.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

/// The launcher has a tab for each of these, after its own.
#[derive(Resource, Clone, Default)]
pub struct LauncherPages(pub Vec<LauncherPage>);

/// A plugin's own page.
#[derive(Clone, Copy, Debug)]
pub struct LauncherPage {
    /// One of the [`icons`](crate::icons).
    pub icon: &'static str,
    /// One word, which no other page has.
    pub name: &'static str,
    /// Draws it, in a column that scrolls.
    pub show: fn(&mut World, &mut Ui),
}
