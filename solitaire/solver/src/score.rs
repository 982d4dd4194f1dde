//! Guesses how far a position is from the win, pile by pile. It orders the search and nothing more.

use parlour_dark::internals::{Faces, Lift, Rules, Slots};
use parlour_dark::{Face, PileKind, Position};

use crate::weights::{Feature, Weights};

pub struct Scorer<'a> {
    rules: &'a Rules,
    pub weights: Weights,
    foundations: Slots,
}

/// What the foundations say of the other cards.
#[derive(Clone, Copy, PartialEq)]
pub struct Outlook {
    base: u8,
    /// The faces that could go home now.
    next: Faces,
    spread: i32,
}

impl<'a> Scorer<'a> {
    pub fn new(rules: &'a Rules, weights: Weights) -> Scorer<'a> {
        Scorer { rules, weights, foundations: rules.slots(PileKind::Foundation) }
    }

    #[inline]
    pub fn outlook(&self, position: &Position) -> Outlook {
        let (mut next, mut lowest, mut highest) = (Faces::NONE, usize::MAX, 0);
        for slot in self.foundations.iter() {
            let height = position.height(slot);
            if height < self.rules.piles[slot].limit {
                next |= self.rules.wanted(position, slot, 1);
            }
            (lowest, highest) = (lowest.min(height), highest.max(height));
        }
        Outlook {
            base: position.base_rank().unwrap_or(0),
            next,
            spread: highest.saturating_sub(lowest) as i32,
        }
    }

    /// The part of the score that belongs to no one pile.
    #[inline]
    pub fn overall(&self, position: &Position, outlook: Outlook, to_do: u32) -> i32 {
        let passes = i32::from(position.state()[1]);
        to_do.min(1_000) as i32 * self.weights[Feature::ToDo]
            + passes * self.weights[Feature::Pass]
            + outlook.spread * self.weights[Feature::Spread]
    }

    /// How late a face goes home, from 0.
    #[inline]
    fn lateness(&self, face: Face, base: u8) -> i32 {
        match &self.rules.homes {
            Some(homes) => homes.level(face, base).min(13).into(),
            None => face.rank().map_or(13, |rank| i32::from(rank) - 1),
        }
    }

    #[inline]
    pub fn pile(&self, position: &Position, slot: usize, outlook: Outlook) -> i32 {
        let (weights, height) = (&self.weights, position.height(slot) as i32);
        match self.rules.kind(slot) {
            _ if height == 0 => 0,
            PileKind::Foundation | PileKind::Discard => 0,
            PileKind::Cell => weights[Feature::InCell],
            PileKind::Stock => height * weights[Feature::InStock],
            PileKind::Reserve => height * weights[Feature::InReserve],
            PileKind::Waste
                if self.rules.stock.as_ref().is_some_and(|stock| stock.redeals.is_none()) =>
            {
                height * weights[Feature::InStock]
            }
            PileKind::Waste => height * weights[Feature::InWaste],
            PileKind::Tableau => self.disorder(position, slot, outlook),
        }
    }

    #[inline]
    fn disorder(&self, position: &Position, slot: usize, outlook: Outlook) -> i32 {
        let (weights, pile, cards) = (&self.weights, &self.rules.piles[slot], position.at(slot));
        let run = if let Lift::Run(run) = &pile.lift { run } else { &pile.build };
        let height = cards.len() as i32;
        let (mut score, mut burden) = (weights[Feature::Occupied], 0);
        let (mut soonest, mut soonest_in_suit) = (i32::MAX, [i32::MAX; 4]);
        let (mut built, mut linked) = (Faces(u128::MAX), Faces(u128::MAX));
        for (above, card) in (0..height).rev().zip(cards) {
            let (face, lateness) = (card.face(), self.lateness(card.face(), outlook.base));
            let suit = face.index() % 4;
            let is_built = built.has(face);
            let count = |holds: bool, feature| i32::from(holds) * weights[feature];
            score += count(!card.is_face_up(), Feature::Hidden)
                + count(!is_built, Feature::Break)
                + count(is_built & !linked.has(face), Feature::LooseLink)
                + count(
                    lateness > soonest,
                    if is_built { Feature::BuiltBlocker } else { Feature::Blocker },
                )
                + count(lateness > soonest_in_suit[suit], Feature::SuitBlocker)
                + count(outlook.next.has(face), Feature::Burial) * above;
            burden += above * (12 - lateness) * i32::from(lateness < soonest);
            soonest = soonest.min(lateness);
            soonest_in_suit[suit] = soonest_in_suit[suit].min(lateness);
            (built, linked) = (pile.build.on(face, outlook.base), run.on(face, outlook.base));
        }
        score
            + burden * weights[Feature::Weight] / 32
            + (12 - self.lateness(cards[0].face(), outlook.base)) * weights[Feature::LowFooting] / 4
            + height * height * weights[Feature::Height] / 8
    }
}
