//! Runs the solver over many starts, for `solve` and `check`.

use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use parlour_dark::{Position, ScriptError, Variant};
use parlour_platform::cli::{Failure, parse_number};
use parlour_platform::threads;
use parlour_solver::{HookFault, Solution, Solver, WinRate};

use crate::arguments::deal_number;
use crate::progress::progress_bar;

/// How much of the machine the solver may use.
#[derive(clap::Args)]
pub struct SolverLimits {
    /// Search on this many threads [default: one for each core]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_number(text, "number of threads", 1..=1024))]
    threads: Option<u64>,
    /// The most memory for the search, in megabytes
    #[arg(long, value_name = "MB", default_value = "512", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_number(text, "number of megabytes", 1..=1 << 20))]
    memory: u64,
}

impl SolverLimits {
    pub fn solver(&self, variant: &Variant, timeout: Duration) -> Solver {
        Solver::new(variant)
            .timeout(timeout)
            .threads(self.threads.map_or_else(threads::cores, |threads| threads as usize))
            .memory((self.memory << 20).try_into().unwrap_or(usize::MAX))
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    const YEAR: f64 = 365.0 * 24.0 * 3600.0;
    let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("a timeout is a number of seconds above 0, such as 0.5")?;
    Ok(Duration::from_secs_f64(seconds.min(YEAR)))
}

/// Numbered starting positions. Deals are made as the solver asks for them.
pub struct Batch<'a> {
    variant: &'a Variant,
    numbers: RangeInclusive<u64>,
    /// Without these, the numbers are those of deals.
    positions: Option<Vec<Position>>,
}

impl<'a> Batch<'a> {
    /// A range that runs past the game's last deal is refused before any of it is solved.
    pub fn deals(variant: &'a Variant, numbers: RangeInclusive<u64>) -> Result<Batch<'a>, Failure> {
        if *numbers.end() > variant.last_deal().get() {
            variant.deal(deal_number(*numbers.end()))?;
        }
        Ok(Batch { variant, numbers, positions: None })
    }

    pub fn positions(variant: &'a Variant, positions: Vec<Position>) -> Batch<'a> {
        Batch { variant, numbers: 1..=positions.len() as u64, positions: Some(positions) }
    }

    /// What the numbers count.
    pub fn noun(&self) -> &'static str {
        if self.positions.is_some() { "position" } else { "deal" }
    }

    pub fn start(&self, number: u64) -> Result<Position, ScriptError> {
        match &self.positions {
            Some(positions) => Ok(positions[number as usize - 1].clone()),
            None => self.variant.deal(deal_number(number)),
        }
    }

    pub fn count(&self) -> u64 {
        self.numbers.end() - self.numbers.start() + 1
    }

    /// Solves each in turn, with a progress bar if standard error is a terminal.
    pub fn solve(
        &self,
        solver: &Solver,
        mut report: impl FnMut(u64, &Solution) -> Result<(), Failure>,
    ) -> Result<WinRate, Failure> {
        let bar = progress_bar(self.count());
        let positions = self.numbers.clone().map(|number| self.start(number));
        let (mut rate, mut reported) = (WinRate::default(), Ok(()));
        let dealt = solver.solve_each(positions, |solution| {
            let number = self.numbers.start() + rate.total();
            reported = match &solution.fault {
                Some(fault) => Err(self.describe(number, fault)),
                None => bar.suspend(|| report(number, &solution)),
            };
            rate.add(solution.verdict);
            bar.set_message(format!("{} winnable, {} lost", rate.winnable, rate.lost));
            bar.inc(1);
            if reported.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        reported?;
        dealt?;
        Ok(rate)
    }

    /// A hook's failure, with the way to it.
    fn describe(&self, number: u64, HookFault { moves, error, .. }: &HookFault) -> Failure {
        let after = if moves.is_empty() { "" } else { ", after" };
        let way = moves.iter().fold(after.to_owned(), |text, mv| format!("{text} {mv}"));
        let message = format!("{} ({} {number}{way})", error.message, self.noun());
        ScriptError { message, ..error.clone() }.into()
    }
}
