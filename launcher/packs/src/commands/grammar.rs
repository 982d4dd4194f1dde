//! The commands and their arguments.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;
use parlour_lua_game::LAST_SEED;
use parlour_platform::cli::{Failure, parse_number};

use super::{author, player};
use crate::installed::{InstalledPacks, RecordsChoice};

const MOST_TICKS: u64 = 100_000_000;

/// What follows `parlour game`.
#[derive(clap::Subcommand)]
pub enum GameCommand {
    /// Write a starter game to the folder ID, here
    New {
        /// Lower-case letters, digits and hyphens
        id: String,
    },
    /// Load a game, play it at random, and report faults
    Check {
        /// An installed id, a folder or a .parlour file
        #[arg(value_hint = ValueHint::AnyPath)]
        game: PathBuf,
    },
    /// Play a game with no window, on random inputs from the seed or on those of a replay
    Run {
        /// An installed id, a folder or a .parlour file
        #[arg(value_hint = ValueHint::AnyPath)]
        game: PathBuf,
        /// The seed of the first run, and of the inputs
        #[arg(
            long,
            value_name = "N",
            required_unless_present = "replay",
            allow_hyphen_values = true
        )]
        #[arg(value_parser = |text: &str| parse_number(text, "seed", 0..=LAST_SEED))]
        seed: Option<u64>,
        /// How many steps to take, at 60 a second
        #[arg(
            long,
            value_name = "N",
            required_unless_present = "replay",
            allow_hyphen_values = true
        )]
        #[arg(value_parser = |text: &str| parse_number(text, "number of ticks", 0..=MOST_TICKS))]
        ticks: Option<u64>,
        /// Play this recorded run instead
        #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "ticks"])]
        replay: Option<PathBuf>,
        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Check a folder, and make one .parlour file of it
    Pack {
        /// A game, or add-ons for a built-in game
        #[arg(value_hint = ValueHint::DirPath)]
        folder: PathBuf,
        /// The file to write
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
    },
    /// Install a .parlour file, asking first if its id has been used here
    Install {
        /// The pack, or - for standard input
        file: PathBuf,
        /// Do not ask: give it the records that are under its id
        #[arg(long, conflicts_with = "fresh_records")]
        keep_records: bool,
        /// Do not ask: put those records aside
        #[arg(long)]
        fresh_records: bool,
    },
    /// List what is installed
    List {
        /// Print a JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Remove what is installed under an id, and keep its records
    Remove {
        /// As `list` shows it
        id: String,
    },
}

impl GameCommand {
    /// One line for `--help`.
    pub const ABOUT: &'static str = "Write, test, pack and install games in Lua";

    /// Does what the command says.
    ///
    /// # Errors
    /// Why it could not, or the fault that a check found.
    pub fn run(self, packs: &InstalledPacks) -> Result<(), Failure> {
        self.run_with(packs, &mut io::stdin().lock(), &mut io::stdout().lock())
    }

    /// As [`run`](Self::run), with these in place of the standard input and output.
    ///
    /// # Errors
    /// Likewise.
    pub fn run_with(
        self,
        packs: &InstalledPacks,
        input: &mut impl io::BufRead,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        match self {
            Self::New { id } => author::new(&id, packs, out),
            Self::Check { game } => author::check(&game, packs, out),
            Self::Run { game, seed, ticks, replay, json } => {
                let random = (seed.unwrap_or_default(), ticks.unwrap_or_default());
                author::run(&game, random, replay.as_deref(), json, packs, out)
            }
            Self::Pack { folder, output } => author::pack(&folder, &output, packs, out),
            Self::Install { file, keep_records, fresh_records } => {
                let keep = keep_records.then_some(RecordsChoice::Keep);
                let answer = keep.or(fresh_records.then_some(RecordsChoice::Fresh));
                player::install(&file, answer, packs, input, out)
            }
            Self::List { json } => player::list(json, packs, out),
            Self::Remove { id } => player::remove(&id, packs, out),
        }
    }
}
