//! How much each feature of a position counts, for each broad shape of game.

use parlour_dark::internals::{Random, Rules};

/// What the score counts. Lower scores are searched first.
#[derive(Clone, Copy)]
pub enum Feature {
    /// A card that the goal still needs.
    ToDo,
    /// A face-down card outside the stock.
    Hidden,
    /// A card on one that it is not built on.
    Break,
    /// A card that is built on another, but cannot move with it.
    LooseLink,
    /// A card at a break that lies above one which must go home sooner.
    Blocker,
    /// The same for a card that is built on the one beneath.
    BuiltBlocker,
    /// A card above one of its own suit that must go home sooner.
    SuitBlocker,
    /// A card above one that could go home now.
    Burial,
    /// Each card above another, times how early that one must go home, in 32nds.
    Weight,
    /// A tableau pile that is not empty.
    Occupied,
    /// Each rank by which a pile's bottom card falls short of the last to go home, in quarters.
    LowFooting,
    /// A card in a cell.
    InCell,
    /// A card in a reserve.
    InReserve,
    /// A card in the stock.
    InStock,
    /// A card in the waste.
    InWaste,
    /// A pass or redeal used.
    Pass,
    /// The square of a pile's height, in eighths.
    Height,
    /// Each rank between the highest foundation and the lowest.
    Spread,
    /// A step from the start, in quarters.
    Depth,
    /// How many positions a dive may try without reaching a better score, in tens.
    Patience,
}

pub const FEATURES: usize = Feature::Patience as usize + 1;

#[derive(Clone, Copy, Debug)]
pub struct Weights(pub [i32; FEATURES]);

impl std::ops::Index<Feature> for Weights {
    type Output = i32;

    #[inline]
    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
    }
}

impl Weights {
    pub fn for_rules(rules: &Rules) -> Weights {
        if rules.homes.is_none() && rules.piles.iter().all(|pile| pile.suits.is_none()) {
            return Weights([20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, -20, 0, 40, 4, 0, 0, 5]);
        }
        Weights([12, 20, 10, 6, 12, 4, 6, 3, 2, 12, 2, 14, 16, 12, 16, 30, 0, 2, 2, 30])
    }

    /// Nearby weights, for another thread or another attempt to search in another order.
    pub fn varied(self, random: &mut Random) -> Weights {
        Weights(self.0.map(|weight| weight * (50 + random.below(101) as i32) / 100))
    }
}
