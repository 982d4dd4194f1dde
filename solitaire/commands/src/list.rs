//! `list`: the games, by family.

use std::io::{self, Write};

use parlour_dark::{Library, Listing};
use parlour_platform::cli::{Failure, complain, print_json};
use serde_json::json;

/// A longer id or name runs over, and leaves the other lines as they are.
const WIDEST_COLUMN: usize = 32;

#[derive(clap::Args)]
pub struct ListOptions {
    /// Also list the hidden settings that measure the solver
    #[arg(long)]
    all: bool,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
}

pub fn run(options: &ListOptions, library: &Library) -> Result<(), Failure> {
    let mut games = Vec::new();
    for listing in library.ids().map(|id| library.listing(id)) {
        match listing {
            Ok(game) if game.hidden && !options.all => {}
            Ok(game) => {
                game.warnings.iter().for_each(|warning| complain(&warning.to_string()));
                games.push(game);
            }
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
    let width = |text: fn(&Listing) -> &str| {
        let widths = games.iter().map(|game| text(game).chars().count());
        widths.filter(|&width| width <= WIDEST_COLUMN).max().unwrap_or(0)
    };
    let (ids, names) = (width(|game| &game.id), width(|game| &game.name));
    for game in games {
        writeln!(out, "{:ids$}  {:names$}  {}", game.id, game.name, game.group)?;
    }
    Ok(())
}
