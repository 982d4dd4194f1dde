//! Scores the hands of `poker_goal`, as `scripts/lib/hands.lua` defines them.

use super::move_facts::PileList;
use crate::card::Face;
use crate::position::Position;
use crate::sets::WideSlots;
use crate::slot_move::SlotMove;

/// The cards in a full hand.
pub(crate) const HAND_SIZE: usize = 5;

/// The names that scripts give points to. The constants below index them.
#[rustfmt::skip]
pub(crate) const POKER_HANDS: [&str; 9] = [
    "pair", "two pairs", "three of a kind", "full house", "four of a kind", "straight", "flush",
    "straight flush", "royal flush",
];
const FOUR_OF_A_KIND: usize = 4;
const STRAIGHT: usize = 5;
const FLUSH: usize = 6;
const STRAIGHT_FLUSH: usize = 7;
const ROYAL_FLUSH: usize = 8;

/// Ranks as bits, from the Ace at 1.
const ACE_HIGH: u32 = 1 | 15 << 9;

#[derive(Clone, Debug)]
pub struct PokerGoal {
    /// The piles of each hand, of which there are no more than [`HAND_SIZE`].
    pub(crate) hands: Vec<PileList>,
    /// The piles that are in some hand.
    pub(crate) places: WideSlots,
    /// By [`POKER_HANDS`].
    pub(crate) points: [usize; POKER_HANDS.len()],
    /// What an unfinished hand of one suit promises, by its number of cards.
    pub(crate) flush_draw: [usize; HAND_SIZE + 1],
    pub(crate) target: usize,
}

impl PokerGoal {
    /// The part that is done, and the total.
    pub(super) fn measure(&self, position: &Position) -> (usize, usize) {
        let worth = |hand: &PileList| {
            let tops = hand.slots(SlotMove::default()).filter_map(|slot| position.top(slot));
            self.worth(tops.map(|card| card.face()))
        };
        let points: usize = self.hands.iter().map(worth).sum();
        let filled = (self.places & position.occupied()).len();
        (filled + points.min(self.target), self.places.len() + self.target)
    }

    #[inline]
    fn worth(&self, faces: impl Iterator<Item = Face>) -> usize {
        // Four bits for each rank count its cards.
        let (mut held, mut pairs, mut ranks, mut suits, mut count) = (0_u64, 0, 0_u32, 0_u32, 0);
        for face in faces.filter(|face| !face.is_joker()) {
            let (rank, suit) = (face.index() / 4, face.index() % 4);
            pairs += (held >> (4 * rank)) as usize % 16;
            held += 1 << (4 * rank);
            (ranks, suits, count) = (ranks | 1 << rank, suits | 1 << suit, count + 1);
        }
        // With two packs, five cards can share a rank, or a suit as well as a pair.
        let alike = pairs.checked_sub(1).map(|hand| hand.min(FOUR_OF_A_KIND));
        let is_straight = ranks == ACE_HIGH || ranks == 31 * (ranks & ranks.wrapping_neg());
        let is_flush = suits.is_power_of_two();
        let hand = match (is_straight, is_flush) {
            _ if count < HAND_SIZE || pairs > 3 => alike,
            (true, true) => Some(if ranks == ACE_HIGH { ROYAL_FLUSH } else { STRAIGHT_FLUSH }),
            (true, false) => Some(STRAIGHT),
            (false, true) => Some(FLUSH),
            (false, false) => alike,
        };
        hand.map_or(0, |hand| self.points[hand]) + if is_flush { self.flush_draw[count] } else { 0 }
    }
}
