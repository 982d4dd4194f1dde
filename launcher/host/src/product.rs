//! What the program is called.

use bevy::prelude::*;

/// The name and the version that the player sees: Parlour's, or those of a launcher of one's own.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Product {
    /// For the window, the launcher and the data folder.
    pub name: String,
    /// For `--version`.
    pub version: String,
}

impl Product {
    /// The name as a command, such as `tall-stack`.
    pub fn command_name(&self) -> String {
        let words = self.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-").to_lowercase()
    }
}

impl Default for Product {
    fn default() -> Self {
        Self { name: "Parlour".into(), version: env!("CARGO_PKG_VERSION").into() }
    }
}
