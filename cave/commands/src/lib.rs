//! `parlour cave`: fly, replay and measure caves without a window.

mod fly;
mod profile;
mod summary;
pub mod values;

use std::path::PathBuf;

use clap::{Subcommand, ValueHint};
use parlour_platform::{
    cli::{Commands, Failure},
    store::Store,
};

pub use fly::FlyOptions;
pub use profile::ProfileOptions;

/// The subcommands of `parlour cave`.
#[derive(Subcommand)]
pub enum CaveCommands {
    /// Let the autopilot fly a cave, or a range of them
    Fly(FlyOptions),
    /// Play a recorded run and print its result
    Replay {
        /// The replay, or - for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print the heights of a cave's ceiling and floor, as CSV
    Profile(ProfileOptions),
}

impl Commands for CaveCommands {
    const ABOUT: &'static str = "Fly, replay and measure caves without a window";

    fn run(self, store: &Store) -> Result<(), Failure> {
        match self {
            Self::Fly(options) => fly::fly(&options, store),
            Self::Replay { file, json } => {
                summary::print_summary(values::read_replay(&file)?.play().summary(), json)
            }
            Self::Profile(options) => profile::profile(&options),
        }
    }
}
