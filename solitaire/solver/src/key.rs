//! When two positions are the same for the search: a hash, and the exact test behind it.

use parlour_dark::internals::{Rules, Slots};
use parlour_dark::{Card, Position};

use crate::shape::{Matters, Regime, Shape};

pub struct Keys<'a> {
    pub rules: &'a Rules,
    pub shape: &'a Shape,
}

#[inline]
pub fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2d35_8dcc_aa6c_78a5) * 0x8bb8_4b93_962e_acc9;
    product as u64 ^ (product >> 64) as u64
}

#[inline]
pub fn alike(first: &[Card], second: &[Card]) -> bool {
    first.len() == second.len() && first.iter().zip(second).all(|(a, b)| a.bits() == b.bits())
}

impl Keys<'_> {
    /// The piles that could change places with this one.
    #[inline]
    fn twins(&self, slot: usize, regime: Regime) -> Slots {
        if regime.plain && !regime.ordered.has(slot) {
            self.rules.piles[slot].twins
        } else {
            Slots::only(slot)
        }
    }

    /// What tells a pile apart: some of its cards, and a number.
    #[inline(always)]
    fn essence<'p>(
        &self,
        position: &'p Position,
        slot: usize,
        regime: Regime,
    ) -> (&'p [Card], usize) {
        let cards = position.at(slot);
        match self.shape.matters[slot] {
            _ if !regime.plain || cards.is_empty() => (cards, 0),
            Matters::Nothing => (&[], 0),
            Matters::Top => (&cards[cards.len() - 1..], 0),
            Matters::Height => (&[], cards.len()),
            Matters::TopAndHeight => (&cards[cards.len() - 1..], cards.len()),
            // The cards left out are all those that are nowhere else, so they need no mention.
            Matters::All if regime.loose_tails && self.shape.tableau.has(slot) => {
                (&cards[..=cards.len() - self.rules.liftable(position, slot, false)], 0)
            }
            Matters::All => (cards, 0),
        }
    }

    /// A position's hash is the sum of its piles' and its state's, so twins may come in any order.
    #[inline]
    pub fn pile_hash(&self, position: &Position, slot: usize, regime: Regime) -> u64 {
        let (cards, number) = self.essence(position, slot, regime);
        let class = self.twins(slot, regime).0.trailing_zeros() as usize;
        let seed = mix((number << 8 | class) as u64);
        cards.chunks(8).fold(seed, |hash, cards| {
            mix(hash ^ cards.iter().fold(1, |word, card| word << 8 | u64::from(card.bits())))
        })
    }

    /// The state that must be equal, and the passes used where having used fewer can do no harm.
    #[inline]
    fn state(&self, position: &Position, regime: Regime) -> (u64, u8) {
        let mut state = position.state();
        let passes =
            if regime.plain { std::mem::take(&mut state[Position::PASSES_BYTE]) } else { 0 };
        (u64::from_le_bytes(state), passes)
    }

    #[inline]
    pub fn state_hash(&self, position: &Position, regime: Regime) -> u64 {
        mix(self.state(position, regime).0.wrapping_add(0x9e37_79b9_7f4a_7c15))
    }

    /// Whether the first position offers nothing that the second does not.
    pub fn adds_nothing(&self, first: &Position, second: &Position, regime: Regime) -> bool {
        let matches = |slot: usize, other: usize| {
            let (mine, theirs) =
                (self.essence(first, slot, regime), self.essence(second, other, regime));
            mine.1 == theirs.1 && alike(mine.0, theirs.0)
        };
        let differing: Slots = self
            .shape
            .all
            .iter()
            .filter(|&slot| !alike(first.at(slot), second.at(slot)) && !matches(slot, slot))
            .collect();
        let mut unmatched = differing;
        let has_no_more = |stock| first.height(stock) <= second.height(stock);
        let (mine, theirs) = (self.state(first, regime), self.state(second, regime));
        mine.0 == theirs.0
            && mine.1 >= theirs.1
            && self.shape.feeder.is_none_or(has_no_more)
            && differing.iter().all(|slot| {
                let others = (unmatched & self.twins(slot, regime)) - Slots::only(slot);
                let partner = others.iter().find(|&other| matches(slot, other));
                partner.inspect(|&other| unmatched = unmatched - Slots::only(other)).is_some()
            })
    }
}
