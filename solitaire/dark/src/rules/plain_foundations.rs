//! Foundations of the ordinary kind, and the order in which they take the cards.

use crate::card::Face;
use crate::pile::PileKind;
use crate::position::Position;
use crate::sets::{Faces, Slots};

/// Foundations that are all alike, one for each suit of the pack, and take it in a fixed order.
#[derive(Clone, Debug)]
pub struct PlainFoundations {
    /// By base rank.
    pub(super) orders: Vec<FoundationOrder>,
    /// How often each suit is in the pack.
    pub(super) copies: [u8; 4],
    /// Whether cards can return from the foundations.
    pub(super) worry_back: bool,
    /// Whether a card can take along cards that are not built on it.
    pub(super) loose_stacks: bool,
    /// The piles that a card can leave early with no harm to the others there.
    pub(super) quiet: Slots,
}

#[derive(Clone, Debug)]
pub(super) struct FoundationOrder {
    /// Each face's height on its foundation, from 0.
    pub(super) level: [u8; Face::COUNT],
    /// For each suit and height, the faces below that height.
    pub(super) below: [[Faces; 15]; 4],
    /// The faces that can be built on each face outside the foundations.
    pub(super) built_on: [Faces; Face::COUNT],
    /// The same for a face and all that it would cover on its foundation.
    pub(super) shut_out: [Faces; Face::COUNT],
}

impl PlainFoundations {
    /// A face's height on its foundation, from 0.
    #[inline]
    pub fn level(&self, face: Face, base: u8) -> u8 {
        self.orders[usize::from(base)].level[face.index()]
    }

    /// Whether a foundation holds what play could have put there.
    pub(crate) fn is_in_order(&self, position: &Position, slot: usize) -> bool {
        let cards = position.at(slot);
        (0..).zip(cards).all(|(level, card)| {
            card.is_face_up()
                && card.face().suit() == cards[0].face().suit()
                && self.level(card.face(), position.base) == level
        })
    }

    /// The faces of which every copy is home, and those of which every copy is home or could go.
    #[inline]
    pub fn reached(&self, position: &Position) -> (Faces, Faces) {
        let (mut lowest, mut started) = ([13; 4], [0; 4]);
        for slot in position.slots(PileKind::Foundation) {
            if let Some(suit) = position.top(slot).and_then(|top| top.face().suit()) {
                started[suit as usize] += 1;
                lowest[suit as usize] = position.height(slot).min(lowest[suit as usize]);
            }
        }
        let below = &self.orders[usize::from(position.base)].below;
        (0..4).fold((Faces::NONE, Faces::NONE), |(home, ready), suit| {
            let height = if started[suit] < self.copies[suit] { 0 } else { lowest[suit] };
            (home | below[suit][height], ready | below[suit][height + 1])
        })
    }

    /// Whether a face will never be wanted to build on, given [`PlainFoundations::reached`]: whatever could
    /// be built on it can go home instead, and so on down. For alternating colours this is the known
    /// rule of two ranks above the other colour and three above the same.
    #[inline]
    pub fn is_spare(&self, face: Face, base: u8, (home, ready): (Faces, Faces)) -> bool {
        let FoundationOrder { built_on, shut_out, .. } = &self.orders[usize::from(base)];
        // A card under a loose stack cannot go home, though it could move to another pile.
        let harmless = if self.loose_stacks { home } else { ready };
        let gone = if self.worry_back { Faces::NONE } else { home };
        let first = if self.worry_back { shut_out } else { built_on };
        let (mut seen, mut waiting) = (gone, first[face.index()] - gone);
        while let Some(child) = waiting.first() {
            if !harmless.covers(waiting) {
                return false;
            }
            seen |= Faces::only(child);
            waiting = (waiting | built_on[child.index()]) - seen;
        }
        ready.has(face)
    }
}
