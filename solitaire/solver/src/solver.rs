//! The solver's front: limits, threads and checked answers.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parlour_dark::{Move, Position, Variant};

use crate::worker::{Limits, Worker};

/// Whether a position can be won by a player who knows every card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// A win was found, and replayed.
    Winnable,
    /// A complete search found none.
    Lost,
    /// The search was cut short.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["winnable", "lost", "unknown"][*self as usize])
    }
}

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The answer.
    pub verdict: Verdict,
    /// The moves that win, power moves among them. It is empty unless the verdict is winnable.
    pub moves: Vec<Move>,
    /// Where no win was found, the moves to the most promising position seen.
    pub best_line: Vec<Move>,
    /// How many positions were met.
    pub nodes: u64,
    /// How long it took.
    pub elapsed: Duration,
    /// How many positions had their moves tried.
    pub(crate) expanded: u64,
}

/// Stops searches from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes every search that has this flag end with what it knows, within a few milliseconds.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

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
/// let outcome = solver.solve(&freecell.deal(DealNumber::new(11_982)?)?);
/// assert_eq!(outcome.verdict, Verdict::Lost);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    pub(crate) variant: Variant,
    pub(crate) timeout: Duration,
    pub(crate) memory: usize,
    pub(crate) threads: usize,
    pub(crate) cancel: Cancel,
}

impl Solver {
    /// A solver with 5 seconds, 256 MB and one thread.
    pub fn new(variant: &Variant) -> Solver {
        Solver {
            variant: variant.clone(),
            timeout: Duration::from_secs(5),
            memory: 256 << 20,
            threads: 1,
            cancel: Cancel::default(),
        }
    }

    /// Sets the time for each call, or for each position of [`Solver::solve_each`].
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Solver {
        Solver { timeout, ..self }
    }

    /// Sets how many bytes the tables of all its threads may take together.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Solver {
        Solver { memory: bytes, ..self }
    }

    /// Sets the number of threads, from 1 to 256.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver { threads: threads.clamp(1, 256), ..self }
    }

    /// Sets the flag that stops it.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Solver {
        Solver { cancel, ..self }
    }

    pub(crate) fn worker(&self, share: usize) -> Worker {
        Worker::new(&self.variant, self.memory / share)
    }

    pub(crate) fn limits<'a>(&'a self, also: &'a Cancel) -> Limits<'a> {
        Limits {
            started: Instant::now(),
            timeout: self.timeout,
            nodes: usize::MAX,
            cancels: [&self.cancel, also],
        }
    }

    /// Solves a position. Several threads search it in different orders, until one of them knows.
    pub fn solve(&self, position: &Position) -> Outcome {
        let decided = Cancel::default();
        let limits = self.limits(&decided);
        let search = |thread: usize| {
            let outcome = self.worker(self.threads).solve(position, limits, thread as u64);
            if outcome.verdict != Verdict::Unknown {
                decided.cancel();
            }
            outcome
        };
        std::thread::scope(|scope| {
            let others: Vec<_> =
                (1..self.threads).map(|thread| scope.spawn(move || search(thread))).collect();
            let first = search(0);
            others.into_iter().filter_map(|thread| thread.join().ok()).fold(
                first,
                |first, other| {
                    let (nodes, elapsed) = (first.nodes + other.nodes, limits.started.elapsed());
                    let undecided =
                        first.verdict == Verdict::Unknown && other.verdict != Verdict::Unknown;
                    Outcome { nodes, elapsed, ..if undecided { other } else { first } }
                },
            )
        })
    }

    /// The index of the last position of a game's history that is shown to be winnable in time.
    /// Since no move makes a lost game winnable, it is found by bisection.
    pub fn last_winnable(&self, history: &[Position]) -> Option<usize> {
        let (mut worker, overall) = (self.worker(1), self.limits(&self.cancel));
        let (mut winnable, mut doubtful) = (0, history.len());
        while winnable < doubtful && !overall.is_over() {
            let searches_left = (doubtful - winnable).ilog2() + 1;
            let timeout = self.timeout.saturating_sub(overall.started.elapsed()) / searches_left;
            let middle = winnable.midpoint(doubtful);
            match worker
                .solve(&history[middle], Limits { started: Instant::now(), timeout, ..overall }, 0)
                .verdict
            {
                Verdict::Winnable => winnable = middle + 1,
                _ => doubtful = middle,
            }
        }
        winnable.checked_sub(1)
    }
}
