//! Finds deals that can be won.

use std::fmt;
use std::time::Duration;

use parlour_dark::internals::SplitMix;
use parlour_dark::{DealNumber, Move};
use serde::{Deserialize, Serialize};

use crate::deal_ladder::DealLadder;
use crate::deal_screen::DealScreen;
use crate::limits::SearchLimits;
use crate::solution::{Solution, Verdict};
use crate::solver::Solver;

/// How hard a deal is, by how many positions the search tries for each move of its win, taps
/// aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// Fewer than one: the obvious moves win, with few second thoughts.
    Easy,
    /// From one to ten.
    Medium,
    /// More than ten.
    Hard,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["easy", "medium", "hard"][*self as usize])
    }
}

impl Difficulty {
    /// The measure of a win.
    pub fn of(solution: &Solution) -> Difficulty {
        match solution.moves.iter().filter(|mv| matches!(mv, Move::Carry { .. })).count() as u64 {
            moves if solution.expanded < moves => Difficulty::Easy,
            moves if solution.expanded <= 10 * moves => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }
}

/// A deal, and the proof that it can be won.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WinnableDeal {
    /// The deal.
    pub number: DealNumber,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The moves that win it.
    pub moves: Vec<Move>,
}

/// How many positions a deal is given, until one is left undecided with none yet won.
const EFFORT: u64 = 20_000;
/// The same where Lua has a say, and each costs far more.
const EFFORT_WITH_LUA: u64 = 600;
/// How long a winnable deal is held back in the hope of one of the wanted difficulty.
const CHOOSING_TIME: Duration = Duration::from_secs(1);

impl Solver {
    /// Tries the deals that a seed picks, each briefly, until one can be won and is as hard as
    /// wanted. If a second passes with none of that difficulty, it gives the nearest. It gives
    /// none if no deal is won in time.
    ///
    /// ```
    /// use parlour_dark::{Playthrough, Library};
    /// use parlour_solver::Solver;
    ///
    /// let klondike = Library::shipped().load("klondike")?;
    /// let found = Solver::new(&klondike).find_deal(7, None).ok_or("no deal was won in time")?;
    /// let mut game = Playthrough::new(klondike, found.number)?;
    /// found.moves.into_iter().try_for_each(|mv| game.play(mv))?;
    /// assert!(game.is_won());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_deal(&self, seed: u64, wanted: Option<Difficulty>) -> Option<WinnableDeal> {
        let distance = |deal: &WinnableDeal| {
            wanted.map_or(0, |wanted| (wanted as u8).abs_diff(deal.difficulty as u8))
        };
        let (mut worker, mut random) = (self.worker(1), SplitMix::new(seed));
        let mut limits = self.limits(&self.cancel);
        let mut effort =
            if worker.variant().compiled().runs_lua() { EFFORT_WITH_LUA } else { EFFORT };
        let (mut ladder, mut nearest) = (None::<DealLadder>, None::<WinnableDeal>);
        let mut screen = DealScreen::default();
        while !limits.is_over() && nearest.as_ref().is_none_or(|deal| distance(deal) > 0) {
            let climber = ladder.as_mut().and_then(DealLadder::climb);
            let (step, number) = climber.unwrap_or_else(|| match nearest {
                // A lucky deal is worth more than a glance.
                None if let Some(number) = screen.pick(&worker, &mut random, limits) => (1, number),
                _ => (0, DealNumber::from_seed(random.bits())),
            });
            let Ok(position) = worker.variant().deal(number) else { break };
            let nodes = if ladder.is_some() { DealLadder::effort(step) } else { effort };
            let brief = SearchLimits { nodes, ..limits };
            let report = match ladder {
                Some(_) => worker.portfolio.sample(&position, brief),
                None => worker.portfolio.solve(&position, brief, 0),
            };
            match report.verdict {
                Verdict::Winnable => {
                    let solution = worker.replay(&position, report, brief);
                    if solution.verdict != Verdict::Winnable {
                        continue;
                    }
                    let found = WinnableDeal {
                        number,
                        difficulty: Difficulty::of(&solution),
                        moves: solution.moves,
                    };
                    nearest = nearest.into_iter().chain([found]).min_by_key(distance);
                    limits.timeout = limits.timeout.min(CHOOSING_TIME);
                    // A glance wins only easy deals.
                    (effort, ladder) = (effort.max(nodes), None);
                }
                Verdict::Unknown => match &mut ladder {
                    Some(ladder) => ladder.add(step, number, report.least_work),
                    None if nearest.is_none() => ladder = Some(DealLadder::default()),
                    None => effort = effort.saturating_add(effort / 8),
                },
                Verdict::Lost => {}
            }
        }
        nearest
    }
}
