//! The games that are installed.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::Description;
use crate::game_id::GameId;

/// The installed games, in the order of their tiles. It changes when one is added or removed.
#[derive(Resource, Clone, Default, Deref)]
pub struct Registry(pub(crate) Arc<[Description]>);

impl Registry {
    /// The game with this id.
    pub fn find(&self, id: GameId) -> Option<&Description> {
        self.iter().find(|game| game.id == id)
    }

    /// The game whose id is this text.
    pub fn named(&self, id: &str) -> Option<&Description> {
        self.iter().find(|game| game.id.as_str() == id)
    }
}
