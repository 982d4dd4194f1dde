//! How packs add files to a game that is built in, such as variants to solitaire.

use std::path::Path;

/// The files that a game takes from packs. Each pack gets a folder of its own among them.
#[derive(Clone, Copy, Debug)]
pub struct AddOns {
    /// What one is called, such as "variant".
    pub noun: &'static str,
    /// The subfolder of the game's folder that holds them.
    pub folder: &'static str,
    /// Their extensions, in lower case. A file with the first is an add-on, whose id is its name;
    /// the others go with it.
    pub extensions: &'static [&'static str],
    /// Tries the files in a folder that is not installed yet. It gives their ids, which are those
    /// of their rounds' variants, or the first fault.
    pub check: fn(&Path) -> Result<Vec<String>, String>,
}

/// A game that is part of the program, and whose id no pack may take.
#[derive(Clone, Debug)]
pub struct BuiltInGame {
    /// Its id.
    pub id: &'static str,
    /// Its name for players.
    pub name: String,
    /// What packs may add to it.
    pub add_ons: Option<AddOns>,
}
