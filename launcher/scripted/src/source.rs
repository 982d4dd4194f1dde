//! What the launcher is given.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use parlour_host::GameSource;
use parlour_host::prelude::*;
use parlour_lua_game::Declaration;
use parlour_packs::{InstalledPacks, PackListing, Surroundings, draft_id, is_game_path, load_game};
use parlour_platform::add_ons::BuiltInGame;
use parlour_platform::store::Store;
use parlour_platform::text::brief;

use crate::describe::{describe, describe_installed};
use crate::library::LuaLibrary;
use crate::{library, packs, play, view};

/// The games in Lua that are installed, and one that is played from its folder.
#[derive(Default)]
pub struct LuaGames {
    listings: Vec<PackListing>,
    draft: Option<(GameId, PathBuf)>,
}

fn installed_packs(store: &Store, built_in: &[BuiltInGame]) -> InstalledPacks {
    InstalledPacks(Surroundings { store: store.clone(), built_in: built_in.to_vec() })
}

impl GameSource for LuaGames {
    fn installed(&mut self, store: &Store, built_in: &[BuiltInGame]) -> Vec<Game> {
        let packs = installed_packs(store, built_in);
        self.listings = packs.packs();
        self.listings.iter().filter_map(|listing| describe_installed(listing, &packs)).collect()
    }

    fn game_at(&mut self, path: &Path) -> Option<Game> {
        let id = is_game_path(path).then(|| GameId::from_text(&draft_id(path)).ok())??;
        self.draft = Some((id, path.to_owned()));
        // One that does not load opens all the same, to show why and to wait for the next save.
        let unknown = Declaration { name: brief(&path.display().to_string()), ..default() };
        Some(match load_game(path) {
            Ok(game) => describe(id, game.declaration(), game.tile()),
            Err(_) => describe(id, &unknown, None),
        })
    }

    fn build(self: Box<Self>, app: &mut App, built_in: Vec<BuiltInGame>) {
        let packs = installed_packs(app.world().resource::<Storage>(), &built_in);
        app.insert_resource(LuaLibrary { packs, listings: self.listings, draft: self.draft })
            .add_plugins((library::plugin, packs::plugin, play::plugin, view::plugin));
    }

    // A page has no command line.
    #[cfg(not(target_arch = "wasm32"))]
    fn command(&self) -> Option<clap::Command> {
        use parlour_packs::GameCommand;
        let command = clap::Command::new("game");
        let command = <GameCommand as clap::Subcommand>::augment_subcommands(command);
        let command = command.about(GameCommand::ABOUT).long_about(None);
        Some(command.subcommand_required(true).arg_required_else_help(true))
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn run(
        &self,
        matches: &clap::ArgMatches,
        store: &Store,
        built_in: &[BuiltInGame],
    ) -> Result<(), parlour_platform::cli::Failure> {
        let command: Result<parlour_packs::GameCommand, _> =
            clap::FromArgMatches::from_arg_matches(matches);
        command
            .map_err(parlour_platform::cli::Failure::usage)?
            .run(&installed_packs(store, built_in))
    }
}
