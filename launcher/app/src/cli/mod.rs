//! The command line.

#![allow(clippy::disallowed_methods, reason = "a command line runs only on a desktop")]

mod cave;
mod stats;
mod support;
mod transfer;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use parlour_host::Storage;
use parlour_host::launcher::Games;
use parlour_platform::cli::{Failure, complain};
use parlour_platform::store::{Access, Store};

use crate::contents::Contents;
use crate::window;

/// Solitaire, a cave flyer and a launcher for both. With no command, it opens the launcher.
#[derive(Parser)]
#[command(name = "parlour", version)]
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
    #[arg(long, global = true, env = "PARLOUR_DATA_DIR", value_name = "DIR")]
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
    /// Go straight to a game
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
    /// Fly, replay and measure caves without a window
    #[command(subcommand)]
    Cave(cave::Command),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Man { folder: PathBuf },
}

pub fn run(parlour: Contents, args: impl Iterator<Item = OsString>) -> Result<(), Failure> {
    parlour.games.check()?;
    let matches = match grammar(&parlour.games)
        .try_get_matches_from(std::iter::once("parlour".into()).chain(args))
    {
        Ok(matches) => matches,
        Err(error) => return explain(&error),
    };
    let files = FileOptions::from_arg_matches(&matches).map_err(Failure::usage)?;
    let chosen = matches.subcommand();
    // Looking at the statistics mends no file.
    let write = !files.no_save && matches.subcommand_name() != Some("stats");
    let data_dir = files.data_dir.filter(|dir| !dir.is_empty()).map(PathBuf::from);
    let storage =
        Storage::new(Store::open(data_dir, Access { load_games: !files.no_load, write })?);

    let Some((name, arguments)) = chosen else { return Ok(window::run(parlour, storage, |_| ())?) };
    let result = match parlour.games.named(name).and_then(|game| game.commands) {
        Some(commands) if !Command::has_subcommand(name) => commands.run(arguments, &storage),
        _ => run_fixed(parlour, &matches, &storage),
    };
    storage.notices().take().iter().for_each(|notice| complain(&notice.text));
    result
}

fn run_fixed(parlour: Contents, matches: &ArgMatches, storage: &Storage) -> Result<(), Failure> {
    match Command::from_arg_matches(matches).map_err(Failure::usage)? {
        Command::Play => play(parlour, matches, storage),
        Command::Stats(options) => stats::run(&options, &parlour.games, storage),
        Command::Export { file } => transfer::export(&file, storage),
        Command::Import { file } => transfer::import(&file, storage),
        Command::Cave(command) => Ok(cave::run(command)?),
        Command::Completions { shell } => print_completions(shell, &mut grammar(&parlour.games)),
        Command::Man { folder } => {
            clap_mangen::generate_to(grammar(&parlour.games), folder).map_err(Failure::from)
        }
    }
}

/// The fixed commands, with one under `play` for each game, and the games' own.
fn grammar(games: &Games) -> clap::Command {
    let own = games.descriptions().iter().filter_map(|game| game.commands);
    let own = own.filter(|commands| !Command::has_subcommand(commands.name));
    // Between `play` and the other fixed commands.
    let own = own.map(|commands| commands.command().display_order(0));
    Cli::command().subcommands(own).mut_subcommand("play", |play| {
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
    clap_complete::generate(shell, grammar, "parlour", &mut script);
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
