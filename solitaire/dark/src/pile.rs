//! The kinds of pile, and how a pile is named.

use std::fmt;

use parlour_sandbox::excerpt;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What a pile is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PileKind {
    /// Where cards are built and sorted. Grid places and heaps are tableau piles too.
    Tableau,
    /// Where cards must end up. The hole of the Golf family is one.
    Foundation,
    /// A place for one card.
    Cell,
    /// Gives up its top card, and usually takes none.
    Reserve,
    /// The undealt cards. A tap on it draws, deals, recycles or redeals.
    Stock,
    /// Where drawn cards lie.
    Waste,
    /// Where cards leave the game.
    Discard,
}

impl PileKind {
    /// Every kind, in the order in which positions are written.
    pub const ALL: [PileKind; 7] = [
        PileKind::Tableau,
        PileKind::Foundation,
        PileKind::Cell,
        PileKind::Reserve,
        PileKind::Stock,
        PileKind::Waste,
        PileKind::Discard,
    ];

    /// The name in lower case, as positions spell it: `"tableau"`.
    pub const fn name(self) -> &'static str {
        ["tableau", "foundation", "cell", "reserve", "stock", "waste", "discard"][self as usize]
    }
}

/// Names a pile: `t3` is the third tableau pile.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PileId {
    /// What the pile is for.
    pub kind: PileKind,
    /// Its place among the piles of its kind, from 0.
    pub index: u8,
}

impl PileId {
    /// The pile of a kind at an index from 0.
    pub const fn new(kind: PileKind, index: u8) -> PileId {
        PileId { kind, index }
    }
}

impl fmt::Display for PileId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", &self.kind.name()[..1], usize::from(self.index) + 1)
    }
}

impl fmt::Debug for PileId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that does not name a pile.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a pile (write a kind's first letter and a number, such as t3 or f1)")]
pub struct NotAPile(String);

impl std::str::FromStr for PileId {
    type Err = NotAPile;

    fn from_str(text: &str) -> Result<PileId, NotAPile> {
        let read = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let named = |kind: &PileKind| kind.name()[..1].eq_ignore_ascii_case(letter);
            let kind = PileKind::ALL.into_iter().find(named)?;
            digits.bytes().all(|byte| byte.is_ascii_digit()).then_some(())?;
            Some(PileId::new(kind, digits.parse::<u8>().ok()?.checked_sub(1)?))
        };
        read().ok_or_else(|| NotAPile(excerpt(text)))
    }
}

impl Serialize for PileId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for PileId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<PileId, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
