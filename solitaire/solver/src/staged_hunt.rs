//! Runs the staged search again and again, ever wider, and looks for the weights that suit the deal.
//!
//! No one set of weights suits every deal of a game, and most games have none of their own. So the sets
//! of the nearest games take turns with changed copies of whichever has come nearest to a win.

use parlour_dark::internals::SplitMix;

use crate::attempt::SearchAttempt;
use crate::family::gains_by_penalties;
use crate::search::{StagedPlan, StagedSearch};
use crate::searchers::Searchers;
use crate::weights::{SearchKind, Term, Weights};

/// How many fitted sets are tried, besides the dive's.
const NEAREST_SETS: usize = 3;
/// In sixteenths.
const FIRST_WIDTH: u32 = 48;
/// The percentage by which each run is wider than the last.
const GROWTH: u32 = 30;

pub struct StagedHunt {
    /// The fitted sets of weights, once they are needed. The first is the likeliest to suit.
    sets: Vec<Weights>,
    /// The search, and its [`Term::Care`].
    search: Option<(StagedSearch, i32)>,
    /// The least work that a run has left, and its weights.
    nearest: (u32, Weights),
    /// The least [`Term::Care`] with which there are positions left to try.
    least_care: i32,
    runs: usize,
    /// In sixteenths.
    width: u32,
    /// How many positions it has met beyond its share.
    debt: i64,
    random: SplitMix,
}

impl StagedHunt {
    pub fn new() -> StagedHunt {
        StagedHunt {
            sets: Vec::new(),
            search: None,
            nearest: (u32::MAX, Weights::ZERO),
            least_care: 0,
            runs: 0,
            width: 0,
            debt: 0,
            random: SplitMix::new(0),
        }
    }

    /// Makes ready for another position.
    pub fn start(&mut self, seed: u64) {
        (self.nearest.0, self.least_care, self.runs, self.debt) = (u32::MAX, 0, 0, 0);
        (self.width, self.random) = (FIRST_WIDTH, SplitMix::new(seed));
        self.search.iter_mut().for_each(|search| *search.0.penalties() = None);
    }

    pub fn free_memory(&mut self) {
        self.search = None;
    }

    /// Makes runs until it has had so many more positions.
    pub fn take_turn(
        &mut self,
        attempt: &mut SearchAttempt,
        searchers: &Searchers,
        nodes: u64,
        memory: u64,
    ) {
        self.debt -= nodes as i64;
        while self.debt < 0 && self.least_care <= 1 && !attempt.is_over() {
            let weights = self.next_weights(searchers);
            self.run(attempt, searchers, weights, memory);
        }
    }

    /// Makes one run of some width. With no weights of its own, a game does better on the dive's than
    /// on another game's.
    pub fn run_once(
        &mut self,
        attempt: &mut SearchAttempt,
        searchers: &Searchers,
        width: u32,
        memory: u64,
    ) {
        self.start(0);
        self.width = 16 * width;
        self.run(attempt, searchers, Weights::fitted(&searchers.rules, SearchKind::Staged), memory);
    }

    fn run(
        &mut self,
        attempt: &mut SearchAttempt,
        searchers: &Searchers,
        weights: Weights,
        memory: u64,
    ) {
        let care = weights[Term::Care].max(self.least_care);
        let other = self.search.take_if(|search| search.1 != care);
        let make = || {
            let mut search = searchers.staged(care > 0, attempt.position);
            *search.penalties() = other.and_then(|mut other| other.0.penalties().take());
            (search, care)
        };
        let (search, _) = self.search.get_or_insert_with(make);
        let (width, nodes) = (self.width / 16, attempt.nodes_left());
        attempt.run_staged(search, StagedPlan { weights, width, nodes, memory });
        if gains_by_penalties(&searchers.rules) {
            search.raise_penalties();
        }
        self.debt += search.nodes.max(100) as i64;
        if search.least_work <= self.nearest.0 {
            self.nearest = (search.least_work, weights);
        }
        if search.was_full {
            self.width = (self.width / 2).max(16);
        } else if search.was_crowded {
            self.width = (self.width + self.width * GROWTH / 100).min(1 << 24);
        } else {
            self.least_care = care + 1;
        }
        self.runs += 1;
    }

    fn next_weights(&mut self, searchers: &Searchers) -> Weights {
        if self.sets.is_empty() {
            self.sets = Weights::nearest(&searchers.rules, NEAREST_SETS);
            self.sets.push(Weights::fitted(&searchers.rules, SearchKind::Dive));
        }
        let count = self.sets.len();
        let usual = match self.runs.checked_sub(count) {
            None => return self.sets[self.runs],
            Some(later) if later % 3 == 0 => self.nearest.1,
            Some(later) if later % 3 == 2 => self.sets[later / 3 % count],
            Some(_) => self.sets[0],
        };
        usual.changed(&mut self.random)
    }
}
