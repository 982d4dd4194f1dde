//! The commands and options that there are.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use parlour_host::Product;
use parlour_platform::cli::Failure;
use parlour_platform::files;
use parlour_platform::store::{Access, Store};

use super::stats;
use crate::contents::AppContents;

/// Games, and a launcher for them. With no command, it opens the launcher.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Option<FixedCommand>,
    #[command(flatten)]
    files: FileOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Files")]
struct FileOptions {
    /// Keep all user files under this folder
    #[arg(long, global = true, value_name = "DIR")]
    #[arg(hide_env_values = true, value_hint = clap::ValueHint::DirPath)]
    data_dir: Option<OsString>,
    /// Ignore saved games
    #[arg(long, global = true)]
    no_load: bool,
    /// Write nothing
    #[arg(long, global = true)]
    no_save: bool,
}

#[derive(Subcommand)]
pub enum FixedCommand {
    /// Go straight to a game, by its id, its folder or its pack
    Play,
    /// Print the statistics of every game
    Stats(stats::Options),
    /// Write all of a player's data to one zip
    Export {
        /// The zip to write, or - for standard output
        file: PathBuf,
    },
    /// Add what an export holds to the data that is here
    Import {
        /// The zip to read, or - for standard input
        file: PathBuf,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Man { folder: PathBuf },
}

pub fn open_store(
    matches: &ArgMatches,
    product: &Product,
    may_write: bool,
) -> Result<Store, Failure> {
    let options = FileOptions::from_arg_matches(matches).map_err(Failure::usage)?;
    let chosen = options.data_dir.filter(|dir| !dir.is_empty()).map(PathBuf::from);
    let access = Access { load_games: !options.no_load, write: may_write && !options.no_save };
    Ok(Store::open(chosen.or_else(|| files::data_folder(&product.name)), access)?)
}

pub fn fixed_grammar(product: &Product) -> clap::Command {
    let name = product.command_name();
    let variable = format!("{}_DATA_DIR", name.to_uppercase().replace('-', "_"));
    Cli::command()
        .name(name)
        .version(product.version.clone())
        .mut_arg("data_dir", |arg| arg.env(variable))
}

/// The fixed commands, with one under `play` for each game, and the games' own.
pub fn grammar(AppContents { games, product, .. }: &AppContents) -> clap::Command {
    let own = games.descriptions().iter().filter_map(|game| game.commands);
    let own = own.filter(|commands| !FixedCommand::has_subcommand(commands.name));
    // Between `play` and the other fixed commands.
    let own = own.map(|commands| commands.command());
    let own = own.chain(games.source().and_then(|source| source.command()));
    let own = own.map(|command| command.display_order(0));
    fixed_grammar(product).subcommands(own).mut_subcommand("play", |play| {
        play.subcommands(games.descriptions().iter().map(|game| game.command()))
            .subcommand_required(true)
            .subcommand_value_name("GAME")
            .subcommand_help_heading("Games")
            .disable_help_subcommand(true)
    })
}
