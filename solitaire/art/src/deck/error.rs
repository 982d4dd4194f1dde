//! Why a deck is refused.

use super::limits::{DEEPEST, LARGEST_EXPANDED, LARGEST_TEXT, MOST_PIXELS};

/// Why a deck cannot be used. It is worded to follow the deck's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DeckError {
    /// It is not whole, or is not SVG, for this reason.
    #[error("is damaged: {0}")]
    Damaged(String),
    /// It is a drawing of something else.
    #[error("has no cards in it. A deck's cards have ids such as \"1_club\" or \"club_1\"")]
    NoCards,
    /// Its text is too long once it is unzipped.
    #[error("swells past the limit of {} MB when it is unpacked", LARGEST_TEXT >> 20)]
    TooLarge,
    /// Its parts are used too often.
    #[error("swells past the limit of {} MB when its parts are put together", LARGEST_EXPANDED >> 20)]
    TooRepetitive,
    /// It has too many of the things named.
    #[error("has too many {0}")]
    TooMany(String),
    /// Its parts go too deep, or round in a circle.
    #[error("has a part that contains itself, or parts more than {DEEPEST} deep")]
    TooDeep,
    /// A card uses the file or address named.
    #[error("needs \"{0}\", and a deck may read nothing but itself")]
    Outside(String),
    /// A card has an embedded picture of the kind named.
    #[error("holds a picture of the kind \"{0}\", where only PNG, JPEG and WebP are read")]
    PictureKind(String),
    /// An embedded picture or a pattern's tile is too large.
    #[error("holds a picture of more than {} million pixels", MOST_PIXELS / 1e6)]
    PictureSize,
    /// Drawing it is too much work.
    #[error("takes too long to draw")]
    TooSlow,
    /// Its cards would not fit a table.
    #[error("has cards with one side more than twice as long as the other")]
    Proportions,
}

impl DeckError {
    pub(super) fn damaged(reason: impl ToString) -> DeckError {
        DeckError::Damaged(parlour_platform::text::brief(&reason.to_string()))
    }
}
