//! `list`: the games, by family.

use std::io::{self, Write};

use parlour_dark::{Library, Listing};
use serde_json::json;

use crate::cli::complain;
use crate::cli::support::{Failure, print_json, printable};

#[derive(clap::Args)]
pub struct Options {
    /// Also list the hidden settings that measure the solver
    #[arg(long)]
    all: bool,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, library: &Library) -> Result<(), Failure> {
    let mut games = Vec::new();
    for listing in library.ids().map(|id| library.listing(id)) {
        match listing {
            Ok(game) if game.hidden && !options.all => {}
            Ok(game) => games.push(game),
            Err(error) => complain(&error.to_string()),
        }
    }
    library.refused().iter().for_each(|refusal| complain(&refusal.to_string()));
    games.sort_by(|a, b| (&a.group, &a.id).cmp(&(&b.group, &b.id)));

    let out = &mut io::stdout().lock();
    if options.json {
        games.iter().try_for_each(|game| print_json(out, &as_json(game)))
    } else {
        print_table(out, &games)
    }
}

fn as_json(game: &Listing) -> serde_json::Value {
    json!({
        "id": game.id,
        "name": game.name,
        "group": game.group,
        "aka": game.aka,
        "hidden": game.hidden,
        "path": game.path.as_ref().map(|path| path.to_string_lossy()),
    })
}

fn print_table(out: &mut impl Write, games: &[Listing]) -> Result<(), Failure> {
    let ids = games.iter().map(|game| game.id.len()).max().unwrap_or(0);
    let names = games.iter().map(|game| game.name.chars().count()).max().unwrap_or(0);
    for game in games {
        writeln!(out, "{:ids$}  {:names$}  {}", game.id, game.name, printable(&game.group))?;
    }
    Ok(())
}
