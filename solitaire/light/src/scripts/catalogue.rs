//! The list of games, and searching it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use parlour_dark::{Library, Listing};
use parlour_platform::jobs::Cancel;

/// A part of the catalogue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Shelf {
    #[default]
    All,
    ByPlayed,
    Favourites,
    Group(String),
}

impl Shelf {
    pub fn name(&self) -> &str {
        match self {
            Shelf::All => "All",
            Shelf::ByPlayed => "All by Played",
            Shelf::Favourites => "Favourites",
            Shelf::Group(name) => name,
        }
    }
}

pub struct Catalogue {
    /// In order of name.
    games: Vec<Listing>,
    pub shelves: Vec<Shelf>,
    /// Why some of the user's scripts are left out.
    pub faults: Vec<String>,
}

/// Only the letters and digits, so that "bakers doz" finds Baker's Dozen.
fn plain(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// How well a game answers a search, the best lowest.
fn closeness(game: &Listing, search: &str) -> Option<u8> {
    let (whole, name) = (plain(search), plain(&game.name));
    let others: Vec<_> = game.aka.iter().chain([&game.id]).map(|other| plain(other)).collect();
    let has_every_word = |name: &String| search.split(' ').all(|word| name.contains(&plain(word)));
    let tests = [
        name == whole,
        others.contains(&whole),
        name.starts_with(&whole),
        has_every_word(&name),
        others.iter().any(has_every_word),
    ];
    (0..).zip(tests).find_map(|(rank, passed)| passed.then_some(rank))
}

impl Catalogue {
    /// Runs every script, which takes a while.
    pub fn of(library: &Library, cancel: &Cancel) -> Catalogue {
        let mut faults: Vec<_> = library.refused().iter().map(ToString::to_string).collect();
        let mut games = Vec::new();
        for id in library.ids().take_while(|_| !cancel.is_cancelled()) {
            match library.listing(id) {
                Ok(listing) if listing.hidden => {}
                Ok(listing) => games.push(listing),
                Err(error) => faults.push(error.to_string()),
            }
        }
        games.sort_by_cached_key(|game| game.name.to_lowercase());
        // The user's own groups come first.
        let groups: BTreeSet<_> =
            games.iter().map(|game| (game.path.is_none(), game.group.clone())).collect();
        let mut shelves = vec![Shelf::All, Shelf::ByPlayed, Shelf::Favourites];
        for shelf in groups.into_iter().map(|(_, group)| Shelf::Group(group)) {
            if !shelves.contains(&shelf) {
                shelves.push(shelf);
            }
        }
        Catalogue { games, shelves, faults }
    }

    /// The games of any shelf that answer a search, the closest first.
    pub fn search(&self, search: &str) -> Vec<&Listing> {
        let ranked = self.games.iter().filter_map(|game| Some((closeness(game, search)?, game)));
        let mut found: Vec<_> = ranked.collect();
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, game)| game).collect()
    }

    pub fn shelf(
        &self,
        shelf: &Shelf,
        favourites: &BTreeSet<String>,
        played: impl Fn(&str) -> u32,
    ) -> Vec<&Listing> {
        let mut games: Vec<_> = self.games.iter().collect();
        match shelf {
            Shelf::All => {}
            Shelf::ByPlayed => games.sort_by_cached_key(|game| Reverse(played(&game.id))),
            Shelf::Favourites => games.retain(|game| favourites.contains(&game.id)),
            Shelf::Group(group) => games.retain(|game| game.group == *group),
        }
        games
    }
}
