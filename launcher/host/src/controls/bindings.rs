//! Which binding does what, by default and as the player has chosen.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use parlour_platform::store::{Folder, Stored};

use crate::game_id::GameId;
use crate::input::{Action, Binding};

const FILE: &str = "controls.ron";

pub(super) const ESCAPE: Binding = Binding::key(KeyCode::Escape);
pub(super) const PAUSE: Action =
    Action::new("pause", "Pause", &[ESCAPE, Binding::pad(GamepadButton::Start)]);
pub(super) const HELP: Action = Action::new(
    "help",
    "Show the controls",
    &[Binding::key(KeyCode::F1), Binding::pad(GamepadButton::Select)],
);
pub(super) const FULL_SCREEN: Action =
    Action::new("full-screen", "Full screen", &[Binding::key(KeyCode::F11)]);
pub(super) const QUIT: Action = Action::new("quit", "Quit", &[Binding::key(KeyCode::KeyQ).ctrl()]);

/// What works in every game. These cannot be rebound, so there is always a way out.
pub const HOST_CONTROLS: [Action; 4] = [PAUSE, HELP, FULL_SCREEN, QUIT];

/// The actions that the player has rebound, by id. The rest follow the game's defaults.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Rebound(BTreeMap<String, Vec<Binding>>);

impl Stored for Rebound {
    /// Version 2 added keys by their place.
    const VERSION: u32 = 2;
}

/// Every game's bindings.
#[derive(Resource, Default)]
pub struct Controls(HashMap<GameId, (Folder, Rebound)>);

impl Controls {
    pub(crate) fn load(&mut self, game: GameId, folder: Folder) {
        let rebound = folder.load(FILE).unwrap_or_default();
        self.0.insert(game, (folder, rebound));
    }

    /// What sets off an action now.
    pub fn bindings(&self, game: GameId, action: Action) -> &[Binding] {
        let rebound = self.0.get(&game).and_then(|(_, rebound)| rebound.0.get(action.id));
        rebound.map_or(action.defaults, Vec::as_slice)
    }

    /// Replaces an action's bindings, and saves.
    pub fn rebind(&mut self, game: GameId, action: Action, bindings: Vec<Binding>) {
        self.change(game, move |rebound| {
            rebound.0.remove(action.id);
            if bindings != action.defaults {
                rebound.0.insert(action.id.to_owned(), bindings.clone());
            }
        });
    }

    /// Whether the player has changed any of a game's bindings.
    pub fn is_rebound(&self, game: GameId) -> bool {
        self.0.get(&game).is_some_and(|(_, rebound)| !rebound.0.is_empty())
    }

    /// Returns a game to its default bindings.
    pub fn reset(&mut self, game: GameId) {
        self.change(game, |rebound| rebound.0.clear());
    }

    /// Makes the same change here and in the file, where another copy of Parlour may have made more.
    fn change(&mut self, game: GameId, change: impl Fn(&mut Rebound) + Send + Sync + 'static) {
        let Some((folder, rebound)) = self.0.get_mut(&game) else { return };
        change(rebound);
        folder.update(FILE, move |saved: Option<Rebound>| {
            let mut saved = saved.unwrap_or_default();
            change(&mut saved);
            Some(saved).filter(|saved| !saved.0.is_empty())
        });
    }

    /// What the host itself does with a binding, if anything.
    pub fn host_use(binding: Binding) -> Option<&'static str> {
        let mut actions = HOST_CONTROLS.iter();
        actions
            .find(|action| action.defaults.contains(&binding.as_on_us_keyboard()))
            .map(|action| action.name())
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
            if let Some(other) = taken.insert(binding.as_on_us_keyboard(), id) {
                return Err(format!("\"{other}\" and \"{id}\" are both bound to {binding}"));
            }
        }
    }
    Ok(())
}
