//! The deck and the pictures of the player's that are in use.

use std::sync::Arc;

use bevy::prelude::*;
use parlour_art::{
    BackArt, CardArt, CardShape, Collection, DrawnDeck, Photo, Style, system_folders,
};
use parlour_host::{Jobs, Storage};

use crate::game_id::SOLITAIRE;
use crate::settings::{OtherBack, SolitaireSettings};

/// Written by `player_art`. Each stays until the one that replaces it has been loaded.
#[derive(Resource, Default)]
pub struct PlayerArt {
    pub deck: Option<Arc<DrawnDeck>>,
    pub back: Option<Arc<Photo>>,
    pub cloth: Option<Arc<Photo>>,
    /// Whether one is being read from the cache, and so is worth waiting for.
    pub is_opening: bool,
    /// Whether one is being drawn, which takes a second or so.
    pub is_converting: bool,
}

impl PlayerArt {
    pub fn shape(&self) -> CardShape {
        self.deck.as_ref().map_or(CardShape::OWN, |deck| deck.shape())
    }

    pub fn cards(&self, style: Style, settings: &SolitaireSettings) -> CardArt {
        let back = settings.other_back.as_ref().and_then(|other| match other {
            OtherBack::OfDeck => Some(BackArt::OfDeck),
            OtherBack::Photo(_) => self.back.clone().map(BackArt::Photo),
        });
        CardArt { style, deck: self.deck.clone(), back }
    }
}

/// All the decks and pictures that the player has.
#[derive(Resource, Clone, Deref)]
pub struct PlayerCollection(pub Collection);

impl FromWorld for PlayerCollection {
    fn from_world(world: &mut World) -> Self {
        let (store, jobs) = (world.resource::<Storage>().store(), world.resource::<Jobs>());
        Self(Collection::new(store, SOLITAIRE.as_str(), system_folders(), jobs.0.clone()))
    }
}

/// A file has joined the collection.
#[derive(Message)]
pub enum ArtAdded {
    Deck,
    /// The picture of this name.
    Photo(String),
}
