//! The Parlour that a pack is meant for.

use parlour_lua_game::check_game_id;
use parlour_platform::add_ons::{AddOns, BuiltInGame};
use parlour_platform::store::Store;
use parlour_platform::text::brief;

/// The player's files, and the games that are built in.
#[derive(Clone)]
pub struct Surroundings {
    /// Where packs are installed.
    pub store: Store,
    /// The games whose ids are taken, and which may take add-ons.
    pub built_in: Vec<BuiltInGame>,
}

impl Surroundings {
    /// The games that take add-ons.
    pub(crate) fn takers(&self) -> impl Iterator<Item = (&BuiltInGame, AddOns)> {
        self.built_in.iter().filter_map(|game| Some((game, game.add_ons?)))
    }

    pub(crate) fn check_id(&self, id: &str) -> Result<(), String> {
        check_game_id(id).map_err(|words| format!("the id \"{}\" {words}", brief(id)))?;
        match self.built_in.iter().find(|game| game.id == id) {
            Some(game) => {
                Err(format!("the id \"{id}\" belongs to {}, which is built in", game.name))
            }
            None => Ok(()),
        }
    }

    pub(crate) fn check_writes(&self) -> Result<(), String> {
        let refusal = "that would write, and Parlour was started with --no-save";
        self.store.writes().then_some(()).ok_or_else(|| refusal.into())
    }
}
