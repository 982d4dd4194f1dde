//! A game's own commands, as the command line holds them.

use clap::ArgMatches;
use parlour_platform::cli::{Commands, Failure};
use parlour_platform::store::Store;

/// Some [`Commands`] under a name, as `cave` in `parlour cave fly`.
#[derive(Clone, Copy)]
pub struct Subcommand {
    /// The word after `parlour`.
    pub name: &'static str,
    declare: fn(clap::Command) -> clap::Command,
    run: fn(&ArgMatches, &Store) -> Result<(), Failure>,
}

impl Subcommand {
    /// The commands `C` under this name.
    pub fn new<C: Commands>(name: &'static str) -> Self {
        Self {
            name,
            declare: |command| C::augment_subcommands(command).about(C::ABOUT).long_about(None),
            run: |matches, store| C::from_arg_matches(matches).map_err(Failure::usage)?.run(store),
        }
    }

    /// Its grammar.
    pub fn command(&self) -> clap::Command {
        let command = clap::Command::new(self.name);
        (self.declare)(command).subcommand_required(true).arg_required_else_help(true)
    }

    /// Does what the matches of its grammar say.
    pub fn run(&self, matches: &ArgMatches, store: &Store) -> Result<(), Failure> {
        (self.run)(matches, store)
    }
}
