//! The decks and pictures that a player has.

use std::path::{Path, PathBuf};

use parlour_platform::files;
use parlour_platform::jobs::JobRunner;
use parlour_platform::store::{CACHE, Folder, Store, file_stem};
use parlour_platform::text::brief;

use crate::deck::document::WIDTHS;
use crate::deck::drawn::DrawnDeck;
use crate::deck::limits::LARGEST_DECK;
use crate::deck::unpack::is_zipped;
use crate::job::Conversion;
use crate::listing::{self, DeckFile, ListedDeck};
use crate::loading::Loading;
use crate::photo::{LARGEST_PHOTO, Photo};

const DECKS: &str = "decks";
const PICTURES: &str = "pictures";
const MISSING: &str = "is no longer there";

/// Lists, loads, adds and removes a player's decks and pictures.
///
/// Its methods read whole files, so they belong in a background task. What is slower than that is
/// left to a job, and its result is kept in the cache.
#[derive(Clone)]
pub struct Collection {
    own: Folder,
    cache: Folder,
    system: Vec<PathBuf>,
    jobs: JobRunner,
}

impl Collection {
    /// The collection in a game's folder, with the decks in the [`system`](crate::system_folders)
    /// folders.
    pub fn new(store: &Store, game: &str, system: Vec<PathBuf>, jobs: JobRunner) -> Collection {
        Collection { own: store.folder(game), cache: store.folder(CACHE), system, jobs }
    }

    /// The player's own decks and then the system's, each in order of name.
    pub fn decks(&self) -> Vec<ListedDeck> {
        let added = self.own.list(DECKS).into_iter().filter(|name| listing::is_deck(name.as_ref()));
        let added = added.map(DeckFile::Added).map(|file| ListedDeck { name: file.name(), file });
        let mut system: Vec<_> =
            self.system.iter().flat_map(|it| listing::system_decks(it)).collect();
        system.sort_by_key(|deck| deck.name.to_lowercase());
        // A folder may be named twice, and the earlier one counts.
        let file_name = |deck: &ListedDeck| match &deck.file {
            DeckFile::System(path) => path.file_name().map(ToOwned::to_owned),
            DeckFile::Added(_) => None,
        };
        system.dedup_by(|a, b| a.name == b.name && file_name(a) == file_name(b));
        added.chain(system).collect()
    }

    /// Loads a deck at whatever size it was kept, or else draws it for cards of so many pixels.
    pub fn deck(&self, deck: &DeckFile, card_width: u32) -> Loading<DrawnDeck> {
        self.load(deck, Conversion::Deck(DrawnDeck::width_for(card_width)), 0)
    }

    /// Loads a deck that is large enough for cards of so many pixels.
    pub fn enlarged(&self, deck: &DeckFile, card_width: u32) -> Loading<DrawnDeck> {
        let width = DrawnDeck::width_for(card_width);
        self.load(deck, Conversion::Deck(width), width)
    }

    /// Loads only a deck's back and its [sample](DrawnDeck::SAMPLE) faces.
    pub fn sample(&self, deck: &DeckFile) -> Loading<DrawnDeck> {
        self.load(deck, Conversion::Sample(WIDTHS[0]), 0)
    }

    fn load(&self, deck: &DeckFile, conversion: Conversion, least: u32) -> Loading<DrawnDeck> {
        let (name, kept_as) = (deck.name(), cache_name(deck, conversion));
        let file = match self.read(deck) {
            Ok(file) => file,
            Err(reason) => return Loading::done(&name, Err(reason)),
        };
        let kept = self.cache.peek(&kept_as).and_then(|bytes| DrawnDeck::from_bytes(&bytes));
        if let Some(kept) = kept.filter(|kept| kept.width() >= least && kept.is_of(&file)) {
            return Loading::done(&name, Ok(kept));
        }
        let cache = self.cache.clone();
        let finish = move |bytes| keep(&cache, &kept_as, bytes);
        Loading::converting(&name, &self.jobs, (conversion, &file), finish)
    }

    fn read(&self, deck: &DeckFile) -> Result<Vec<u8>, String> {
        match deck {
            DeckFile::Added(name) => match self.own.path(&in_folder(DECKS, name)) {
                path if files::is_file(&path) => read(&path, LARGEST_DECK),
                // It may not have reached the disk yet.
                _ => self.own.peek(&in_folder(DECKS, name)).ok_or(MISSING.into()),
            },
            DeckFile::System(path) if files::is_file(path) => read(path, LARGEST_DECK),
            DeckFile::System(_) => Err(MISSING.into()),
        }
    }

    /// Draws the deck in a file and, if it can be drawn, keeps a copy. It also tells how many of the
    /// 52 cards the deck lacks.
    pub fn add_deck(&self, path: &Path, card_width: u32) -> Loading<(DeckFile, usize)> {
        let (collection, conversion) =
            (self.clone(), Conversion::Deck(DrawnDeck::width_for(card_width)));
        let file = match read(path, LARGEST_DECK) {
            Ok(file) => file,
            Err(reason) => return Loading::done(&file_name(path), Err(reason)),
        };
        let name = listing::name_for(path, &file, if is_zipped(&file) { "svgz" } else { "svg" });
        let copy = file.clone();
        Loading::converting(&file_name(path), &self.jobs, (conversion, &file), move |bytes| {
            let deck = DeckFile::Added(name.clone());
            let drawn = keep(&collection.cache, &cache_name(&deck, conversion), bytes)?;
            replace(&collection.own, &in_folder(DECKS, &name), Some(copy));
            Ok((deck, drawn.lacking()))
        })
    }

    /// Removes the copy of a deck that was added.
    pub fn remove_deck(&self, name: &str) {
        replace(&self.own, &in_folder(DECKS, name), None);
        for conversion in [Conversion::Deck(0), Conversion::Sample(0)] {
            replace(&self.cache, &cache_name(&DeckFile::Added(name.into()), conversion), None);
        }
    }

    /// The names of the player's pictures.
    pub fn photos(&self) -> Vec<String> {
        self.own
            .list(PICTURES)
            .into_iter()
            .filter(|name| listing::is_photo(name.as_ref()))
            .collect()
    }

    /// Loads a picture.
    pub fn photo(&self, name: &str) -> Loading<Photo> {
        let title = listing::title(name.as_ref());
        let Some(file) = self.own.peek(&in_folder(PICTURES, name)) else {
            return Loading::done(&title, Err(MISSING.into()));
        };
        match Photo::from_png(&file) {
            Some(photo) => Loading::done(&title, Ok(photo)),
            // The player put it there, so it may be any picture, and is left as it is.
            None => Loading::converting(&title, &self.jobs, (Conversion::Photo, &file), |png| {
                Photo::from_png(&png).ok_or("cannot be read".into())
            }),
        }
    }

    /// Keeps a copy of the picture in a file, and gives the copy's name.
    pub fn add_photo(&self, path: &Path) -> Loading<String> {
        let (own, original) = (self.own.clone(), path.to_owned());
        let finish = move |png: Vec<u8>| {
            let name = listing::name_for(&original, &png, "png");
            replace(&own, &in_folder(PICTURES, &name), Some(png));
            Ok(name)
        };
        match read(path, LARGEST_PHOTO) {
            Ok(file) => Loading::converting(
                &file_name(path),
                &self.jobs,
                (Conversion::Photo, &file),
                finish,
            ),
            Err(reason) => Loading::done(&file_name(path), Err(reason)),
        }
    }

    /// Removes the copy of a picture.
    pub fn remove_photo(&self, name: &str) {
        replace(&self.own, &in_folder(PICTURES, name), None);
    }
}

fn read(path: &Path, limit: u64) -> Result<Vec<u8>, String> {
    files::read(path, limit).map_err(|error| error.to_string())
}

fn file_name(path: &Path) -> String {
    brief(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

fn in_folder(folder: &str, name: &str) -> String {
    format!("{folder}/{name}")
}

fn cache_name(deck: &DeckFile, conversion: Conversion) -> String {
    let stem = match deck {
        DeckFile::Added(name) => file_stem(name),
        DeckFile::System(path) => file_stem(&path.to_string_lossy()),
    };
    let ending = if matches!(conversion, Conversion::Sample(_)) { "sample" } else { "cards" };
    format!("{DECKS}/{stem}.{ending}")
}

fn keep(cache: &Folder, name: &str, bytes: Vec<u8>) -> Result<DrawnDeck, String> {
    let deck = DrawnDeck::from_bytes(&bytes).ok_or("cannot be drawn")?;
    replace(cache, name, Some(bytes));
    Ok(deck)
}

/// Whatever another copy of Parlour wrote under such a name is as good, so no second is kept.
fn replace(folder: &Folder, name: &str, bytes: Option<Vec<u8>>) {
    folder.update_bytes(name, move |_| bytes.clone());
}
