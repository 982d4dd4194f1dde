//! Whether a game is over and not won.

use std::collections::HashSet;

use crate::pile::PileKind;
use crate::position::Position;
use crate::rules::MoveScope;
use crate::variant::Variant;

/// How many positions the test for a stuck game looks at before it gives the benefit of the doubt.
const STUCK_HORIZON: usize = 600;

impl Variant {
    /// Whether the game is over and not won: no series of moves can bring the goal nearer, use up
    /// a card of the stock, waste or reserve, turn up a new card or start a counted pass.
    pub fn is_stuck(&self, position: &Position) -> bool {
        let cycles = self.redeals_left(position).is_none();
        let measure = |position: &Position| {
            let count = |kind| position.cards_of(kind).len();
            let hidden = position.cards().iter().filter(|card| !card.is_face_up()).count();
            let unseen =
                if cycles { hidden.saturating_sub(count(PileKind::Stock)) } else { hidden };
            let waiting =
                count(PileKind::Stock) + count(PileKind::Waste) + count(PileKind::Reserve);
            let progress = self.progress(position);
            let to_do = progress.total.saturating_sub(progress.done) as usize;
            [to_do, unseen, waiting, usize::from(u8::MAX - position.redeals)]
        };
        let features = self.rules.features(self.rules.stage(position));
        let distinct = features.iter().all(|feature| feature.keeps_twins_alike());
        let (scope, faults) = (MoveScope { power: true, distinct }, self.rules.faults());
        let start = measure(position);
        let (mut seen, mut waiting) = (HashSet::from([position.packed()]), vec![position.clone()]);
        while let Some(position) = waiting.pop() {
            for (_, next) in self.rules.successors(&position, scope) {
                if measure(&next).iter().zip(start).any(|(&now, before)| now < before) {
                    return false;
                } else if seen.insert(next.packed()) {
                    waiting.push(next);
                }
            }
            if seen.len() > STUCK_HORIZON || self.rules.faults() > faults {
                return false;
            }
        }
        start[0] > 0
    }
}
