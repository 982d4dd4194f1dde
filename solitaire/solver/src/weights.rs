//! How much each trait of a position counts in its score. The score orders the search, and cannot
//! change a verdict.

use std::ops::Index;
use std::sync::LazyLock;

use parlour_dark::internals::{Rules, SplitMix};

use crate::family::{GameFamily, traits_of};

/// What the score counts, and then the settings of a search. Lower scores are searched first.
#[derive(Clone, Copy)]
pub enum Term {
    /// A card that the goal still needs.
    ToDo,
    /// A face-down card in the tableau.
    Hidden,
    /// Each card beneath a face-down one, in quarters.
    HiddenDepth,
    /// A card on one that it is not built on.
    Break,
    /// Each rank by which the card at a break goes home before the last, in quarters.
    EarlyBreak,
    /// A card that is built on another, but cannot move with it.
    LooseLink,
    /// A card at a break that lies above one which must go home sooner.
    Blocker,
    /// The same for a card that is built on the one beneath.
    BuiltBlocker,
    /// A card above one of its own suit that must go home sooner.
    SuitBlocker,
    /// A card above one of its own suit that comes before it, both in the second half of a foundation.
    LateBlocker,
    /// A card at a break that lies above one that it could be built on.
    ParentBlocker,
    /// The same, above all that it could be built on and an earlier card of its suit.
    Deadlock,
    /// A card on the one that follows it to a foundation.
    HomeLink,
    /// A card on one that goes to the same foundation two or three cards later.
    NearLink,
    /// Each rank by which a card at a break goes home before the one beneath, in quarters.
    Gap,
    /// Each rank by which a card at a break goes home after the one beneath, in quarters.
    Rise,
    /// Each card beneath one that goes home later, in eighths.
    Inversion,
    /// A card above one that could go home now.
    Burial,
    /// Each card above another, times how early that one must go home, in 32nds.
    Burden,
    /// A tableau pile that is not empty.
    Occupied,
    /// Each rank by which a pile's bottom card falls short of the last to go home, in quarters.
    LowFooting,
    /// The square of a pile's height, in eighths.
    Height,
    /// A card in a cell.
    InCell,
    /// A card in a reserve.
    InReserve,
    /// A card in the stock, or in a waste that comes round without limit.
    InStock,
    /// Each rank by which such a card goes home before the last, in quarters.
    EarlyInStock,
    /// A card in any other waste.
    InWaste,
    /// Each rank by which a card in such a waste, or in a cell, goes home before the last, in quarters.
    EarlyAside,
    /// A card in such a waste that lies on one which must go home sooner.
    WasteBlocker,
    /// As `SuitBlocker`, in such a waste.
    WasteSuitBlocker,
    /// As `Burden`, in such a waste.
    WasteBurden,
    /// As `HomeLink`, in such a waste.
    WasteLink,
    /// A pass or redeal used.
    Pass,
    /// Each rank between the highest foundation and the lowest.
    Spread,
    /// No empty tableau pile and no empty cell.
    NoRoom,
    /// At most one empty tableau pile or cell.
    LittleRoom,
    /// No empty tableau pile.
    NoSpace,
    /// Two tableau tops of which one could go on the other, in eighths.
    Kinship,
    /// A card that lies where a `sorted` goal wants it: on the one before it, or first in its pile.
    Sorted,
    /// A card in the stock or the waste next to one that it could be built with.
    TalonLink,
    /// A face that could go home now.
    Wanted,
    /// Such a face that is neither on top of a pile nor in the stock.
    Starved,
    /// A top card that could go home after one more.
    Soon,
    /// A face that some tableau card takes.
    Openings,
    /// A card that a `sorted` goal wants first neither in its own pile nor in one that it can swap with.
    OutOfReach,
    /// Such a card whose face will come from the stock once more at most.
    LateOutOfReach,
    /// A card of such a face that can be swapped, and is not wanted where it lies.
    LateMisplaced,
    /// As `LateOutOfReach`, for a face that will not come again.
    LastOutOfReach,
    /// As `LateMisplaced`, for such a face.
    LastMisplaced,
    /// A card that is left over if no move is made but those that go home, or to their sorted places.
    LeftOver,
    /// The percentage by which the order of going home follows this deal's stock and not the ranks.
    ByDeal,
    /// A step from the start, in quarters.
    Depth,
    /// What a position loses between its plain steps and the costly ones. At 0 they come together.
    Delay,
    /// What a position loses if its one-way piles seem jammed. At 0 they are not played out.
    Jam,
    /// How many positions a dive may try without reaching a better score, in tens.
    Patience,
    /// The percentage of dives that start from the best position of all.
    Greed,
    /// At 1, a staged search goes by the cards drawn and then by the work done. At 0, by its steps.
    ByStock,
    /// At 1, a staged search neither hurries cards home nor keeps runs whole.
    Care,
}

const TERMS: usize = Term::Care as usize + 1;
/// Changes stop here, so that no score overflows.
const MOST_WEIGHT: i32 = 5_000;

/// A line for each set of weights, by [`Term`]. `examples/fit_weights.rs` fits them.
static FITTED: LazyLock<WeightTable> =
    LazyLock::new(|| WeightTable::read(include_str!("weights.csv")));

/// The kinds of search that have weights of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SearchKind {
    /// Best first.
    Dive,
    /// A search by stages, whose weights go by a game's traits and not only by its family.
    Staged,
    /// A beam that looks for a short win.
    Short,
}

/// By `Term`.
#[derive(Clone, Copy, Debug)]
pub struct Weights(pub [i32; TERMS]);

impl Index<Term> for Weights {
    type Output = i32;

    #[inline]
    fn index(&self, term: Term) -> &i32 {
        &self.0[term as usize]
    }
}

impl Weights {
    /// Nothing counts.
    pub const ZERO: Weights = Weights([0; TERMS]);

    /// The name of the line that holds a game's own weights for a kind of search.
    pub fn name(rules: &Rules, kind: SearchKind) -> String {
        match kind {
            SearchKind::Staged => traits_of(rules),
            _ => format!("{:?} {kind:?}", GameFamily::of(rules)),
        }
    }

    /// Those that were fitted for a game's family.
    pub fn fitted(rules: &Rules, kind: SearchKind) -> Weights {
        FITTED.find(rules, kind)
    }

    /// Whether the staged search has a set that was fitted for a game with just these traits.
    pub fn has_own(rules: &Rules) -> bool {
        let name = Weights::name(rules, SearchKind::Staged);
        FITTED.0.iter().any(|line| line.0 == name)
    }

    /// The staged search's sets for the games that are most like this one, the nearest first.
    pub fn nearest(rules: &Rules, count: usize) -> Vec<Weights> {
        FITTED.nearest(rules, count)
    }

    /// For each term of the score, a change that is about enough to alter the order of a search.
    pub fn strides(self) -> [i32; TERMS] {
        use Term::*;
        let mut least = [16; TERMS];
        for term in [EarlyBreak, Gap, Rise, LowFooting, EarlyInStock, EarlyAside, Openings, Spread]
        {
            least[term as usize] = 7;
        }
        for term in [HiddenDepth, Inversion, Burial, Burden, Height, WasteBurden] {
            least[term as usize] = 3;
        }
        // That playout costs more than all the rest, so it stays out where it is out.
        least[LeftOver as usize] *= i32::from(self[LeftOver] != 0);
        std::array::from_fn(|term| {
            if term < Delay as usize { least[term] + self.0[term].abs() / 5 } else { 0 }
        })
    }

    /// The same, with each term of the score up to a stride away.
    #[must_use]
    pub fn changed(self, random: &mut SplitMix) -> Weights {
        let strides = self.strides();
        Weights(std::array::from_fn(|term| {
            let percent = random.below(201) as i32 - 100;
            (self.0[term] + strides[term] * percent / 100).clamp(-MOST_WEIGHT, MOST_WEIGHT)
        }))
    }

    /// The same, but for one term.
    #[must_use]
    pub fn with(mut self, term: Term, weight: i32) -> Weights {
        self.0[term as usize] = weight;
        self
    }

    /// Nearby weights, for another thread or another attempt to search in another order.
    #[must_use]
    pub fn varied(self, random: &mut SplitMix) -> Weights {
        Weights(self.0.map(|weight| weight * (50 + random.below(101) as i32) / 100))
    }
}

/// Sets of weights, by name.
pub struct WeightTable(Vec<(String, Weights)>);

impl WeightTable {
    /// Reads lines of a name and its weights, and passes over the heading.
    pub fn read(text: &str) -> WeightTable {
        let read = |line: &str| {
            let mut fields = line.split(',');
            let name = fields.next()?.to_owned();
            let numbers: Vec<i32> = fields.map(str::parse).collect::<Result<_, _>>().ok()?;
            Some((name, Weights(numbers.try_into().ok()?)))
        };
        WeightTable(text.lines().filter_map(read).collect())
    }

    /// The staged search's lines that differ least from a game's traits. Its family counts thrice.
    pub fn nearest(&self, rules: &Rules, count: usize) -> Vec<Weights> {
        let traits = traits_of(rules);
        let distance = |name: &str| {
            let words = name.split(' ').zip(traits.split(' ')).enumerate();
            words
                .filter(|(_, (a, b))| a != b)
                .map(|(it, _)| if it == 0 { 3 } else { 1 })
                .sum::<u32>()
        };
        let is_staged = |name: &str| name.split(' ').count() > 2;
        let mut lines: Vec<_> = self.0.iter().filter(|line| is_staged(&line.0)).collect();
        let take_nearest = |_| {
            let nearest = (0..lines.len()).min_by_key(|&it| distance(&lines[it].0))?;
            Some(lines.remove(nearest).1)
        };
        (0..count).map_while(take_nearest).collect()
    }

    /// A game that has no line of its own for a kind of search gets its family's for a dive.
    pub fn find(&self, rules: &Rules, kind: SearchKind) -> Weights {
        let line = |kind| {
            let name = Weights::name(rules, kind);
            self.0.iter().find(|line| line.0 == name)
        };
        line(kind).or_else(|| line(SearchKind::Dive)).map_or(Weights::ZERO, |line| line.1)
    }
}

#[cfg(test)]
mod tests {
    use parlour_dark::Library;

    use super::{FITTED, SearchKind, Term, WeightTable, Weights};

    #[test]
    fn every_line_reads_and_every_shipped_game_has_one() {
        assert_eq!(FITTED.0.len(), include_str!("weights.csv").lines().count() - 1);
        let library = Library::shipped();
        for id in library.ids() {
            let weights = Weights::fitted(library.load(id).unwrap().compiled(), SearchKind::Dive);
            assert!(weights[Term::ToDo] > 0, "{id}");
        }
    }

    #[test]
    fn a_game_gets_the_staged_lines_that_differ_least_from_it() {
        let game = Library::shipped().load("spider").unwrap();
        let own = Weights::name(game.compiled(), SearchKind::Staged);
        let names = [
            "Suits Dive".to_owned(),
            own.replace("Suits", "Runs"),
            own.replace("n104", "n52"),
            own.clone(),
        ];
        let table = WeightTable(names.into_iter().zip((0..).map(|it| Weights([it; _]))).collect());
        let nearest = table.nearest(game.compiled(), 9);
        assert_eq!(Vec::from_iter(nearest.iter().map(|it| it[Term::ToDo])), [3, 2, 1]);
    }
}
