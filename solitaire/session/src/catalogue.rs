//! The list of games, and searching it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use parlour_dark::{Listing, ScriptError};

/// A part of the catalogue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Category {
    /// Every game, by name.
    #[default]
    All,
    /// Every game, the most played first.
    ByPlayed,
    /// Those that the player has starred.
    Favourites,
    /// A family.
    Group(String),
}

impl Category {
    /// The name to show.
    pub fn name(&self) -> &str {
        match self {
            Category::All => "All",
            Category::ByPlayed => "All by Played",
            Category::Favourites => "Favourites",
            Category::Group(name) => name,
        }
    }
}

/// The games that a player can choose from.
pub struct Catalogue {
    /// In order of name.
    games: Vec<Listing>,
    /// Its parts, in the order to show.
    pub categories: Vec<Category>,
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
    /// Sorts what came of listing each script of a library.
    pub fn new(listings: impl IntoIterator<Item = Result<Listing, ScriptError>>) -> Catalogue {
        let (mut games, mut faults) = (Vec::new(), Vec::new());
        for listing in listings {
            match listing {
                Ok(listing) if listing.hidden => {}
                Ok(listing) => games.push(listing),
                Err(error) => faults.push(error.to_string()),
            }
        }
        games.sort_by_cached_key(|game| game.name.to_lowercase());
        // The user's own groups come first.
        let groups: BTreeSet<_> =
            games.iter().map(|game| (game.path.is_none(), game.group.clone())).collect();
        let mut categories = vec![Category::All, Category::ByPlayed, Category::Favourites];
        for category in groups.into_iter().map(|(_, group)| Category::Group(group)) {
            if !categories.contains(&category) {
                categories.push(category);
            }
        }
        Catalogue { games, categories, faults }
    }

    /// The games of any category that answer a search, the closest first.
    pub fn search(&self, search: &str) -> Vec<&Listing> {
        let ranked = self.games.iter().filter_map(|game| Some((closeness(game, search)?, game)));
        let mut found: Vec<_> = ranked.collect();
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, game)| game).collect()
    }

    /// The games of a category, given how often each has been played.
    pub fn category(
        &self,
        category: &Category,
        favourites: &BTreeSet<String>,
        played: impl Fn(&str) -> u32,
    ) -> Vec<&Listing> {
        let mut games: Vec<_> = self.games.iter().collect();
        match category {
            Category::All => {}
            Category::ByPlayed => games.sort_by_cached_key(|game| Reverse(played(&game.id))),
            Category::Favourites => games.retain(|game| favourites.contains(&game.id)),
            Category::Group(group) => games.retain(|game| game.group == *group),
        }
        games
    }
}
