//! The packs on this machine.

use parlour_lua_game::{LuaGame, ScriptError};
use parlour_platform::store::{CACHE, Folder, parse_stored, stored_text};
use parlour_platform::text::{brief, decode};

use crate::add_ons::{AddOnFolder, files_under};
use crate::contents::{EXTENSION, unzip};
use crate::listing::{PackKind, PackListing};
use crate::manifest::PackManifest;
use crate::pack::Pack;
use crate::surroundings::Surroundings;

const PACKS: &str = "packs";

/// Each pack is kept whole in `packs/`. Its listing and its tile are kept in the cache, so that
/// start-up opens none of them.
#[derive(Clone)]
pub struct InstalledPacks(pub Surroundings);

/// What a pack would take over.
#[derive(Clone, Debug, PartialEq)]
pub struct IdInUse {
    /// The pack that is installed under its id.
    pub replaces: Option<PackListing>,
    /// Whether there are rounds, saves or settings under its id or those of its add-ons.
    pub has_records: bool,
}

/// What becomes of the records under a game's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsChoice {
    /// The new game gets them.
    Keep,
    /// They are put aside, and it starts with none. Those of add-ons cannot be.
    Fresh,
}

impl std::ops::Deref for InstalledPacks {
    type Target = Surroundings;

    fn deref(&self) -> &Surroundings {
        &self.0
    }
}

impl IdInUse {
    /// What to tell the player before asking.
    pub fn explain(&self, new: &PackListing) -> String {
        let replaces = self.replaces.as_ref().map(|old| format!("It replaces {}.", old.title()));
        let records = self.has_records.then(|| match new.kind {
            PackKind::Game(_) => format!(
                "You have records under its id, \"{}\". A game that is given them can read and \
                 add to them.",
                new.id
            ),
            _ => "You have statistics under the ids in it, and it will add to those.".into(),
        });
        replaces.into_iter().chain(records).collect::<Vec<_>>().join(" ")
    }
}

fn file_name(id: &str) -> String {
    format!("{id}.{EXTENSION}")
}

/// Whatever is there gives way, whichever copy of Parlour wrote it.
fn replace(folder: &Folder, name: &str, bytes: Option<Vec<u8>>) {
    folder.update_bytes(name, move |_| bytes.clone());
}

impl InstalledPacks {
    /// Where their files are.
    pub fn folder(&self) -> Folder {
        self.store.folder(PACKS)
    }

    fn cache(&self) -> Folder {
        self.store.folder(&format!("{CACHE}/{PACKS}"))
    }

    fn add_on_folders(&self) -> impl Iterator<Item = AddOnFolder<'_>> {
        self.takers().map(|(game, add_ons)| AddOnFolder { game, add_ons, store: &self.store })
    }

    fn add_on_folder(&self, game: &str) -> Option<AddOnFolder<'_>> {
        self.add_on_folders().find(|folder| folder.game.id == game)
    }

    fn ids(&self) -> Vec<String> {
        let (names, ending) = (self.folder().list(""), file_name(""));
        names.iter().filter_map(|name| name.strip_suffix(&ending)).map(String::from).collect()
    }

    /// The packs, in order of id.
    pub fn packs(&self) -> Vec<PackListing> {
        let mut ids = self.ids();
        ids.sort();
        ids.iter().map(|id| self.listing(id)).collect()
    }

    /// The packs, and then the add-ons that came as single files.
    pub fn list(&self) -> Vec<PackListing> {
        let singles = self.add_on_folders().flat_map(|folder| folder.singles());
        self.packs().into_iter().chain(singles).collect()
    }

    /// The pack that is installed under an id.
    pub fn find(&self, id: &str) -> Option<PackListing> {
        self.ids().iter().any(|known| known == id).then(|| self.listing(id))
    }

    fn listing(&self, id: &str) -> PackListing {
        let cached = self.cache().peek(&format!("{id}.ron"));
        let cached =
            cached.and_then(|bytes| parse_stored::<PackListing>(&decode(&bytes).text).ok());
        let listing = self.check_id(id).and_then(|()| {
            cached.map_or_else(
                || self.open(id).map(|pack| self.remember(&pack.listing, pack.game.as_ref())),
                Ok,
            )
        });
        listing.unwrap_or_else(|reason| PackListing::bare(&brief(id), PackKind::Unusable(reason)))
    }

    /// Reads an installed pack.
    ///
    /// # Errors
    /// If it has gone, or has been changed so that it would be refused.
    pub fn open(&self, id: &str) -> Result<Pack, String> {
        let name = file_name(id);
        let zip = self.folder().peek(&name).ok_or_else(|| format!("{name} cannot be read"))?;
        let pack = Pack::from_zip(&zip, &name, self)?;
        if pack.listing.id != id {
            return Err(format!("{name} has the id \"{}\"; install it anew", pack.listing.id));
        }
        Ok(pack)
    }

    /// Reads an installed game, and brings its listing up to date.
    ///
    /// # Errors
    /// As for [`open`](Self::open), or if it is no game.
    pub fn open_game(&self, id: &str) -> Result<LuaGame, ScriptError> {
        let pack = self.open(id).map_err(|reason| ScriptError::new("", reason))?;
        if self.listing(id) != pack.listing {
            self.remember(&pack.listing, pack.game.as_ref());
        }
        pack.game.ok_or_else(|| ScriptError::new(file_name(id), "it is not a game"))
    }

    fn remember(&self, listing: &PackListing, game: Option<&LuaGame>) -> PackListing {
        let (cache, id) = (self.cache(), &listing.id);
        replace(&cache, &format!("{id}.png"), game.and_then(LuaGame::tile).map(Vec::from));
        let text = stored_text(listing).ok();
        replace(&cache, &format!("{id}.ron"), text.map(String::into_bytes));
        listing.clone()
    }

    /// The PNG file for an installed game's tile.
    pub fn tile(&self, id: &str) -> Option<Vec<u8>> {
        self.cache().peek(&format!("{id}.png"))
    }

    /// Whether this very pack is installed.
    pub fn has(&self, pack: &Pack) -> bool {
        let zip = self.folder().peek(&file_name(&pack.listing.id));
        zip.is_some_and(|zip| unzip(&zip).is_ok_and(|files| files == pack.files))
    }

    /// What installing a pack would take over, if anything, so that the player can be asked.
    ///
    /// # Errors
    /// If it cannot be installed, whatever the answer.
    pub fn in_use(&self, pack: &Pack) -> Result<Option<IdInUse>, String> {
        self.check_writes()?;
        let PackListing { id, kind, .. } = &pack.listing;
        let replaces = self.find(id);
        let has_records = match kind {
            PackKind::AddOns { game, ids, .. } => {
                let folder = self.add_on_folder(game).ok_or("its game is not in this Parlour")?;
                let is_update =
                    replaces.as_ref().is_some_and(|old| !matches!(old.kind, PackKind::Game(_)));
                folder.check_room(id, ids, is_update)?;
                folder.has_rounds(ids)
            }
            _ => !files_under(&self.store.folder(id), "").is_empty(),
        };
        Ok((replaces.is_some() || has_records).then_some(IdInUse { replaces, has_records }))
    }

    /// Installs a pack, in place of any with its id. Ask first, if its id is
    /// [in use](Self::in_use).
    ///
    /// # Errors
    /// If there is no room for it, or it cannot be written.
    pub fn install(&self, pack: &Pack, records: RecordsChoice) -> Result<(), String> {
        let (id, zip) = (&pack.listing.id, pack.to_zip()?);
        self.in_use(pack)?;
        self.remove_add_ons(id);
        let own = self.store.folder(id);
        if records == RecordsChoice::Fresh && pack.game.is_some() {
            files_under(&own, "").iter().for_each(|name| drop(own.retire(name)));
        }
        // In this order, so that a crash leaves no listing of another pack, and gives no records.
        replace(&self.cache(), &format!("{id}.ron"), None);
        self.store.flush()?;
        replace(&self.folder(), &file_name(id), Some(zip));
        self.store.flush()?;
        if let PackKind::AddOns { game, .. } = &pack.listing.kind {
            self.add_on_folder(game).inspect(|folder| folder.add(id, &pack.files));
        }
        self.remember(&pack.listing, pack.game.as_ref());
        self.store.flush()
    }

    fn remove_add_ons(&self, id: &str) {
        let Some(zip) = self.folder().peek(&file_name(id)) else { return };
        let files = unzip(&zip).unwrap_or_default();
        // Only a pack of add-ons has its id in its manifest.
        if PackManifest::read(&files).is_ok_and(|manifest| manifest.id == id) {
            self.add_on_folders().for_each(|folder| folder.remove(id, &files));
        }
    }

    /// Removes something that is listed. The player's records stay.
    ///
    /// # Errors
    /// If that cannot be written.
    pub fn remove(&self, listing: &PackListing) -> Result<(), String> {
        self.check_writes()?;
        let id = &listing.id;
        if let PackKind::Single { game, .. } = &listing.kind {
            self.add_on_folder(game).inspect(|folder| folder.remove_single(id));
        } else {
            self.remove_add_ons(id);
            for extension in ["ron", "png"] {
                replace(&self.cache(), &format!("{id}.{extension}"), None);
            }
            replace(&self.folder(), &file_name(id), None);
        }
        self.store.flush()
    }
}
