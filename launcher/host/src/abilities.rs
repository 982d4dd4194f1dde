//! What differs between a desktop's window and a browser's page.

use bevy::prelude::*;
use bevy_egui::egui;

/// What the program can do where it runs. Offer the player nothing else.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Abilities {
    /// Whether it can end itself.
    pub quit: bool,
    /// Whether [`ChooseFile`](crate::ChooseFile) is answered. Files can always be dropped.
    pub choose_files: bool,
    /// Whether the window's size is its own to choose.
    pub size_window: bool,
    /// Whether a page around it answers [`Share`](crate::Share) and [`OfferFile`](crate::OfferFile).
    pub page: bool,
}

impl Abilities {
    /// In a window.
    pub const DESKTOP: Self =
        Self { quit: true, choose_files: false, size_window: true, page: false };
    /// In a browser.
    pub const PAGE: Self = Self { quit: false, choose_files: true, size_window: false, page: true };

    /// The same as the resource, for a [settings page](crate::Settings::page).
    pub fn of(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
    }

    pub(crate) fn tell(self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, self));
    }
}

impl Default for Abilities {
    fn default() -> Self {
        Self::DESKTOP
    }
}
