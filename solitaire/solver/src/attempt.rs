//! The work on one position: its limits, and what the searches have found so far.

use parlour_dark::Position;
use parlour_dark::internals::{Rules, SplitMix};

use crate::limits::SearchLimits;
use crate::line::MoveLine;
use crate::search::{Annealing, Arrangement, BestFirst, SearchEnd, StagedPlan, StagedSearch};
use crate::solution::Verdict;
use crate::steps::Act;

/// What the searches of one position came to.
pub struct SearchReport {
    pub verdict: Verdict,
    /// The win, or else the way to the best position seen.
    pub acts: Vec<Act>,
    /// The way to a position in which a hook failed.
    pub fault: Option<Vec<Act>>,
    pub nodes: u64,
    pub expanded: u64,
    /// The least work that was left in any position.
    pub least_work: u32,
}

impl SearchReport {
    pub fn is_decided(&self) -> bool {
        self.verdict != Verdict::Unknown
    }
}

pub struct SearchAttempt<'a> {
    rules: &'a Rules,
    pub position: &'a Position,
    limits: SearchLimits<'a>,
    /// How many hooks had failed before it began, if there are any.
    faults: Option<usize>,
    /// The work that is left at the end of the report's acts.
    work_after_acts: u32,
    pub report: SearchReport,
}

impl<'a> SearchAttempt<'a> {
    pub fn new(rules: &'a Rules, position: &'a Position, limits: SearchLimits<'a>) -> Self {
        let report = SearchReport {
            verdict: Verdict::Unknown,
            acts: Vec::new(),
            fault: None,
            nodes: 0,
            expanded: 0,
            least_work: u32::MAX,
        };
        SearchAttempt {
            rules,
            position,
            limits,
            faults: rules.has_hooks().then(|| rules.faults()),
            work_after_acts: u32::MAX,
            report,
        }
    }

    /// A hook that failed may have hidden a move.
    fn has_fault(&self) -> bool {
        self.faults.is_some_and(|before| self.rules.faults() > before)
    }

    pub fn nodes_left(&self) -> u64 {
        self.limits.nodes.saturating_sub(self.report.nodes)
    }

    pub fn is_over(&self) -> bool {
        self.report.is_decided() || self.nodes_left() == 0 || self.must_stop()
    }

    fn must_stop(&self) -> bool {
        self.limits.is_over() || self.has_fault()
    }

    /// Takes a prover's word that it has tried everything.
    pub fn conclude_lost(&mut self) {
        if !self.has_fault() {
            self.report.verdict = Verdict::Lost;
        }
    }

    fn offer_win(&mut self, acts: Vec<Act>) {
        // A guess about a hook can make a line that the real rules refuse. The search then goes on.
        if !self.rules.has_hooks() || MoveLine::play(self.rules, self.position, &acts).is_won() {
            (self.report.verdict, self.report.acts) = (Verdict::Winnable, acts);
        }
    }

    pub fn run(&mut self, search: &mut BestFirst, nodes: u64, memory: u64) -> SearchEnd {
        let before = (search.nodes, search.expanded);
        let end = search.run(before.0 + nodes.min(self.nodes_left()), memory, || self.must_stop());
        self.report.nodes += (search.nodes - before.0).max(1);
        self.report.expanded += search.expanded - before.1;
        end
    }

    /// Runs a search of the real game, and takes its win or its best line.
    pub fn take_turn(&mut self, search: &mut BestFirst, nodes: u64, memory: u64) -> SearchEnd {
        let end = self.run(search, nodes, memory);
        self.report.fault = self.has_fault().then(|| search.latest_line());
        self.report.least_work = self.report.least_work.min(search.least_work);
        match end {
            SearchEnd::Won => self.offer_win(search.best_line()),
            _ => self.offer_line(search.least_work, || search.best_line()),
        }
        end
    }

    fn offer_line(&mut self, work_left: u32, acts: impl FnOnce() -> Vec<Act>) {
        if work_left <= self.work_after_acts {
            (self.work_after_acts, self.report.acts) = (work_left, acts());
        }
    }

    pub fn anneal(&mut self, search: &Annealing, nodes: u64, random: &mut SplitMix) {
        let effort = (nodes.min(self.nodes_left()), random);
        let Arrangement { acts, work_left, nodes } =
            search.run(self.rules, self.position, effort, || self.must_stop());
        self.report.nodes += nodes;
        self.report.expanded += nodes;
        self.report.fault = self.has_fault().then(|| acts.clone());
        self.report.least_work = self.report.least_work.min(work_left);
        match work_left {
            0 => self.offer_win(acts),
            _ => self.offer_line(work_left, || acts),
        }
    }

    pub fn run_staged(&mut self, search: &mut StagedSearch, plan: StagedPlan) {
        let win = search.run(self.position, plan, || self.must_stop());
        self.report.nodes += search.nodes;
        self.report.expanded += search.expanded;
        self.report.fault = self.has_fault().then(|| search.latest_line());
        self.report.least_work = self.report.least_work.min(search.least_work);
        if let Some(acts) = win {
            self.offer_win(acts);
        }
    }
}
