//! What a text says of a position, before it is held to the rules.

use crate::card::Face;
use crate::pile::{PileId, PileKind};
use crate::position::Position;
use crate::rules::{Goal, Rules};

/// A card as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TypedCard {
    pub face: Face,
    pub face_up: bool,
    pub line: usize,
}

/// The next pile of a kind, from bottom to top.
#[derive(Clone, Debug)]
pub(super) struct TypedPile {
    pub kind: PileKind,
    pub cards: Vec<TypedCard>,
    pub line: usize,
}

/// A foundation that is given by its top card alone.
#[derive(Clone, Copy, Debug)]
pub(super) struct FoundationTop {
    /// `None` for an empty one, which other programs also list in games that have none.
    pub face: Option<Face>,
    /// Whether it was written as a suit and a height, as in `H-5`.
    pub from_ace: bool,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Description {
    pub piles: Vec<TypedPile>,
    pub tops: Vec<FoundationTop>,
    /// The pile that has all the cards that are not named, and the line that says so.
    pub rest: Option<(PileId, usize)>,
    /// No cards, and the state that is given besides them.
    pub state: Position,
    pub last_line: usize,
}

impl Description {
    pub fn new(rules: &Rules, last_line: usize) -> Description {
        Description {
            piles: Vec::new(),
            tops: Vec::new(),
            rest: None,
            state: rules.empty_position(),
            last_line,
        }
    }

    pub fn add_pile(&mut self, kind: PileKind, cards: Vec<TypedCard>, line: usize) {
        self.piles.push(TypedPile { kind, cards, line });
    }

    /// Adds the piles of a list of one-card places. Empty ones that the game lacks are no fault.
    pub fn add_places(
        &mut self,
        kind: PileKind,
        places: impl IntoIterator<Item = Option<TypedCard>>,
        line: usize,
    ) {
        for place in places {
            let named = self.piles.iter().filter(|pile| pile.kind == kind).count();
            if place.is_some() || named < self.state.slots(kind).len() {
                self.add_pile(kind, place.into_iter().collect(), line);
            }
        }
    }

    /// Adds a list of cards that are on the foundations: the top of each, or all of them in order.
    pub fn add_home_cards(&mut self, rules: &Rules, cards: Vec<TypedCard>, line: usize) {
        if rules.slots(PileKind::Foundation).len() == 1 {
            return self.add_pile(PileKind::Foundation, cards, line);
        }
        for TypedCard { face, .. } in cards {
            let has_twin = rules.pack.iter().filter(|&&other| other == face).count() > 1;
            let lies_under = |top: &&mut FoundationTop| {
                top.face.is_some_and(|top| {
                    top.suit() == face.suit() && top.rank().map(|rank| rank % 13 + 1) == face.rank()
                })
            };
            match self.tops.iter_mut().find(lies_under) {
                Some(top) if rules.plain_foundations.is_some() && !has_twin => {
                    top.face = Some(face)
                }
                _ => self.tops.push(FoundationTop { face: Some(face), from_ace: false, line }),
            }
        }
    }
}

/// Whether a card stands for a gap: in Gaps the Aces are dealt, and then taken out.
pub(super) fn is_gap(rules: &Rules, face: Face) -> bool {
    rules.goal == Goal::Rows && face.rank() == Some(1) && !rules.pack.contains(&face)
}
