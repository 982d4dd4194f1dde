//! The names of the player's files.

use std::collections::BTreeSet;

use super::layout::is_players;
use crate::archive::DEEPEST;
use crate::store::Folder;

/// Paths from the data folder, with `/` between the parts.
#[derive(Default)]
pub(super) struct FileListing {
    pub files: BTreeSet<String>,
    pub folders: BTreeSet<String>,
}

impl FileListing {
    pub fn of(top: &Folder) -> Self {
        let mut listing = Self::default();
        listing.add(top, "", DEEPEST);
        listing
    }

    /// `depth` ends a link that leads round in a circle.
    fn add(&mut self, top: &Folder, folder: &str, depth: usize) {
        let paths = |names: Vec<String>| {
            names.into_iter().map(|name| format!("{folder}{name}")).filter(|path| is_players(path))
        };
        self.files.extend(paths(top.list_all(folder)));
        for path in paths(top.list_folders(folder)).filter(|_| depth > 0) {
            self.add(top, &format!("{path}/"), depth - 1);
            self.folders.insert(path);
        }
    }
}
