//! The game's page of settings.

use bevy::prelude::*;
use parlour_cave_sim::{ShipLook, TrailLook};
use parlour_host::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CaveQuality {
    /// Plain rock, a simpler backdrop and fewer particles.
    Low,
    High,
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CaveSettings {
    pub quality: CaveQuality,
    pub ghost: bool,
    /// From 0 to 1.
    pub music: f32,
    pub ship: ShipLook,
    pub trail: TrailLook,
}

impl Default for CaveSettings {
    fn default() -> Self {
        Self {
            quality: CaveQuality::High,
            ghost: true,
            music: 0.7,
            ship: default(),
            trail: default(),
        }
    }
}

impl Settings for CaveSettings {
    fn page(&mut self, ui: &mut egui::Ui) {
        let qualities = [(CaveQuality::Low, "Low"), (CaveQuality::High, "High")];
        let help = "Low draws plainer rock, for weak machines";
        widgets::choice(ui, "Quality", help, &mut self.quality, &qualities);
        widgets::toggle(
            ui,
            "Ghost",
            "Race your best run in a cave you have flown",
            &mut self.ghost,
        );
        widgets::slider(
            ui,
            "Music",
            "It builds with depth and skimming",
            &mut self.music,
            0.0..=1.0,
        );
    }
}
