//! What is known of a pack without opening it.

use parlour_lua_game::Declaration;
use parlour_platform::store::Stored;
use serde::{Deserialize, Serialize};

/// A line in the list of what is installed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackListing {
    /// No two that are installed have the same.
    pub id: String,
    /// For players.
    pub name: String,
    /// As the pack gives it, which nothing proves. It may be empty.
    pub author: String,
    /// Any text. It may be empty.
    pub version: String,
    /// What is in it.
    pub kind: PackKind,
}

/// What is in a pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PackKind {
    /// A game in Lua.
    Game(Declaration),
    /// Add-ons for a built-in game.
    AddOns {
        /// That game's id.
        game: String,
        /// Theirs.
        ids: Vec<String>,
        /// Such as "2 variants for Solitaire".
        words: String,
    },
    /// No pack, but one add-on's files, which the player has put there.
    Single {
        /// The id of its game.
        game: String,
        /// Such as "A variant for Solitaire".
        words: String,
    },
    /// It is installed but cannot be used, for this reason.
    Unusable(String),
}

impl Stored for PackListing {
    const VERSION: u32 = 1;
}

impl PackListing {
    pub(crate) fn of_game(declaration: &Declaration) -> Self {
        let Declaration { id, name, author, version, .. } = declaration.clone();
        Self { id, name, author, version, kind: PackKind::Game(declaration.clone()) }
    }

    /// With nothing known but its id.
    pub(crate) fn bare(id: &str, kind: PackKind) -> Self {
        Self { id: id.into(), name: id.into(), author: String::new(), version: String::new(), kind }
    }

    /// Such as "Baubles 1.2 by Ada".
    pub fn title(&self) -> String {
        let title = format!("{} {}", self.name, self.version);
        let by = if self.author.is_empty() { "" } else { " by " };
        format!("{}{by}{}", title.trim_end(), self.author)
    }

    /// A line on what is in it.
    pub fn summary(&self) -> &str {
        match &self.kind {
            PackKind::Game(declaration) => &declaration.summary,
            PackKind::AddOns { words, .. } | PackKind::Single { words, .. } => words,
            PackKind::Unusable(reason) => reason,
        }
    }
}
