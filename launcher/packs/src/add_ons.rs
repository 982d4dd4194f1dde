//! Add-ons as files in the folder of the game that takes them.

use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, Path};

use parlour_platform::add_ons::{AddOns, BuiltInGame};
use parlour_platform::archive::{DEEPEST, ZipFiles};
use parlour_platform::store::{Folder, Store, file_stem};
use parlour_platform::text::{brief, decode};
use parlour_platform::{entropy, files};

use crate::contents::has_extension;
use crate::listing::{PackKind, PackListing};
use crate::manifest::MANIFEST_FILE;

/// Each is tried before the pack is installed.
const MOST_ADD_ONS: usize = 100;

/// Where one game's add-ons are.
pub(crate) struct AddOnFolder<'a> {
    pub game: &'a BuiltInGame,
    pub add_ons: AddOns,
    pub store: &'a Store,
}

fn stem(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The files in a subfolder and beneath it, but for those that have been put aside.
pub(crate) fn files_under(folder: &Folder, subfolder: &str) -> Vec<String> {
    let within = |name| if subfolder.is_empty() { name } else { format!("{subfolder}/{name}") };
    let deeper = folder.list_folders(subfolder).into_iter().map(within);
    let deeper = deeper.filter(|path| path.split('/').count() <= DEEPEST + 2);
    let files = folder.list(subfolder).into_iter().map(within);
    files.chain(deeper.flat_map(|path| files_under(folder, &path))).collect()
}

impl AddOnFolder<'_> {
    fn folder(&self) -> Folder {
        self.store.folder(self.game.id)
    }

    fn place(&self, pack: &str) -> String {
        format!("{}/{pack}", self.add_ons.folder)
    }

    /// The files of a pack that the game takes.
    fn taken<'f>(&self, files: &'f ZipFiles) -> impl Iterator<Item = (&'f String, &'f Vec<u8>)> {
        let extensions = self.add_ons.extensions;
        files
            .iter()
            .filter(move |(path, _)| *path != MANIFEST_FILE && has_extension(path, extensions))
    }

    pub fn is_add_on(&self, path: &str) -> bool {
        has_extension(path, &self.add_ons.extensions[..1])
    }

    /// Has the game try a pack's files, in a folder that is then removed.
    pub fn check(&self, files: &ZipFiles, origin: &str) -> Result<PackKind, String> {
        if files.keys().filter(|path| self.is_add_on(path)).count() > MOST_ADD_ONS {
            return Err(format!("{origin}: it has over {MOST_ADD_ONS} {}s", self.add_ons.noun));
        }
        // These become real files, so every system must take their names, and tell them apart.
        let mut seen = BTreeSet::new();
        for (path, _) in self.taken(files) {
            let is_odd = |part: &str| {
                let start = part.split('.').next().unwrap_or_default().to_lowercase();
                let is_device = start.chars().all(|c| c.is_ascii_alphanumeric()) && start.len() < 5;
                is_device && file_stem(&start) != start
                    || part.contains(['<', '>', ':', '"', '|', '?', '*'])
                    || part.ends_with(['.', ' '])
            };
            if path.split('/').any(is_odd) || !seen.insert(path.to_lowercase()) {
                return Err(format!("{origin}: not every system can hold \"{}\"", brief(path)));
            }
        }
        let trial = self.store.cache_dir().join(format!("trial-{:x}", entropy::random_u64()));
        let written =
            self.taken(files).try_for_each(|(path, it)| files::write(&trial.join(path), it));
        let checked = written.map_err(|error| format!("{origin}: it cannot be unpacked: {error}"));
        let checked = checked.and_then(|()| (self.add_ons.check)(&trial));
        // It is in the cache, which is safe to delete.
        files::system().remove_folder(&trial).ok();
        let prefix = format!("{}{MAIN_SEPARATOR}", trial.display());
        let ids = checked.map_err(|fault| fault.replace(&prefix, &format!("{origin}/")))?;
        let (noun, game) = (self.add_ons.noun, &self.game.name);
        let words = match ids.len() {
            0 => return Err(format!("{origin}: it has no {noun} for {game}")),
            1 => format!("1 {noun} for {game}"),
            count => format!("{count} {noun}s for {game}"),
        };
        Ok(PackKind::AddOns { game: self.game.id.into(), ids, words })
    }

    /// Refuses a pack whose folder or ids are those of files that are not its own.
    pub fn check_room(&self, pack: &str, ids: &[String], is_update: bool) -> Result<(), String> {
        let (folder, own) = (self.folder(), format!("{}/", self.place(pack)));
        for path in files_under(&folder, self.add_ons.folder) {
            let shown = folder.path(&path);
            if path.to_lowercase().starts_with(&own) {
                if !is_update {
                    return Err(format!("its folder has a file of yours, {}", shown.display()));
                }
            } else if self.is_add_on(&path) && ids.contains(&stem(&path)) {
                return Err(format!("the id \"{}\" belongs to {}", stem(&path), shown.display()));
            }
        }
        Ok(())
    }

    /// Whether the player has rounds of any of these.
    pub fn has_rounds(&self, ids: &[String]) -> bool {
        let rounds = decode(&self.folder().peek("rounds.ron").unwrap_or_default()).text;
        ids.iter().any(|id| rounds.contains(&format!("variant:\"{id}\"")))
    }

    pub fn add(&self, pack: &str, files: &ZipFiles) {
        for (path, bytes) in self.taken(files) {
            let bytes = bytes.clone();
            let name = format!("{}/{path}", self.place(pack));
            self.folder().update_bytes(&name, move |_| Some(bytes.clone()));
        }
    }

    /// Removes a pack's files. One that the player has changed or added is put aside instead.
    pub fn remove(&self, pack: &str, files: &ZipFiles) {
        let (folder, place) = (self.folder(), self.place(pack));
        for name in files_under(&folder, &place) {
            if folder.peek(&name).as_ref() == files.get(&name[place.len() + 1..]) {
                folder.update_bytes(&name, |_| None);
            } else {
                folder.retire(&name);
            }
        }
        if self.store.flush().is_ok() && is_bare(&folder, &place) {
            files::system().remove_folder(&folder.path(&place)).ok();
        }
    }

    fn single_files(&self) -> impl Iterator<Item = String> {
        let names = self.folder().list(self.add_ons.folder).into_iter();
        names.filter(|name| has_extension(name, self.add_ons.extensions) && !name.starts_with('.'))
    }

    /// The add-ons at the top of the folder, which came in no pack.
    pub fn singles(&self) -> Vec<PackListing> {
        let words = format!("A {} for {}, from a single file", self.add_ons.noun, self.game.name);
        let kind = PackKind::Single { game: self.game.id.into(), words };
        let ids: BTreeSet<_> = self.single_files().map(|name| stem(&name)).collect();
        ids.iter().map(|id| PackListing::bare(&brief(id), kind.clone())).collect()
    }

    /// Puts one aside, since it may be the player's own work.
    pub fn remove_single(&self, id: &str) {
        for name in self.single_files().filter(|name| brief(&stem(name)) == id) {
            self.folder().retire(&self.place(&name));
        }
    }
}

/// Whether there is nothing but folders in a subfolder.
fn is_bare(folder: &Folder, subfolder: &str) -> bool {
    let is_bare_within = |name: &String| is_bare(folder, &format!("{subfolder}/{name}"));
    folder.list_all(subfolder).is_empty()
        && folder.list_folders(subfolder).iter().all(is_bare_within)
}
