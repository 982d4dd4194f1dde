//! Runs the solver over many starts, for `solve` and `check`.

use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use parlour_dark::{Position, ScriptError, Variant};
use parlour_solver::{Solution, Solver, WinRate};

use super::input::{deal_number, ensure_no_fault};
use crate::cli::support::{Failure, parse_number};

/// How much of the machine the solver may use.
#[derive(clap::Args)]
pub struct Machine {
    /// Search on this many threads [default: one for each core]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_number(text, "number of threads", 1..=1024))]
    threads: Option<u64>,
    /// The most memory for the search, in megabytes
    #[arg(long, value_name = "MB", default_value = "512", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_number(text, "number of megabytes", 1..=1 << 20))]
    memory: u64,
}

impl Machine {
    pub fn solver(&self, variant: &Variant, timeout: Duration) -> Solver {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Solver::new(variant)
            .timeout(timeout)
            .threads(self.threads.map_or_else(cores, |threads| threads as usize))
            .memory((self.memory << 20).try_into().unwrap_or(usize::MAX))
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    const YEAR: f64 = 365.0 * 24.0 * 3600.0;
    let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("a timeout is a number of seconds above 0, such as 0.5")?;
    Ok(Duration::from_secs_f64(seconds.min(YEAR)))
}

/// Numbered starting positions, which are made as the solver asks for them.
pub struct Batch<'a> {
    variant: &'a Variant,
    /// What the numbers count: "deal" or "position".
    pub noun: &'static str,
    numbers: RangeInclusive<u64>,
    positions: Box<dyn Iterator<Item = Result<Position, ScriptError>> + Send + 'a>,
}

impl<'a> Batch<'a> {
    pub fn deals(variant: &'a Variant, numbers: RangeInclusive<u64>) -> Batch<'a> {
        let deals = numbers.clone().map(|number| variant.deal(deal_number(number)));
        Batch { variant, noun: "deal", numbers, positions: Box::new(deals) }
    }

    pub fn positions(variant: &'a Variant, positions: Vec<Position>) -> Batch<'a> {
        let numbers = 1..=positions.len() as u64;
        let positions = Box::new(positions.into_iter().map(Ok));
        Batch { variant, noun: "position", numbers, positions }
    }

    pub fn count(&self) -> u64 {
        self.numbers.end() - self.numbers.start() + 1
    }

    /// Solves each in turn, with a progress bar if standard error is a terminal.
    pub fn solve(
        self,
        solver: &Solver,
        mut report: impl FnMut(u64, &Solution) -> Result<(), Failure>,
    ) -> Result<WinRate, Failure> {
        let bar = progress_bar(self.count());
        let mut positions = self.positions.peekable();
        if let Some(Ok(first)) = positions.peek() {
            // The solver would only call a broken script's positions unknown.
            self.variant.moves(first);
            self.variant.progress(first);
            ensure_no_fault(self.variant)?;
        }
        let (mut rate, mut reported) = (WinRate::default(), Ok(()));
        let dealt = solver.solve_each(positions, |outcome| {
            reported = bar.suspend(|| report(self.numbers.start() + rate.total(), &outcome));
            rate.add(outcome.verdict);
            bar.set_message(format!("{} winnable, {} lost", rate.winnable, rate.lost));
            bar.inc(1);
            if reported.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        reported?;
        dealt?;
        Ok(rate)
    }
}

/// It clears itself when dropped.
fn progress_bar(length: u64) -> ProgressBar {
    if length == 1 {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is well formed"))
}
