//! Quick proofs that a position is lost, by counting what its cards need.

mod hole;
mod pairs;

use hole::HoleTest;
use pairs::PairTest;
use parlour_dark::Position;
use parlour_dark::internals::Rules;

use crate::shape::Shape;

/// The test that suits a variant. None holds while hooks have a say.
pub enum DeadEnds {
    Hole(Box<HoleTest>),
    Pairs(PairTest),
}

impl DeadEnds {
    pub fn of(rules: &Rules, shape: &Shape) -> Option<DeadEnds> {
        let hole = HoleTest::of(rules, shape).map(Box::new).map(DeadEnds::Hole);
        hole.or_else(|| PairTest::of(rules).map(DeadEnds::Pairs))
    }

    pub fn is_dead(&self, position: &Position) -> bool {
        match self {
            DeadEnds::Hole(test) => test.is_dead(position),
            DeadEnds::Pairs(test) => test.is_dead(position),
        }
    }
}
