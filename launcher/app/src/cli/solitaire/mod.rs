//! `parlour solitaire`: patience without a window.

mod batch;
mod check;
mod input;
mod list;
mod new;
mod play;
mod solve;

use parlour_dark::scripts_folder;
use parlour_dark::{DealNumber, Library, update_annotations};
use parlour_host::Storage;

use super::complain;
use super::support::Failure;
use input::{OneStart, VariantName, parse_deal};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the games, your own among them
    List(list::Options),
    /// Print the starting position of a deal
    Deal {
        #[command(flatten)]
        variant: VariantName,
        /// The deal, from 1 to 2147483647
        #[arg(value_name = "N", value_parser = parse_deal, allow_negative_numbers = true)]
        number: DealNumber,
    },
    /// Print the legal moves, one a line
    Moves {
        #[command(flatten)]
        variant: VariantName,
        #[command(flatten)]
        start: OneStart,
    },
    /// Play a list of moves, and print the position that they lead to
    Replay(play::ReplayOptions),
    /// Find out whether deals or positions can be won, and how
    Solve(solve::Options),
    /// Test scripts by playing them at random
    Check(check::Options),
    /// Write a starter script to your folder of scripts, and print its path
    New(new::Options),
}

pub fn run(command: Command, storage: &Storage) -> Result<(), Failure> {
    let library = Library::with_user_folder(&scripts_folder(storage));
    match command {
        Command::List(options) => list::run(&options, &library),
        Command::Deal { variant, number } => play::deal(&variant.load(&library)?, number),
        Command::Moves { variant, start } => play::moves(&variant.load(&library)?, &start),
        Command::Replay(options) => play::replay(&options, &library),
        Command::Solve(options) => solve::run(&options, &library),
        Command::Check(options) => {
            annotate(storage);
            check::run(&options, &library)
        }
        Command::New(options) => new::run(&options, &library, storage),
    }
}

/// Keeps the annotations for editors up to date, for a user who has a folder of scripts.
fn annotate(storage: &Storage) {
    let scripts = scripts_folder(storage);
    if storage.writes()
        && scripts.is_dir()
        && let Err(error) = update_annotations(&scripts, &storage.cache_dir())
    {
        complain(&format!("cannot write the annotations for editors: {error}"));
    }
}
