//! The command line.

#![allow(clippy::disallowed_methods, reason = "a command line runs only on a desktop")]

mod installed;
mod stats;
mod transfer;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use parlour_host::{Product, Storage};
use parlour_platform::cli::{Failure, complain, name_program};
use parlour_platform::files;
use parlour_platform::store::{Access, Store};

use crate::contents::Contents;
use crate::window;

/// Games, and a launcher for them. With no command, it opens the launcher.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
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
enum Command {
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

pub fn run(mut parlour: Contents, args: impl Iterator<Item = OsString>) -> Result<(), Failure> {
    let name = parlour.product.command_name();
    name_program(&name);
    parlour.games.check()?;
    let mut args: Vec<_> = std::iter::once(name.into()).chain(args).collect();
    let (options, words) = installed::sort_arguments(&args);
    // Looking at the statistics mends no file.
    let may_write = words.first().is_none_or(|&command| args[command] != "stats");
    // Whatever is wrong here is found again, and reported, with the whole command line.
    if let Ok(matches) =
        fixed_grammar(&parlour.product).no_binary_name(true).try_get_matches_from(options)
        && let Ok(store) = open_store(&matches, &parlour.product, may_write)
    {
        installed::add_games(&mut parlour.games, &store, &mut args, &words);
    }
    let matches = match grammar(&parlour).try_get_matches_from(args) {
        Ok(matches) => matches,
        Err(error) => return explain(&error),
    };
    let storage = Storage::new(open_store(&matches, &parlour.product, may_write)?);

    let Some((name, arguments)) = matches.subcommand() else {
        return Ok(window::run(parlour, storage, |_| ())?);
    };
    let own = parlour.games.named(name).and_then(|game| game.commands);
    let result = match (own, parlour.games.source()) {
        _ if Command::has_subcommand(name) => run_fixed(parlour, &matches, &storage),
        (Some(commands), _) => commands.run(arguments, &storage),
        (None, Some(source)) => source.run(arguments, &storage, &parlour.games.built_in()),
        (None, None) => unreachable!("clap knows no other command"),
    };
    storage.notices().take().iter().for_each(|notice| complain(&notice.text));
    result
}

fn open_store(matches: &ArgMatches, product: &Product, may_write: bool) -> Result<Store, Failure> {
    let options = FileOptions::from_arg_matches(matches).map_err(Failure::usage)?;
    let chosen = options.data_dir.filter(|dir| !dir.is_empty()).map(PathBuf::from);
    let access = Access { load_games: !options.no_load, write: may_write && !options.no_save };
    Ok(Store::open(chosen.or_else(|| files::data_folder(&product.name)), access)?)
}

fn run_fixed(parlour: Contents, matches: &ArgMatches, storage: &Storage) -> Result<(), Failure> {
    match Command::from_arg_matches(matches).map_err(Failure::usage)? {
        Command::Play => play(parlour, matches, storage),
        Command::Stats(options) => stats::run(&options, &parlour.games, storage),
        Command::Export { file } => transfer::export(&file, storage),
        Command::Import { file } => transfer::import(&file, storage),
        Command::Completions { shell } => print_completions(shell, &mut grammar(&parlour)),
        Command::Man { folder } => {
            clap_mangen::generate_to(grammar(&parlour), folder).map_err(Failure::from)
        }
    }
}

fn fixed_grammar(product: &Product) -> clap::Command {
    let name = product.command_name();
    let variable = format!("{}_DATA_DIR", name.to_uppercase().replace('-', "_"));
    Cli::command()
        .name(name)
        .version(product.version.clone())
        .mut_arg("data_dir", |arg| arg.env(variable))
}

/// The fixed commands, with one under `play` for each game, and the games' own.
fn grammar(Contents { games, product, .. }: &Contents) -> clap::Command {
    let own = games.descriptions().iter().filter_map(|game| game.commands);
    let own = own.filter(|commands| !Command::has_subcommand(commands.name));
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

fn play(parlour: Contents, matches: &ArgMatches, storage: &Storage) -> Result<(), Failure> {
    let chosen = matches.subcommand().and_then(|(_, play)| play.subcommand());
    let (id, arguments) = chosen.expect("clap requires a game");
    let game = parlour.games.named(id);
    let open_game = game.expect("clap knows only these games").opener(arguments, storage)?;
    Ok(window::run(parlour, storage.clone(), open_game)?)
}

fn print_completions(
    shell: clap_complete::Shell,
    grammar: &mut clap::Command,
) -> Result<(), Failure> {
    // Through a buffer, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    let name = grammar.get_name().to_owned();
    clap_complete::generate(shell, grammar, name, &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Prints help, or makes one line of clap's complaint.
fn explain(error: &clap::Error) -> Result<(), Failure> {
    let text = error.to_string();
    let cause = text
        .lines()
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let cause: Vec<_> = cause.map(str::trim).filter(|line| !line.is_empty()).collect();
    let line = cause.join(" ").replacen("error: ", "", 1).replace(" tip: ", "; ");
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => Ok(error.print()?),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Err(Failure::usage(format!("a command is missing\n\n{}", text.trim_end())))
        }
        ErrorKind::ValueValidation | ErrorKind::InvalidUtf8 => Err(Failure::new(line)),
        _ => Err(Failure::usage(format!("{line} (see --help)"))),
    }
}

/// Tells the user of a failure, and gives its exit code.
pub fn report(failure: Failure) -> ExitCode {
    let (message, code) = match failure {
        Failure::ClosedPipe => return ExitCode::SUCCESS,
        Failure::Input(message) => (message, 1),
        Failure::Usage(message) => (message, 2),
    };
    complain(&message);
    ExitCode::from(code)
}
