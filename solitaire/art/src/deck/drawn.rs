//! A deck as pixels, which is how it is kept and used. Its SVG is read again only for a larger size.

use std::collections::BTreeMap;
use std::ops::Range;

use parlour_dark::{Face, Suit};
use parlour_platform::jobs::Cancel;
use serde::{Deserialize, Serialize};

use super::document::{DeckDocument, WIDTHS};
use super::error::DeckError;
use super::measure::{IndexPlaces, measure};
use super::part::DeckPart;
use crate::bitmap::Bitmap;
use crate::checksum::checksum;
use crate::shape::CardShape;

/// Raise it when decks are to be drawn anew.
const VERSION: u32 = 1;
/// A part whose proportions are further than this from the deck's is not a whole card.
const MISFIT: f32 = 0.2;

/// The first line of the kept form. The parts follow it as PNGs, and then a checksum of the whole.
#[derive(Serialize, Deserialize)]
struct Contents {
    version: u32,
    /// The checksum of the deck's own file.
    source: u32,
    width: u32,
    shape: CardShape,
    places: Option<IndexPlaces>,
    parts: BTreeMap<DeckPart, Range<usize>>,
}

/// A player's deck, drawn at one size.
pub struct DrawnDeck {
    contents: Contents,
    pictures: Vec<u8>,
}

impl DrawnDeck {
    /// The faces that a preview shows.
    pub const SAMPLE: [Face; 3] =
        [Face::new(7, Suit::Diamonds), Face::new(12, Suit::Hearts), Face::new(13, Suit::Spades)];

    pub(crate) fn draw(
        file: &[u8],
        width: u32,
        parts: impl Iterator<Item = DeckPart>,
        cancel: &Cancel,
    ) -> Result<DrawnDeck, DeckError> {
        let document = DeckDocument::read(file)?;
        let ((shape, places), source) = (measure(&document)?, checksum(file));
        let mut contents =
            Contents { version: VERSION, source, width, shape, places, parts: [].into() };
        let mut pictures = Vec::new();
        let fits = |card: &Bitmap| (card.proportions() / shape.height - 1.0).abs() <= MISFIT;
        for part in parts.take_while(|_| !cancel.is_cancelled()) {
            if let Some(card) = document.draw(part, width).filter(fits) {
                let start = pictures.len();
                pictures.extend(card.to_png());
                contents.parts.insert(part, start..pictures.len());
            }
        }
        Ok(DrawnDeck { contents, pictures })
    }

    /// The width at which a deck is drawn for cards of so many pixels. It is a little more, which
    /// keeps them sharp when they are scaled down.
    pub fn width_for(card_width: u32) -> u32 {
        WIDTHS.into_iter().find(|&width| width >= card_width + card_width / 4).unwrap_or(WIDTHS[2])
    }

    /// The proportions of its cards.
    pub fn shape(&self) -> CardShape {
        self.contents.shape
    }

    /// The width of its cards in pixels.
    pub fn width(&self) -> u32 {
        self.contents.width
    }

    /// Whether it has a back of its own.
    pub fn has_back(&self) -> bool {
        self.contents.parts.contains_key(&DeckPart::Back)
    }

    /// How many of the 52 cards it lacks.
    pub fn lacking(&self) -> usize {
        52 - self.contents.parts.keys().filter(|part| matches!(part, DeckPart::Card(..))).count()
    }

    pub(crate) fn index_places(&self) -> Option<IndexPlaces> {
        self.contents.places
    }

    pub(crate) fn is_of(&self, file: &[u8]) -> bool {
        self.contents.source == checksum(file)
    }

    pub(crate) fn part(&self, part: DeckPart) -> Option<Bitmap> {
        Bitmap::from_png(self.pictures.get(self.contents.parts.get(&part)?.clone())?)
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let line = ron::to_string(&self.contents).expect("numbers can be written");
        let mut bytes = [line.as_bytes(), b"\n", &self.pictures].concat();
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }

    /// Nothing if the bytes are damaged, or from another version.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<DrawnDeck> {
        let (whole, &sum) = bytes.split_last_chunk()?;
        let (line, rest) = whole.split_at(whole.iter().position(|&byte| byte == b'\n')?);
        let contents: Contents = ron::de::from_bytes(line).ok()?;
        let is_sound = contents.version == VERSION && checksum(whole) == u32::from_le_bytes(sum);
        is_sound.then(|| DrawnDeck { contents, pictures: rest[1..].to_vec() })
    }
}

/// Two are the same when they were drawn alike from one file.
impl PartialEq for DrawnDeck {
    fn eq(&self, other: &DrawnDeck) -> bool {
        let key = |deck: &Self| (deck.contents.source, deck.width(), deck.pictures.len());
        key(self) == key(other)
    }
}
