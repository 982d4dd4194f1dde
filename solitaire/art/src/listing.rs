//! Where decks are, and what they are called.

use std::path::{Path, PathBuf};

use parlour_platform::files;
use parlour_platform::text::{decode, printable};
use serde::{Deserialize, Serialize};

use crate::checksum::checksum;

/// The endings of the names of decks' files.
pub const DECK_EXTENSIONS: [&str; 2] = ["svg", "svgz"];
/// The endings of the names of pictures' files.
pub const PHOTO_EXTENSIONS: [&str; 4] = ["png", "jpg", "jpeg", "webp"];
const LONGEST_NAME: usize = 40;

/// A deck's file, as the settings name it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DeckFile {
    /// The name of a file in the player's `decks` folder.
    Added(String),
    /// The path of one that came with another program.
    System(PathBuf),
}

/// A deck that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedDeck {
    /// Where it is.
    pub file: DeckFile,
    /// The name to show.
    pub name: String,
}

/// Whether a file's name says that it is a deck.
pub fn is_deck(path: &Path) -> bool {
    ends_in(path, &DECK_EXTENSIONS)
}

/// Whether a file's name says that it is a picture.
pub fn is_photo(path: &Path) -> bool {
    ends_in(path, &PHOTO_EXTENSIONS)
}

fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().and_then(|it| it.to_str()).unwrap_or_default();
    extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
}

/// The folders in which a desktop keeps its programs' data, by the XDG rules.
pub fn system_folders() -> Vec<PathBuf> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let own = set("XDG_DATA_HOME").or_else(|| Some(set("HOME")? + "/.local/share"));
    let shared = set("XDG_DATA_DIRS").unwrap_or_else(|| "/usr/local/share:/usr/share".into());
    let folders = own.as_deref().into_iter().chain(shared.split(':')).map(PathBuf::from);
    folders.filter(|folder| folder.has_root()).collect()
}

/// KPat's and Aisleriot's decks in a data folder.
pub(crate) fn system_decks(folder: &Path) -> Vec<ListedDeck> {
    let mut folders = files::list(&folder.join("carddecks"));
    folders.push(folder.join("aisleriot/cards"));
    let paths = folders.iter().flat_map(|folder| files::list(folder)).filter(|path| is_deck(path));
    let listed = |path| {
        let file = DeckFile::System(path);
        ListedDeck { name: file.name(), file }
    };
    paths.map(listed).collect()
}

impl DeckFile {
    /// KPat's decks have their names in a file beside them, which this reads.
    pub fn name(&self) -> String {
        let described = |path: &Path| {
            let index = decode(&files::read(&path.with_file_name("index.desktop"), 1 << 20).ok()?);
            let name = index.text.lines().find_map(|line| line.strip_prefix("Name="))?;
            Some(printable(name.trim()).chars().take(LONGEST_NAME).collect())
        };
        match self {
            DeckFile::Added(name) => title(name.as_ref()),
            DeckFile::System(path) => described(path).unwrap_or_else(|| title(path)),
        }
    }
}

/// A name for a copy of a file. It differs for each content, so no file ever replaces another.
pub(crate) fn name_for(original: &Path, bytes: &[u8], extension: &str) -> String {
    format!("{}-{:08x}.{extension}", title(original).replace(' ', "-"), checksum(bytes))
}

/// A file's name in words, without the checksum that a copy has in its name.
pub fn title(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_checksum = |end: &str| end.len() == 8 && end.chars().all(|it| it.is_ascii_hexdigit());
    let stem = stem.rsplit_once('-').filter(|(_, end)| is_checksum(end)).map_or(&*stem, |it| it.0);
    let words = stem.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let words = words.collect::<Vec<_>>().join(" ");
    let mut letters = words.chars().take(LONGEST_NAME);
    letters.next().map_or("Untitled".into(), |first| first.to_uppercase().chain(letters).collect())
}
