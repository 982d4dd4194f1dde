//! How much each feature of a position counts, for each broad shape of game.

use parlour_dark::PileKind;
use parlour_dark::internals::{Goal, Lift, Rules, SplitMix};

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
    Burden,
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
    /// Two tableau tops of which one could go on the other, in eighths.
    Kinship,
    /// A step from the start, in quarters.
    Depth,
    /// How many positions a dive may try without reaching a better score, in tens.
    Patience,
    /// The percentage of dives that start from the best position of all.
    Greed,
}

const FEATURES: usize = Feature::Greed as usize + 1;

#[derive(Clone, Copy, Debug)]
pub struct Weights([i32; FEATURES]);

impl std::ops::Index<Feature> for Weights {
    type Output = i32;

    #[inline]
    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
    }
}

/// Games that are best searched in much the same order.
#[derive(Clone, Copy, Debug)]
enum Family {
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
    /// One foundation takes all, as in Golf.
    Hole,
    /// Cards are removed in pairs, as in Pyramid.
    Pairs,
    /// All must end in one pile, as in Accordion.
    OnePile,
    /// Any other game with no foundation, such as Gaps.
    Rows,
    /// Single cards are discarded, as in Aces Up.
    Discards,
    /// Ranks go home in no one order, as in Colorado and Osmosis.
    Unordered,
}

/// By [`Family`] and [`Feature`]. They were fitted by an evolution strategy, to meet few positions
/// on deals numbered from 100,000.
#[rustfmt::skip]
const TUNED: [[i32; FEATURES]; 13] = [
    [160, 0, 24, 2, 2, 18, 0, 21, 1, 2, 16, 5, 2, 2, -3, 4, -4, -3, 4, 13, 8, 0, 3, 10, 30],
    [100, 9, 23, 25, 0, 29, 7, 17, 0, 18, 18, 2, 8, 4, 7, 9, -2, 6, 19, 1, 3, 0, 71, 14, 11],
    [160, 29, 19, 4, 44, 0, 2, 7, -2, 3, 2, 0, 12, 6, 13, 7, 0, -4, -2, -7, -1, 0, 2, 6, 20],
    [80, 80, 30, 11, 9, 10, 13, 4, 0, 10, 20, 18, 2, 20, 45, 26, 1, 0, 5, 6, 3, 0, 24, 9, 19],
    [160, 2, 1, -1, 29, -1, 45, 3, -1, -1, -1, -1, 78, 49, 57, 14, -16, 1, 16, 2, 1, 0, 5, 4, 56],
    [160, 3, 0, -6, 17, 19, 145, 8, -1, 4, 3, -3, 22, 26, 5, 21, -7, 4, 2, 15, -2, 0, 0, 3, 24],
    [29, 23, 76, 160, -1, 1, 10, 2, -3, 5, 13, 1, -1, 7, -4, 2, -2, 3, -4, 1, 0, 0, 7, 2, 27],
    [115, 0, 11, 0, 8, -2, 0, 1, 6, 5, 0, 6, 0, -51, 0, 0, 41, 0, 0, 0, 0, 0, 0, 5, 4],
    [160, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 3, -10, 1, 43, 10, 0, 0, 0, 0, 0, 0, 10, 11],
    [200, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -40, 2, 5, 10],
    [40, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 200, 0, 0, 0, 0, 0, 0, 2, 5, 10],
    [88, 0, 1, -4, 6, -3, -1, -1, 6, 34, -1, 5, 3, 17, -1, 85, 89, 12, -8, 1, 17, 0, 0, 4, 7],
    [160, 1, 1, 2, -1, -5, 30, 10, 3, 4, 0, 1, 32, 24, 44, 40, 11, -1, 1, 1, 3, 0, 1, 6, 19],
];

impl Family {
    fn of(rules: &Rules) -> Family {
        let lifts = |test: fn(&Lift) -> bool| rules.piles.iter().any(|pile| test(&pile.lift));
        let stock = rules.stock.as_ref();
        let foundations =
            || rules.slots(PileKind::Foundation).iter().map(|slot| &rules.piles[slot]);
        let has_one_order = foundations()
            .zip(foundations().skip(1))
            .all(|(a, b)| a.build == b.build && a.allow.is_none());
        if lifts(|lift| *lift == Lift::Stack) {
            Family::Stacks
        } else if rules.piles.iter().any(|pile| pile.suits.is_some()) {
            Family::Suits
        } else if rules.goal == Goal::OnePile {
            Family::OnePile
        } else if rules.pair.is_some() {
            Family::Pairs
        } else if rules.slots(PileKind::Foundation).len() == 1 {
            Family::Hole
        } else if rules.slots(PileKind::Foundation).is_empty() {
            if rules.slots(PileKind::Discard).is_empty() { Family::Rows } else { Family::Discards }
        } else if !has_one_order {
            Family::Unordered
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
    pub fn varied(self, random: &mut SplitMix) -> Weights {
        Weights(self.0.map(|weight| weight * (50 + random.below(101) as i32) / 100))
    }
}
