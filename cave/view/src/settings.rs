//! The game's page of settings.

use bevy::prelude::*;
use parlour_host::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Quality {
    /// Plain rock, a simpler backdrop and fewer particles.
    Low,
    High,
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CaveSettings {
    pub quality: Quality,
    pub ghost: bool,
}

impl Default for CaveSettings {
    fn default() -> Self {
        Self { quality: Quality::High, ghost: true }
    }
}

impl Settings for CaveSettings {
    fn page(&mut self, ui: &mut egui::Ui) {
        let qualities = [(Quality::Low, "Low"), (Quality::High, "High")];
        let help = "Low draws plainer rock, for weak machines";
        widgets::choice(ui, "Quality", help, &mut self.quality, &qualities);
        widgets::toggle(
            ui,
            "Ghost",
            "Race your best run in a cave you have flown",
            &mut self.ghost,
        );
    }
}
