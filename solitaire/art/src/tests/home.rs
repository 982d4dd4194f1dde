//! A player's folders, and small decks to put in them.

use std::io::Write;
use std::path::PathBuf;

use glam::UVec2;
use parlour_dark::{Face, Suit};
use parlour_platform::files;
use parlour_platform::jobs::{Executor, JobRunner, Replies, Request};
use parlour_platform::store::Store;
use tempfile::TempDir;

use crate::{BackArt, CardArt, Collection, DrawnDeck, Picture};

pub struct Home {
    folder: TempDir,
    pub store: Store,
    pub collection: Collection,
}

impl Home {
    pub fn new() -> Home {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::at(folder.path().join("data"));
        let system = vec![folder.path().join("share")];
        let collection = Collection::new(&store, "solitaire", system, JobRunner::at_once());
        Home { folder, store, collection }
    }

    /// The same collection where no job can be done.
    pub fn without_jobs(&self) -> Collection {
        struct Nobody;
        impl Executor for Nobody {
            fn start(&self, _: Request, _: Replies) {}
        }
        Collection::new(&self.store, "solitaire", Vec::new(), JobRunner::new(Nobody))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder.path().join(name);
        files::write(&path, contents.as_ref()).unwrap();
        path
    }

    pub fn add(&self, contents: impl AsRef<[u8]>) -> Result<DrawnDeck, String> {
        let (file, _) =
            self.collection.add_deck(&self.write("deck.svg", contents), 100).finish()?;
        self.collection.deck(&file, 100).finish()
    }
}

pub fn zipped(text: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

pub fn svg(contents: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1300 800">{contents}</svg>"#)
}

/// The colour in the middle of a test deck's card, which no other has.
pub fn colour_of(face: Face) -> [u8; 4] {
    let suit = Suit::ALL.iter().position(|&suit| Some(suit) == face.suit()).unwrap();
    [face.rank().unwrap() * 16, suit as u8 * 64, 200, 255]
}

pub fn kpat_id(rank: &str, suit: &str) -> String {
    format!("{rank}_{suit}")
}

/// The 52 cards, 100 units wide. The rank is a bar from 6 to 22 whose place tells it, and the suit a
/// square under that from 26 to 40, grey or red and dark or pale.
pub fn cards(id: impl Fn(&str, &str) -> String, height: u32) -> String {
    let ranks = "1 2 3 4 5 6 7 8 9 10 jack queen king".split(' ');
    let card = |(rank, name): (u8, &str), (row, suit): (u32, Suit)| {
        let [red, green, blue, _] = colour_of(Face::new(rank, suit));
        let pip = ["#000", "#f99", "#f00", "#999"][row as usize];
        format!(
            r##"<g id="{}" transform="translate({} {})"><rect width="100" height="{height}" rx="6" fill="#fff"/>
                <rect x="{}" y="6" width="6" height="16"/><rect x="6" y="26" width="13" height="14" fill="{pip}"/>
                <rect x="30" y="{}" width="40" height="20" fill="rgb({red},{green},{blue})"/></g>"##,
            id(name, suit.name().trim_end_matches('s')),
            100 * u32::from(rank - 1),
            height * row,
            4 + 7 * (rank % 2),
            height / 2 - 10,
        )
    };
    let row = |rank| (0..).zip(Suit::ALL).map(move |suit| card(rank, suit));
    (1..).zip(ranks).flat_map(row).collect()
}

/// A deck whose only card is the Ace of Clubs, with something drawn on it.
pub fn ace(definitions: &str, contents: &str) -> String {
    svg(&format!(
        r##"<defs>{definitions}</defs><g id="1_club"><rect width="100" height="140" fill="#fff"/>{contents}</g>"##
    ))
}

pub fn art(deck: DrawnDeck) -> CardArt {
    CardArt { deck: Some(deck.into()), back: Some(BackArt::OfDeck), ..CardArt::default() }
}

pub fn size(art: &CardArt) -> UVec2 {
    UVec2::new(100, (100.0 * art.shape().height) as u32)
}

pub fn middle(art: &CardArt, picture: Picture) -> [u8; 4] {
    let bitmap = art.render(picture, size(art));
    bitmap.pixel(bitmap.size / 2)
}
