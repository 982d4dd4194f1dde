//! Foundations of the ordinary kind, and the order in which they take the cards.

use crate::card::{Card, Face};
use crate::position::Position;
use crate::sets::Faces;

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
}

#[derive(Clone, Debug)]
pub(super) struct FoundationOrder {
    /// Each face's height on its foundation, from 0.
    pub(super) level: [u8; Face::COUNT],
    /// For each suit and height, the faces below that height.
    pub(super) below: [[Faces; 15]; 4],
    /// The faces that can be built on each face in the tableau.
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

    /// How high the lowest foundation of each suit is, given the top card and the height of each
    /// that is started.
    #[inline]
    pub fn lowest_heights(&self, tops: impl Iterator<Item = (Card, usize)>) -> [u8; 4] {
        let (mut lowest, mut started) = ([13; 4], [0; 4]);
        for (top, height) in tops {
            if let Some(suit) = top.face().suit() {
                started[suit as usize] += 1;
                lowest[suit as usize] = (height as u8).min(lowest[suit as usize]);
            }
        }
        std::array::from_fn(|suit| if started[suit] < self.copies[suit] { 0 } else { lowest[suit] })
    }

    /// The faces that can go home now and will never be wanted to build on, given
    /// [`PlainFoundations::lowest_heights`]: whatever could be built on them can go home instead, and
    /// so on down. For alternating colours this is the known rule of two ranks above the other colour
    /// and three above the same.
    pub fn spare_faces(&self, base: u8, heights: [u8; 4]) -> Faces {
        let FoundationOrder { below, built_on, shut_out, level: _ } =
            &self.orders[usize::from(base)];
        let up_to = |more: usize| {
            (0..4)
                .fold(Faces::NONE, |all, suit| all | below[suit][usize::from(heights[suit]) + more])
        };
        let (home, ready) = (up_to(0), up_to(1));
        // A card under a loose stack cannot go home, though it could move to another pile.
        let harmless = if self.loose_stacks { home } else { ready };
        let (gone, needing) =
            if self.worry_back { (Faces::NONE, shut_out) } else { (home, built_on) };
        let is_spare = |face: &Face| {
            let (mut seen, mut waiting) = (gone, needing[face.index()] - gone);
            while let Some(child) = waiting.first() {
                if !harmless.covers(waiting) {
                    return false;
                }
                seen |= Faces::only(child);
                waiting = (waiting | needing[child.index()]) - seen;
            }
            true
        };
        (ready - home).iter().filter(is_spare).collect()
    }
}
