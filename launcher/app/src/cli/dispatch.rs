//! Does what a command line says.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{ArgMatches, FromArgMatches, Subcommand};
use parlour_host::Storage;
use parlour_platform::cli::{Failure, complain, name_program};

use super::grammar::{FixedCommand, fixed_grammar, grammar, open_store};
use super::report::explain;
use super::{installed, stats, transfer};
use crate::contents::AppContents;
use crate::window;

pub fn run(mut parlour: AppContents, args: impl Iterator<Item = OsString>) -> Result<(), Failure> {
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
        _ if FixedCommand::has_subcommand(name) => run_fixed(parlour, &matches, &storage),
        (Some(commands), _) => commands.run(arguments, &storage),
        (None, Some(source)) => source.run(arguments, &storage, &parlour.games.built_in()),
        (None, None) => unreachable!("clap knows no other command"),
    };
    storage.notices().take().iter().for_each(|notice| complain(&notice.text));
    result
}

fn run_fixed(parlour: AppContents, matches: &ArgMatches, storage: &Storage) -> Result<(), Failure> {
    match FixedCommand::from_arg_matches(matches).map_err(Failure::usage)? {
        FixedCommand::Play => play(parlour, matches, storage),
        FixedCommand::Stats(options) => stats::run(&options, &parlour.games, storage),
        FixedCommand::Export { file } => transfer::export(&file, storage),
        FixedCommand::Import { file } => transfer::import(&file, storage),
        FixedCommand::Completions { shell } => print_completions(shell, &mut grammar(&parlour)),
        FixedCommand::Man { folder } => {
            clap_mangen::generate_to(grammar(&parlour), folder).map_err(Failure::from)
        }
    }
}

fn play(parlour: AppContents, matches: &ArgMatches, storage: &Storage) -> Result<(), Failure> {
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
