//! The settings that hold for every game.

use bevy::prelude::*;
use bevy_egui::egui;
use serde::{Deserialize, Serialize};

use super::typed::Settings;
use crate::abilities::Abilities;
use crate::gui::widgets;

const ZOOMS: [(f32, &str); 9] = [
    (0.75, "75%"),
    (0.9, "90%"),
    (1.0, "100%"),
    (1.1, "110%"),
    (1.25, "125%"),
    (1.5, "150%"),
    (2.0, "200%"),
    (2.5, "250%"),
    (3.0, "300%"),
];

/// The settings that hold for every game. A game should obey the last two.
#[derive(Resource, Serialize, Deserialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Preferences {
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// Whether frames wait for the monitor.
    pub vsync: bool,
    /// The size of menus and text, where 1 is usual. A small window gets less than it asks for.
    pub zoom: f32,
    /// All sound, from 0 to 1.
    pub volume: f32,
    /// Sounds that play once, from 0 to 1.
    pub effects: f32,
    /// Sustained sounds, from 0 to 1.
    pub ambience: f32,
    /// Whether to leave out shake, flashes and needless movement.
    pub reduced_motion: bool,
    /// Whether to use stronger colours and outlines.
    pub high_contrast: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            fullscreen: false,
            vsync: true,
            zoom: 1.0,
            volume: 0.8,
            effects: 1.0,
            ambience: 1.0,
            reduced_motion: false,
            high_contrast: false,
        }
    }
}

impl Settings for Preferences {
    fn page(&mut self, ui: &mut egui::Ui) {
        use widgets::{section, slider, stepper, toggle};
        section(ui, "Display");
        // A browser has its own full screen, and always waits for the monitor.
        if !Abilities::of(ui.ctx()).page {
            toggle(ui, "Full screen", "F11 switches at any time", &mut self.fullscreen);
            toggle(ui, "Vsync", "Wait for the monitor, so that nothing tears", &mut self.vsync);
        }
        let own = format!("{:.0}%", self.zoom * 100.0);
        let mut zooms = ZOOMS.to_vec();
        if let Err(place) = zooms.binary_search_by(|(zoom, _)| zoom.total_cmp(&self.zoom)) {
            zooms.insert(place, (self.zoom, &own));
        }
        let help = "The size of menus and text, as far as the window has room";
        stepper(ui, "Interface zoom", help, &mut self.zoom, &zooms);

        section(ui, "Sound");
        slider(ui, "Volume", "", &mut self.volume, 0.0..=1.0);
        slider(ui, "Effects", "", &mut self.effects, 0.0..=1.0);
        slider(ui, "Ambience", "", &mut self.ambience, 0.0..=1.0);

        section(ui, "Comfort");
        toggle(ui, "Reduced motion", "No shake, flashes or flourishes", &mut self.reduced_motion);
        toggle(ui, "High contrast", "Stronger colours and outlines", &mut self.high_contrast);
    }

    fn mend(&mut self) {
        let usual = Self::default();
        for (value, range, default) in [
            (&mut self.zoom, 0.5..=4.0, usual.zoom),
            (&mut self.volume, 0.0..=1.0, usual.volume),
            (&mut self.effects, 0.0..=1.0, usual.effects),
            (&mut self.ambience, 0.0..=1.0, usual.ambience),
        ] {
            if !range.contains(value) {
                *value = default;
            }
        }
    }
}
