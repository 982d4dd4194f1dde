//! Which binding does what, by default and as the player has chosen.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, Binding, HOST_CONTROLS};
use crate::registry::Registry;
use crate::{GameId, Storage, Stored};

const FILE: &str = "controls.ron";

/// The actions that the player has rebound, by id. The rest follow the game's defaults.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Rebound(BTreeMap<String, Vec<Binding>>);

impl Stored for Rebound {
    const VERSION: u32 = 1;
}

/// Every game's bindings.
#[derive(Resource)]
pub struct Controls {
    storage: Storage,
    rebound: HashMap<GameId, Rebound>,
}

impl FromWorld for Controls {
    fn from_world(world: &mut World) -> Self {
        let storage = world.resource::<Storage>().clone();
        let load = |id| (id, storage.game(id).load(FILE).unwrap_or_default());
        let rebound = world.resource::<Registry>().iter().map(|game| load(game.id)).collect();
        Self { storage, rebound }
    }
}

impl Controls {
    /// What sets off an action now.
    pub fn bindings(&self, game: GameId, action: Action) -> &[Binding] {
        let rebound = self.rebound.get(&game).and_then(|rebound| rebound.0.get(action.id));
        rebound.map_or(action.defaults, Vec::as_slice)
    }

    /// Replaces an action's bindings, and saves.
    pub fn rebind(&mut self, game: GameId, action: Action, bindings: Vec<Binding>) {
        let rebound = self.rebound.entry(game).or_default();
        if bindings == action.defaults {
            rebound.0.remove(action.id);
        } else {
            rebound.0.insert(action.id.to_owned(), bindings);
        }
        self.storage.game(game).save(FILE, rebound);
    }

    /// Whether the player has changed any of a game's bindings.
    pub fn is_rebound(&self, game: GameId) -> bool {
        self.rebound.get(&game).is_some_and(|rebound| !rebound.0.is_empty())
    }

    /// Returns a game to its default bindings.
    pub fn reset(&mut self, game: GameId) {
        self.rebound.remove(&game);
        self.storage.game(game).remove(FILE);
    }

    /// What the host itself does with a binding, if anything.
    pub fn host_use(binding: Binding) -> Option<&'static str> {
        let mut actions = HOST_CONTROLS.iter();
        actions.find(|action| action.defaults.contains(&binding)).map(|action| action.name())
    }
}

/// Names the first conflict among a game's default bindings, or with the host's.
pub(crate) fn check_defaults(actions: &[Action]) -> Result<(), String> {
    let mut taken = HashMap::new();
    for (index, action) in actions.iter().enumerate() {
        let id = action.id;
        if actions[..index].iter().any(|other| other.id == id) {
            return Err(format!("two actions have the id \"{id}\""));
        }
        for &binding in action.defaults {
            if let Some(purpose) = Controls::host_use(binding) {
                return Err(format!("\"{id}\" is bound to {binding}, which is kept for {purpose}"));
            }
            if let Some(other) = taken.insert(binding, id) {
                return Err(format!("\"{other}\" and \"{id}\" are both bound to {binding}"));
            }
        }
    }
    Ok(())
}
