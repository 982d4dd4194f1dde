//! What one thread needs in order to solve positions, and the check that each answer goes through.

use parlour_dark::{Move, Position, Variant};

use crate::attempt::SearchReport;
use crate::fault_line::moves_to_fault;
use crate::limits::SearchLimits;
use crate::line::MoveLine;
use crate::portfolio::Portfolio;
use crate::searchers::Searchers;
use crate::short_win::shorten_win;
use crate::shortcuts::{SearchRole, Shortcuts};
use crate::solution::{HookFault, Solution, Verdict};
use crate::steps::Act;
use crate::weights::{SearchKind, Weights};

/// How far apart two moves of one card may be and still be joined, in any win.
const QUICK_WINDOW: usize = 2;
/// After so many positions, taking every detour out of the win adds little to the time.
const LONG_SEARCH: u64 = 20_000;

pub struct SearchWorker {
    variant: Variant,
    pub portfolio: Portfolio,
}

impl SearchWorker {
    pub fn new(variant: &Variant, shortcuts: Shortcuts, memory: u64) -> SearchWorker {
        // With a Lua state of its own, the search neither holds up the table nor shares its faults.
        let fork = variant.compiled().has_hooks().then(|| variant.fork().ok()).flatten();
        let variant = fork.unwrap_or_else(|| variant.clone());
        let portfolio = Portfolio::new(Searchers::new(variant.compiled(), shortcuts), memory);
        SearchWorker { variant, portfolio }
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Seed 0 searches in the usual order, and each other seed in one of its own.
    pub fn solve(&mut self, position: &Position, limits: SearchLimits, seed: u64) -> Solution {
        let report = self.portfolio.solve(position, limits, seed);
        self.replay(position, report, limits)
    }

    /// Plays what the searches have found by the full rules, and takes out its detours.
    pub fn replay(
        &self,
        position: &Position,
        report: SearchReport,
        limits: SearchLimits,
    ) -> Solution {
        let mut line = MoveLine::play(self.variant.compiled(), position, &report.acts);
        line.join_moves(QUICK_WINDOW, || false);
        if report.nodes > LONG_SEARCH {
            line.shorten(|| limits.is_over());
        }
        let (verdict, moves, best_line) = match report.verdict {
            Verdict::Winnable if line.is_won() => (Verdict::Winnable, line.named(), Vec::new()),
            Verdict::Lost => (Verdict::Lost, Vec::new(), line.named()),
            _ => (Verdict::Unknown, Vec::new(), line.named()),
        };
        let (nodes, expanded, elapsed) = (report.nodes, report.expanded, limits.started.elapsed());
        let fault = report.fault.filter(|_| verdict == Verdict::Unknown);
        let fault = fault.and_then(|acts| self.trace_fault(position, &acts));
        Solution { verdict, moves, best_line, fault, nodes, elapsed, expanded }
    }

    /// Finds the moves that make a hook fail, at the end of a line or soon after it.
    fn trace_fault(&self, start: &Position, acts: &[Act]) -> Option<HookFault> {
        let (rules, error) = (self.variant.compiled(), self.variant.take_fault()?);
        let line = MoveLine::play(rules, start, acts);
        let moves = [line.named(), moves_to_fault(&self.variant, line.end())].concat();
        Some(HookFault { moves, error: self.variant.take_fault().unwrap_or(error) })
    }

    /// Spends what is left of the limits on making a solution's win shorter.
    pub fn improve(&mut self, position: &Position, solution: &mut Solution, limits: SearchLimits) {
        let limits = SearchLimits { nodes: limits.nodes.saturating_sub(solution.nodes), ..limits };
        let (moves, nodes) = self.shorten(position, &solution.moves, limits);
        solution.moves = moves;
        solution.nodes += nodes;
        solution.elapsed = limits.started.elapsed();
    }

    /// A win that is no longer than the given one, and how many positions were met in finding it.
    pub fn shorten(
        &mut self,
        start: &Position,
        moves: &[Move],
        limits: SearchLimits,
    ) -> (Vec<Move>, u64) {
        let (rules, portfolio) = (self.variant.compiled(), &self.portfolio);
        let acts = moves.iter().map_while(|&mv| rules.by_slots(start, mv).ok()).map(Act::Move);
        let mut win = MoveLine::play(rules, start, &Vec::from_iter(acts));
        if moves.is_empty() || !win.is_won() {
            return (moves.to_vec(), 0);
        }
        let mut beam = portfolio.searchers.beam(SearchRole::Shortener, start);
        let means = (Weights::fitted(rules, SearchKind::Short), portfolio.memory / 4 * 3);
        let nodes = shorten_win(rules, &mut win, &mut beam, means, limits);
        (win.named(), nodes)
    }
}
