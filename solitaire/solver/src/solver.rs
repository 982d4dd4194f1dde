//! The solver's front: its settings, and one position on one thread or several.

use std::time::Duration;

use parlour_dark::{Move, Position, Variant};
use parlour_platform::clock::Stopwatch;
use parlour_platform::jobs::Cancel;
use parlour_platform::threads::with_helpers;

use crate::limits::SearchLimits;
use crate::shortcuts::Shortcuts;
use crate::solution::{Solution, Verdict};
use crate::worker::SearchWorker;

/// Solves one variant's positions. Its calls block, and free their tables before they return.
///
/// ```
/// use std::time::Duration;
///
/// use parlour_dark::{DealNumber, Library};
/// use parlour_solver::{Solver, Verdict};
///
/// let freecell = Library::shipped().load("freecell")?;
/// let solver = Solver::new(&freecell).timeout(Duration::from_secs(60)).threads(2);
/// let solution = solver.solve(&freecell.deal(DealNumber::new(11_982)?)?);
/// assert_eq!(solution.verdict, Verdict::Lost);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    pub(crate) variant: Variant,
    pub(crate) timeout: Duration,
    pub(crate) nodes: u64,
    pub(crate) memory: usize,
    pub(crate) threads: usize,
    pub(crate) short: bool,
    pub(crate) shortcuts: Shortcuts,
    pub(crate) cancel: Cancel,
}

impl Solver {
    /// A solver with 5 seconds, 256 MB and one thread.
    pub fn new(variant: &Variant) -> Solver {
        Solver {
            variant: variant.clone(),
            timeout: Duration::from_secs(5),
            nodes: u64::MAX,
            memory: 256 << 20,
            threads: 1,
            short: false,
            shortcuts: Shortcuts::ALL,
            cancel: Cancel::default(),
        }
    }

    /// Sets the time for each call, or for each position of [`Solver::solve_each`].
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Solver {
        Solver { timeout, ..self }
    }

    /// Sets about how many positions one thread may meet in solving one. Unlike the time, this
    /// limit gives the same answer on every machine.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Solver {
        Solver { nodes, ..self }
    }

    /// Sets how many bytes the tables of all its threads may take together.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Solver {
        Solver { memory: bytes, ..self }
    }

    /// Sets the number of threads, from 1 to 256. With 1 it starts none, as a browser needs.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver { threads: threads.clamp(1, 256), ..self }
    }

    /// Sets whether the time that is left after a win goes on finding a shorter one.
    #[must_use]
    pub fn short(self, short: bool) -> Solver {
        Solver { short, ..self }
    }

    /// Sets which shortcuts it may use, where they hold. The choice changes how soon a verdict comes,
    /// and never the verdict.
    #[must_use]
    pub fn shortcuts(self, shortcuts: Shortcuts) -> Solver {
        Solver { shortcuts, ..self }
    }

    /// Sets the flag that stops it, with what it knows, within a few milliseconds.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Solver {
        Solver { cancel, ..self }
    }

    /// A worker with an equal share of the memory.
    pub(crate) fn worker(&self, shares: usize) -> SearchWorker {
        SearchWorker::new(&self.variant, self.shortcuts, (self.memory / shares) as u64)
    }

    pub(crate) fn limits<'a>(&'a self, also: &'a Cancel) -> SearchLimits<'a> {
        SearchLimits {
            started: Stopwatch::start(),
            timeout: self.timeout,
            nodes: self.nodes,
            cancels: [&self.cancel, also],
        }
    }

    /// Solves a position. Several threads search it in different orders, until one of them knows.
    pub fn solve(&self, position: &Position) -> Solution {
        let decided = Cancel::default();
        let limits = self.limits(&decided);
        let search = |thread: usize| {
            let solution = self.worker(self.threads).solve(position, limits, thread as u64);
            if solution.verdict != Verdict::Unknown {
                decided.cancel();
            }
            solution
        };
        let (first, others) = with_helpers(self.threads - 1, search, || search(0));
        let mut solution = others.into_iter().fold(first, |first, other| {
            let undecided = first.verdict == Verdict::Unknown && other.verdict != Verdict::Unknown;
            Solution { nodes: first.nodes + other.nodes, ..if undecided { other } else { first } }
        });
        if self.short {
            let limits = SearchLimits { cancels: [&self.cancel; 2], ..limits };
            self.worker(1).improve(position, &mut solution, limits);
        }
        Solution { elapsed: limits.started.elapsed(), ..solution }
    }

    /// Spends its time on finding a shorter win than these moves, which it gives back if it finds
    /// none, or if they do not win.
    pub fn shorten(&self, position: &Position, moves: &[Move]) -> Vec<Move> {
        self.worker(1).shorten(position, moves, self.limits(&self.cancel)).0
    }
}
