//! How much each feature of a position counts, for each broad shape of game.

use parlour_dark::PileKind;
use parlour_dark::internals::{Lift, Random, Rules};

/// What the score counts, and two settings of the frontier. Lower scores are searched first.
#[derive(Clone, Copy)]
pub enum Feature {
    /// A card that the goal still needs.
    ToDo,
    /// A face-down card in the tableau.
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
    /// A card in the stock, or in a waste that comes round without limit.
    InStock,
    /// A card in any other waste.
    InWaste,
    /// A pass or redeal used.
    Pass,
    /// The square of a pile's height, in eighths.
    Height,
    /// Each rank between the highest foundation and the lowest.
    Spread,
    /// Each rank by which a card in such a waste, or in a cell, goes home before the last, in quarters.
    EarlyAside,
    /// A card in such a waste that lies on one which must go home sooner.
    WasteBlocker,
    /// No empty tableau pile and no empty cell.
    NoRoom,
    /// A step from the start, in quarters.
    Depth,
    /// How many positions a dive may try without reaching a better score, in tens.
    Patience,
    /// The percentage of dives that start from the best position of all.
    Greed,
}

pub const FEATURES: usize = Feature::Greed as usize + 1;

#[derive(Clone, Copy, Debug)]
pub struct Weights(pub [i32; FEATURES]);

impl std::ops::Index<Feature> for Weights {
    type Output = i32;

    #[inline]
    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
    }
}

/// Games that are best searched in much the same order.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// Open games with cells, such as FreeCell.
    Cells,
    /// Open games of single moves, such as Beleaguered Castle.
    Packers,
    /// Runs move, and any stock is dealt in rows or comes round without limit, as in Klondike.
    Runs,
    /// Any stack moves, as in Yukon.
    Stacks,
    /// A stock with counted passes, as in Forty Thieves.
    Passes,
    /// Cards from an open stock go on heaps, as in Sir Tommy.
    Heaps,
    /// Whole suits are discarded, as in Spider.
    Suits,
    /// Nothing is built, as in Golf, Pyramid and Gaps.
    Clearing,
}

/// By [`Family`] and [`Feature`].
#[rustfmt::skip]
const TUNED: [[i32; FEATURES]; 8] = [
    [12, 20, 10, 6, 12, 4, 6, 3, 2, 12, 2, 14, 16, 12, 16, 30, 0, 2, 0, 4, 4, 2, 30, 20],
    [12, 20, 10, 6, 12, 4, 6, 3, 2, 20, 2, 14, 16, 12, 16, 30, 0, 2, 0, 4, 10, 2, 30, 20],
    [12, 20, 10, 6, 12, 4, 6, 3, 2, 12, 2, 14, 16, 12, 16, 30, 0, 2, 0, 4, 4, 2, 30, 20],
    [12, 30, 10, 6, 6, 4, 6, 2, 2, 6, 2, 14, 16, 12, 16, 30, 0, 2, 2, 4, 4, 2, 30, 20],
    [12, 20, 10, 6, 8, 2, 6, 2, 2, 20, 4, 14, 30, 10, 24, 60, 0, 2, 4, 6, 10, 2, 20, 20],
    [12, 0, 4, 0, 12, 8, 60, 3, 4, 6, 4, 14, 16, 14, 16, 30, 0, 2, 0, 4, 4, 0, 10, 20],
    [6, 24, 24, 14, 6, 0, 0, 0, 0, 24, 2, 14, 0, 16, 0, 30, 0, 0, 0, 0, 16, 3, 40, 20],
    [20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, -10, 0, 40, 4, 0, 0, 0, 0, 0, 5, 20],
];

impl Family {
    pub fn of(rules: &Rules) -> Family {
        let lifts = |test: fn(&Lift) -> bool| rules.piles.iter().any(|pile| test(&pile.lift));
        let stock = rules.stock.as_ref();
        if lifts(|lift| *lift == Lift::Stack) {
            Family::Stacks
        } else if rules.piles.iter().any(|pile| pile.suits.is_some()) {
            Family::Suits
        } else if rules.slots(PileKind::Foundation).len() < 2 {
            Family::Clearing
        } else if stock.is_some_and(|stock| stock.open && stock.draw == 0) {
            Family::Heaps
        } else if stock.is_some_and(|stock| stock.recycles && stock.redeals.is_some()) {
            Family::Passes
        } else if !rules.slots(PileKind::Cell).is_empty() {
            Family::Cells
        } else if lifts(|lift| *lift != Lift::Single) {
            Family::Runs
        } else {
            Family::Packers
        }
    }
}

impl Weights {
    pub fn for_rules(rules: &Rules) -> Weights {
        Weights(TUNED[Family::of(rules) as usize])
    }

    /// Nearby weights, for another thread or another attempt to search in another order.
    pub fn varied(self, random: &mut Random) -> Weights {
        Weights(self.0.map(|weight| weight * (50 + random.below(101) as i32) / 100))
    }
}
