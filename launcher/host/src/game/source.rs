//! A plugin whose games come from files.

use std::path::Path;

use bevy::prelude::*;
use clap::ArgMatches;
use parlour_platform::add_ons::BuiltInGame;
use parlour_platform::cli::Failure;
use parlour_platform::store::Store;

use super::builder::Game;

/// Brings games that the player has installed, where a [`GamePlugin`](crate::GamePlugin) is one
/// game. Those that come and go later are its to [`Register`](crate::Register).
pub trait GameSource: 'static {
    /// The games that are installed. It is called once, before [`build`](Self::build).
    fn installed(&mut self, store: &Store, built_in: &[BuiltInGame]) -> Vec<Game>;

    /// The game for `parlour play PATH`, if that path is of its kind.
    fn game_at(&mut self, _path: &Path) -> Option<Game> {
        None
    }

    /// Adds the plugin that runs them all, after the built-in games'.
    fn build(self: Box<Self>, app: &mut App, built_in: Vec<BuiltInGame>);

    /// A command of its own, such as `parlour game`.
    fn command(&self) -> Option<clap::Command> {
        None
    }

    /// Does what the matches of that command say.
    ///
    /// # Errors
    /// Why it could not.
    fn run(&self, _: &ArgMatches, _: &Store, _built_in: &[BuiltInGame]) -> Result<(), Failure> {
        Ok(())
    }
}
