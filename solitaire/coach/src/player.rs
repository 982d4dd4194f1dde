//! The fair player's one decision: which line to play up to the next new card.

use parlour_dark::internals::Rules;
use parlour_dark::{Position, Variant};
use parlour_solver::Verdict;

use crate::advice::Outlook;
use crate::coach::Coach;
use crate::knowledge::{Dealer, TableView};
use crate::line::{PlayedLine, is_shuffled};
use crate::natural_order::put_in_natural_order;
use crate::sampling::Sampler;
use crate::search::TrialEnd;

/// However small the effort, so many positions go on finding lines, and on a search with nothing hidden.
pub const LEAST_FINDING: u64 = 300;
/// With nothing hidden, the solver may meet so many times the effort: one search is all it takes.
pub const SOLVING: u64 = 4;
/// The effort is cut for a `score`, which the solver never asks for. Without Lua it gets much of it back.
const UNSCORED: u64 = 16;
/// A game is called hopeless once so many samples are lost, and none is won or undecided.
const HOPELESS_SAMPLES: usize = 100;

/// The lines to choose from, the best first, played in one position that agrees with the view.
pub struct Decision {
    pub table: Position,
    pub lines: Vec<PlayedLine>,
    pub outlook: Outlook,
}

impl Decision {
    pub fn new(
        table: &Position,
        lines: impl IntoIterator<Item = PlayedLine>,
        outlook: Outlook,
    ) -> Decision {
        let lines = lines.into_iter().filter(|line| !line.moves.is_empty()).collect();
        Decision { table: table.clone(), lines, outlook }
    }

    fn shuffles(&self) -> bool {
        self.lines.iter().any(|line| is_shuffled(line.start(), line.end()))
    }
}

pub struct FairPlayer {
    /// With the effort cut to what this game's positions cost.
    pub coach: Coach,
    pub sampler: Sampler,
    /// The positions that were met outside the samples.
    pub searched: u64,
}

impl FairPlayer {
    pub fn new(coach: &Coach) -> FairPlayer {
        // With a Lua state of its own, it neither holds up the table nor shares its faults.
        let fork = (coach.variant.runs_lua() || coach.variant.is_scored())
            .then(|| coach.variant.fork().ok())
            .flatten();
        let variant = fork.unwrap_or_else(|| coach.variant.clone());
        let sampler = Sampler::new(variant.clone(), coach.cancel.clone());
        let effort = coach.effort / sampler.style.slowness;
        FairPlayer { coach: Coach { variant, effort, ..coach.clone() }, sampler, searched: 0 }
    }

    pub fn variant(&self) -> &Variant {
        &self.coach.variant
    }

    pub fn rules(&self) -> &Rules {
        self.variant().compiled()
    }

    /// How many positions it has met.
    pub fn effort_spent(&self) -> u64 {
        self.searched + self.sampler.effort()
    }

    /// The answer hangs on the view alone, and not on what was asked before.
    pub fn decide(&mut self, view: &TableView) -> Decision {
        let mut dealer = Dealer::new(self.variant(), view, self.coach.seed);
        let table = dealer.sample().clone();
        if self.rules().progress(&table).is_won() {
            return Decision::new(&table, None, Outlook::Won);
        }
        if !dealer.is_certain() || self.variant().is_scored() {
            return self.choose(view, &mut dealer, &table);
        }
        let solved = self.solve(&table, SOLVING * self.coach.effort);
        let is_win = solved.outlook == Outlook::Winning && !solved.shuffles();
        if is_win || !(solved.lines.is_empty() || self.rules().may_shuffle(&table)) {
            return solved;
        }
        // What the solver says is of one sample's shuffles, unless neither search has come to any.
        let sampled = self.choose(view, &mut dealer, &table);
        match solved.outlook {
            _ if sampled.outlook != Outlook::Open || sampled.shuffles() || solved.shuffles() => {
                sampled
            }
            Outlook::Hopeless => Decision { outlook: Outlook::Hopeless, ..sampled },
            _ if solved.lines.is_empty() => sampled,
            _ => solved,
        }
    }

    /// What the solver makes of a position, whose every card it sees: a short win, or else the way to
    /// the best position that it met, if that gains anything.
    pub fn solve(&mut self, position: &Position, effort: u64) -> Decision {
        let is_quick = self.variant().is_scored() && !self.variant().runs_lua();
        let effort = if is_quick { UNSCORED * effort } else { effort };
        let solution = self.coach.solver(effort.max(LEAST_FINDING)).solve(position);
        self.searched += solution.nodes;
        let rules = self.coach.variant.compiled();
        if solution.verdict == Verdict::Winnable {
            let shortening = self.coach.effort;
            let moves = self.coach.solver(shortening).shorten(position, &solution.moves);
            self.searched += shortening;
            let mut line = PlayedLine::play_named(rules, position, &moves);
            put_in_natural_order(self.variant(), &mut line, self.coach.effort / 4);
            return Decision::new(position, [line], Outlook::Winning);
        }
        let mut line = PlayedLine::play_named(rules, position, &solution.best_line);
        let done = |moves: &usize| rules.progress(&line.positions[*moves]).done;
        line.truncate((0..=line.moves.len()).rev().max_by_key(done).unwrap_or(0));
        let outlook =
            if solution.verdict == Verdict::Lost { Outlook::Hopeless } else { Outlook::Open };
        Decision::new(position, [line], outlook)
    }

    /// Whether one who saw every card would lose in sample after sample.
    pub fn is_hopeless(&mut self, view: &TableView) -> bool {
        let mut dealer = Dealer::new(self.variant(), view, self.coach.seed);
        let (is_scored, limit) =
            (self.variant().is_scored(), self.sampler.effort() + self.coach.effort);
        let is_lost = |_| {
            let (sample, left) = (dealer.sample(), limit.saturating_sub(self.sampler.effort()));
            let (line, positions) = (PlayedLine::new(sample), left.min(self.coach.effort / 20));
            let ends = self.sampler.with_hindsight(sample, &[&line], positions);
            ends == [TrialEnd::Lost] && !self.coach.cancel.is_cancelled()
        };
        !is_scored && (0..HOPELESS_SAMPLES).all(is_lost)
    }
}
