//! What the middle of a card shows.

use parlour_dark::{Face, Suit};

pub enum Subject {
    Ace(Suit),
    /// From 2 to 10.
    Pips(u8),
    /// A rank from 11 to 13, and the id of its figure.
    Court(u8, String),
    Joker,
}

impl Subject {
    pub fn of(face: Face) -> Subject {
        let (Some(rank), Some(suit)) = (face.rank(), face.suit()) else { return Subject::Joker };
        match ["jack", "queen", "king"].get(usize::from(rank).wrapping_sub(11)) {
            Some(title) => Subject::Court(rank, format!("{title}-{}", suit.name())),
            None if rank == 1 => Subject::Ace(suit),
            None => Subject::Pips(rank),
        }
    }
}
