//! One thread's work on one position: which searches to run, and a checked answer from them.

use std::time::Duration;

use parlour_dark::internals::{Rules, SplitMix};
use parlour_dark::{Move, Position, Variant};

use crate::limits::SearchLimits;
use crate::search::{End, Search};
use crate::shape::Shape;
use crate::shorten::Line;
use crate::solution::{Solution, Verdict};
use crate::steps::Act;
use crate::table::Table;
use crate::weights::Weights;
use parlour_platform::clock::Stopwatch;

/// A win is worth shortening even when the search has used up its time.
const SHORTENING_TIME: Duration = Duration::from_millis(100);
/// How many positions the search meets before the easier game is tried beside it.
const FIRST_TURN: usize = 4_000;
/// The easier game gets one position for so many of the real one's, and as much of the memory.
const EASIER_SHARE: usize = 4;

/// What one thread needs in order to search, kept from one position to the next.
pub struct SearchWorker {
    pub variant: Variant,
    shape: Shape,
    table: Table,
    easier: Option<Easier>,
    memory: usize,
}

/// The same game with its stock drawn singly and without limit. Every move of the real game is
/// possible there, so what is lost there is lost. And it has far fewer positions, since the order
/// of its stock does not matter.
struct Easier {
    rules: Rules,
    shape: Shape,
    table: Table,
}

impl Easier {
    fn of(rules: &Rules, shape: &Shape) -> Option<Easier> {
        let talon = shape
            .talon
            .as_ref()
            .filter(|talon| !talon.rules.open && rules.plain_foundations.is_some())?;
        let mut rules = rules.clone();
        let stock = rules.stock.as_mut().filter(|_| talon.rules.draw > 1)?;
        (stock.draw, stock.redeals) = (1, None);
        Some(Easier { shape: Shape::of(&rules), rules, table: Table::default() })
    }
}

/// How much searching was done.
#[derive(Default)]
struct Effort {
    nodes: usize,
    expanded: u64,
}

impl SearchWorker {
    pub fn new(variant: &Variant, memory: usize) -> SearchWorker {
        // With a Lua state of its own, the search neither holds up the table nor shares its faults.
        let variant = variant.fork().unwrap_or_else(|_| variant.clone());
        let shape = Shape::of(variant.compiled());
        let easier = Easier::of(variant.compiled(), &shape);
        SearchWorker { variant, shape, table: Table::default(), easier, memory }
    }

    /// Seed 0 searches in the usual order, and each other seed in one of its own.
    pub fn solve(&mut self, position: &Position, limits: SearchLimits, seed: u64) -> Solution {
        let (mut effort, mut random) = (Effort::default(), SplitMix::new(seed));
        let usual = Weights::for_rules(self.variant.compiled());
        let mut weights = if seed == 0 { usual } else { usual.varied(&mut random) };
        let (end, acts) = loop {
            match self.search(position, limits, (weights, random.bits()), &mut effort) {
                // A full table proves nothing, but another order may yet find a win.
                (End::Full, _) if (effort.nodes as u64) < limits.nodes => {
                    weights = usual.varied(&mut random)
                }
                ended => break ended,
            }
        };

        let rules = self.variant.compiled();
        let (mut line, shortening) = (Line::play(rules, position, &acts), Stopwatch::start());
        line.shorten(|| limits.cancels[0].is_cancelled() || shortening.elapsed() > SHORTENING_TIME);
        let moves: Vec<_> = line.moves.iter().map(|&mv| rules.named(mv)).collect();
        let (verdict, moves, best_line) = match end {
            End::Won if self.wins(position, &moves) => (Verdict::Winnable, moves, Vec::new()),
            End::Exhausted => (Verdict::Lost, Vec::new(), moves),
            _ => (Verdict::Unknown, Vec::new(), moves),
        };
        Solution {
            verdict,
            moves,
            best_line,
            nodes: effort.nodes as u64,
            elapsed: limits.started.elapsed(),
            expanded: effort.expanded,
        }
    }

    /// Makes a solution's win shorter.
    pub fn improve(&mut self, position: &Position, solution: &mut Solution, limits: SearchLimits) {
        solution.moves = self.shorten(position, &solution.moves, limits).0;
    }

    /// A win that is no longer than the given one, and how many positions were met in finding it.
    pub fn shorten(
        &mut self,
        start: &Position,
        moves: &[Move],
        limits: SearchLimits,
    ) -> (Vec<Move>, u64) {
        let rules = self.variant.compiled();
        let acts: Vec<_> =
            moves.iter().map_while(|&mv| rules.by_slots(start, mv).ok()).map(Act::Move).collect();
        let mut line = Line::play(rules, start, &acts);
        line.shorten(|| limits.is_over());
        let shorter: Vec<_> = line.moves.iter().map(|&mv| rules.named(mv)).collect();
        (if self.wins(start, &shorter) { shorter } else { moves.to_vec() }, 0)
    }

    /// Runs one search to its end, in turns with a search of the easier game.
    fn search(
        &mut self,
        position: &Position,
        limits: SearchLimits,
        (weights, seed): (Weights, u64),
        effort: &mut Effort,
    ) -> (End, Vec<Act>) {
        let rules = self.variant.compiled();
        let mut easier =
            self.easier.as_mut().filter(|_| effort.nodes == 0 && !rules.hooks_matter(position));
        let room = Search::capacity(position, self.memory);
        let room = if easier.is_some() { room / (EASIER_SHARE + 1) * EASIER_SHARE } else { room };
        let capacity =
            room.max(FIRST_TURN).min((limits.nodes - effort.nodes as u64).min(1 << 30) as usize);

        let mut search = Search::new(rules, &self.shape, &mut self.table, position, weights, seed);
        let mut turn = if easier.is_some() { FIRST_TURN.min(capacity) } else { capacity };
        let mut end = search.run(turn, || limits.is_over());
        if let Some(Easier { rules, shape, table }) = easier.take().filter(|_| end == End::Full) {
            let mut probe =
                Search::new(rules, shape, table, position, Weights::for_rules(rules), seed);
            while end == End::Full && turn < capacity {
                turn = match probe.run(turn / EASIER_SHARE, || limits.is_over()) {
                    End::Exhausted => {
                        end = End::Exhausted;
                        break;
                    }
                    End::Full => capacity.min(turn * 3 / 2),
                    End::Won | End::Stopped => capacity,
                };
                end = search.run(turn, || limits.is_over());
            }
            effort.nodes += probe.nodes();
        }
        effort.nodes += search.nodes();
        effort.expanded += search.expanded;
        (end, search.best_line())
    }

    /// Replays moves as the table would.
    fn wins(&self, start: &Position, moves: &[Move]) -> bool {
        let end =
            moves.iter().try_fold(start.clone(), |position, &mv| self.variant.play(&position, mv));
        end.is_ok_and(|end| self.variant.progress(&end).is_won())
    }
}
