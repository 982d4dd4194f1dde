//! The pictures that make up a deck, and the ids that KPat and Aisleriot give them.

use parlour_dark::{Face, Suit};
use serde::{Deserialize, Serialize};

/// One picture of a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum DeckPart {
    /// A rank from 1 to 13, and a suit's place in [`Suit::ALL`].
    Card(u8, u8),
    Joker,
    Back,
}

impl DeckPart {
    pub fn of(face: Face) -> DeckPart {
        let suit = Suit::ALL.iter().position(|&suit| Some(suit) == face.suit());
        face.rank().zip(suit).map_or(DeckPart::Joker, |(rank, suit)| Self::Card(rank, suit as u8))
    }

    pub fn all() -> impl Iterator<Item = DeckPart> {
        let cards = (1..=13).flat_map(|rank| (0..4).map(move |suit| DeckPart::Card(rank, suit)));
        cards.chain([DeckPart::Joker, DeckPart::Back])
    }

    /// The ids that it may have, the likeliest first.
    pub fn ids(self) -> Vec<String> {
        let owned = |ids: &[&str]| ids.iter().map(|&id| id.to_owned()).collect();
        match self {
            DeckPart::Back => owned(&["back"]),
            DeckPart::Joker => {
                owned(&["red_joker", "joker_red", "black_joker", "joker_black", "joker"])
            }
            DeckPart::Card(rank, suit) => {
                let suit = Suit::ALL[usize::from(suit)].name().trim_end_matches('s');
                let title = ["jack", "queen", "king"].get(usize::from(rank).wrapping_sub(11));
                let rank = title.map_or_else(|| rank.to_string(), |&title| title.to_owned());
                vec![format!("{rank}_{suit}"), format!("{suit}_{rank}")]
            }
        }
    }
}
