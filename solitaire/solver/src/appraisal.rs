//! Hashes and scores a position's children from their changed piles alone.

use parlour_dark::internals::{Faces, Slots};
use parlour_dark::{PileKind, Position};

use crate::key::{Keys, alike};
use crate::score::{Outlook, Scorer};
use crate::shape::Regime;

#[derive(Clone, Copy, Default)]
struct Pile {
    hash: u64,
    score: i32,
    faces: Faces,
}

/// What is known of the position whose children are being looked at.
pub struct Appraiser<'a> {
    pub keys: Keys<'a>,
    pub scorer: Scorer<'a>,
    parent: Position,
    regime: Regime,
    outlook: Outlook,
    /// The piles where it counts how deep a wanted card lies.
    burying: Slots,
    /// By slot.
    piles: Vec<Pile>,
    /// The sums over `piles`.
    hash: u64,
    score: i32,
}

impl<'a> Appraiser<'a> {
    pub fn new(keys: Keys<'a>, mut scorer: Scorer<'a>, position: &Position) -> Appraiser<'a> {
        scorer.follow_base(position);
        let mut appraiser = Appraiser {
            regime: keys.shape.regime(keys.rules, position),
            outlook: scorer.outlook(position),
            burying: keys.shape.tableau | keys.rules.slots(PileKind::Reserve),
            keys,
            scorer,
            parent: position.clone(),
            piles: vec![Pile::default(); position.slot_count()],
            hash: 0,
            score: 0,
        };
        appraiser.renew(appraiser.keys.shape.all);
        appraiser
    }

    /// Makes a position the parent. It is usually much like the last one.
    pub fn adopt(&mut self, position: &Position) {
        let (all, regime) =
            (self.keys.shape.all, self.keys.shape.regime(self.keys.rules, position));
        let outlook = self.scorer.outlook(position);
        let stale = if regime == self.regime && position.base_rank() == self.parent.base_rank() {
            let changed =
                all.iter().filter(|&slot| !alike(position.at(slot), self.parent.at(slot)));
            changed.collect::<Slots>() | self.affected_by(outlook)
        } else {
            all
        };
        self.scorer.follow_base(position);
        self.parent.clone_from(position);
        (self.regime, self.outlook) = (regime, outlook);
        self.renew(stale);
    }

    fn renew(&mut self, slots: Slots) {
        for slot in slots.iter() {
            let pile = Pile {
                hash: self.keys.pile_hash(&self.parent, slot, self.regime),
                score: self.scorer.pile(&self.parent, slot, self.outlook),
                faces: self.parent.at(slot).iter().map(|card| card.face()).collect(),
            };
            let old = std::mem::replace(&mut self.piles[slot], pile);
            self.hash = self.hash.wrapping_sub(old.hash).wrapping_add(pile.hash);
            self.score += pile.score - old.score;
        }
    }

    /// The piles whose scores change with the cards that could go home.
    #[inline]
    fn affected_by(&self, outlook: Outlook) -> Slots {
        let changed = Faces(outlook.next.0 ^ self.outlook.next.0);
        self.burying.iter().filter(|&slot| self.piles[slot].faces.meets(changed)).collect()
    }

    #[inline]
    pub fn hash(&self, child: &Position, touched: Slots, regime: Regime) -> u64 {
        let touched = if regime == self.regime { touched } else { self.keys.shape.all };
        let start = self.hash.wrapping_add(self.keys.state_hash(child, regime));
        touched.iter().fold(start, |hash, slot| {
            hash.wrapping_sub(self.piles[slot].hash)
                .wrapping_add(self.keys.pile_hash(child, slot, regime))
        })
    }

    #[inline]
    pub fn score(&self, child: &Position, mut touched: Slots, to_do: usize) -> i32 {
        let mut outlook = self.outlook;
        if touched.meets(self.keys.shape.foundations) {
            outlook = self.scorer.outlook(child);
            touched |= self.affected_by(outlook);
        }
        let start = self.score + self.scorer.overall(child, outlook, to_do);
        touched.iter().fold(start, |score, slot| {
            score - self.piles[slot].score + self.scorer.pile(child, slot, outlook)
        })
    }
}
