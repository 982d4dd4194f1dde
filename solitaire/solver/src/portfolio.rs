//! Shares one thread's work on a position among several searches.
//!
//! A short dive wins most deals. After it the searches take ever longer turns. Turns are counted in
//! positions and not in time, so every machine finds the same.

use std::rc::Rc;

use parlour_dark::Position;
use parlour_dark::internals::SplitMix;

use crate::attempt::{SearchAttempt, SearchReport};
use crate::family::{hunting_shares, is_large};
use crate::limits::SearchLimits;
use crate::search::{Annealing, BestFirst, SearchEnd};
use crate::searchers::Searchers;
use crate::shortcuts::Shortcut;
use crate::staged_hunt::StagedHunt;
use crate::weights::{SearchKind, Weights};

/// How many positions the first dive may meet.
const FIRST_TURN: u64 = 6_000;
/// The same where Lua has a say, and each costs a hundred times as much.
const FIRST_TURN_WITH_LUA: u64 = 1_500;
/// About how many positions a staged run meets for each unit of its width, and the most that it may.
const NODES_PER_WIDTH: u64 = 400;
const MOST_NODES_PER_WIDTH: u64 = 20_000;
/// Even in a large game with weights of its own, one sample in so many has the usual search too.
const USUAL_IN: u32 = 11;
/// Less memory than this would not hold the empty tables.
const LEAST_MEMORY: u64 = 1 << 20;

/// A best-first search, which is made when it is first needed.
#[derive(Default)]
struct Dive {
    search: Option<BestFirst>,
    is_started: bool,
    has_ended: bool,
}

impl Dive {
    /// The search, unless it has ended.
    fn resume(
        &mut self,
        make: impl FnOnce() -> BestFirst,
        start: impl FnOnce(&mut BestFirst),
    ) -> Option<&mut BestFirst> {
        if self.has_ended {
            return None;
        }
        let search = self.search.get_or_insert_with(make);
        if !std::mem::replace(&mut self.is_started, true) {
            start(search);
        }
        Some(search)
    }

    fn bytes(&self) -> u64 {
        self.search.as_ref().map_or(0, BestFirst::bytes)
    }
}

/// The searches for one game. They keep their memory from one position to the next.
pub struct Portfolio {
    pub searchers: Searchers,
    /// Those of the dives.
    pub weights: Weights,
    pub memory: u64,
    hunting_shares: [u64; 2],
    prover: Dive,
    easier_prover: Dive,
    hunter: Dive,
    staged: StagedHunt,
    annealing: Option<Annealing>,
    /// Seed 0 searches in the usual order, and each other seed in one of its own.
    seed: u64,
    random: SplitMix,
    samples: u32,
}

impl Portfolio {
    pub fn new(searchers: Searchers, memory: u64) -> Portfolio {
        Portfolio {
            weights: Weights::fitted(&searchers.rules, SearchKind::Dive),
            hunting_shares: hunting_shares(&searchers.rules),
            annealing: Annealing::new(&searchers.rules),
            searchers,
            memory: memory.max(LEAST_MEMORY),
            prover: Dive::default(),
            easier_prover: Dive::default(),
            hunter: Dive::default(),
            staged: StagedHunt::new(),
            seed: 0,
            random: SplitMix::new(0),
            samples: 0,
        }
    }

    pub fn solve(&mut self, position: &Position, limits: SearchLimits, seed: u64) -> SearchReport {
        let rules = Rc::clone(&self.searchers.rules);
        let mut attempt = SearchAttempt::new(&rules, position, limits);
        for dive in [&mut self.prover, &mut self.easier_prover, &mut self.hunter] {
            (dive.is_started, dive.has_ended) = (false, false);
        }
        self.hunter.has_ended = !self.searchers.has_guesses(position);
        (self.seed, self.random) = (seed, SplitMix::new(seed));

        self.staged.start(seed);
        let mut turn = if rules.runs_lua() { FIRST_TURN_WITH_LUA } else { FIRST_TURN };
        self.anneal(&mut attempt, turn);
        // Where the staged search is the likelier to win, a brief attempt must leave it some room.
        match self.hunting_shares[1] > 100 && limits.nodes < 2 * turn {
            true => self.hunt_while_gaining(&mut attempt, limits.nodes / 12),
            false => self.hunt(&mut attempt, turn),
        }
        while !attempt.is_over() {
            let [hunting, staged] = self.hunting_shares.map(|share| turn / 100 * share);
            // Whichever has the larger share is the likelier to decide, and goes first. But where a dive
            // has run out of positions, so will the staged search.
            let is_dived_out = self.hunter.is_started && self.hunter.has_ended;
            let (early, late) =
                if staged > turn && !is_dived_out { (staged, 0) } else { (0, staged) };
            self.anneal(&mut attempt, 4 * turn);
            self.hunt_by_stages(&mut attempt, early);
            self.prove(&mut attempt, turn);
            self.prove_easier(&mut attempt, turn / 3);
            self.hunt_by_stages(&mut attempt, late);
            self.hunt(&mut attempt, hunting);
            turn = (turn + turn / 2).min(1 << 40);
        }

        // What a large search keeps would come on top of what the next one needs.
        if attempt.report.nodes > self.memory / 1_024 {
            (self.prover, self.easier_prover, self.hunter) = Default::default();
            self.staged.free_memory();
        }
        attempt.report
    }

    /// Looks for a win with about so many positions, for one who can go on to another deal.
    ///
    /// The usual search spreads them over many narrow runs of the staged search, or ends before the
    /// first is through. One run from end to end wins more, and tells more about the deal.
    pub fn sample(&mut self, deal: &Position, limits: SearchLimits) -> SearchReport {
        if self.annealing.is_some() {
            return self.solve(deal, limits, 0);
        }
        let width = (limits.nodes / NODES_PER_WIDTH).clamp(1, 1 << 16);
        let whole_run = SearchLimits { nodes: width * MOST_NODES_PER_WIDTH, ..limits };
        let mut attempt = SearchAttempt::new(&self.searchers.rules, deal, whole_run);
        self.staged.run_once(&mut attempt, &self.searchers, width as u32, self.memory / 3);
        let staged = attempt.report;
        self.samples += 1;
        let is_trusted = is_large(&self.searchers.rules) && Weights::has_own(&self.searchers.rules);
        if staged.is_decided() || (is_trusted && !self.samples.is_multiple_of(USUAL_IN)) {
            return staged;
        }
        let usual = self.solve(deal, limits, 0);
        SearchReport { least_work: usual.least_work.min(staged.least_work), ..usual }
    }

    /// What starts a dive, in one of this attempt's orders.
    fn starter<'a>(
        &mut self,
        position: &'a Position,
        order: u64,
    ) -> impl FnOnce(&mut BestFirst) + use<'a> {
        let (usual, seed) = (self.weights, self.seed ^ order << 32);
        let weights = if self.seed == 0 { usual } else { usual.varied(&mut self.random) };
        move |search| search.start(position, weights, seed)
    }

    /// The memory of each search but the prover, which gets what they leave.
    fn side_memory(&self) -> u64 {
        self.memory / if self.prover.has_ended { 3 } else { 8 }
    }

    fn prove(&mut self, attempt: &mut SearchAttempt, nodes: u64) {
        if attempt.is_over() {
            return;
        }
        // A hunter whose guesses change little would otherwise be searching just the same.
        let order = u64::from(self.hunter.is_started);
        let (start, position) = (self.starter(attempt.position, order), attempt.position);
        let others = self.side_memory() + self.hunter.bytes() + self.easier_prover.bytes();
        let Some(prover) = self.prover.resume(|| self.searchers.prover(position), start) else {
            return;
        };
        match attempt.take_turn(prover, nodes, self.memory.saturating_sub(others)) {
            SearchEnd::Won if attempt.report.is_decided() => {}
            SearchEnd::Paused => {}
            SearchEnd::Exhausted => attempt.conclude_lost(),
            // A full table proves nothing, but other orders may yet find a win.
            SearchEnd::Full | SearchEnd::Won => {
                self.prover = Dive { has_ended: true, ..Dive::default() };
                self.seed += 1;
            }
        }
    }

    fn prove_easier(&mut self, attempt: &mut SearchAttempt, nodes: u64) {
        let position = attempt.position;
        if attempt.is_over() || !self.searchers.sound_shortcuts(position).has(Shortcut::EasierStock)
        {
            return;
        }
        let (start, memory) = (self.starter(position, 0), self.side_memory());
        let make = || self.searchers.easier_prover(position);
        let Some(prover) = self.easier_prover.resume(make, start) else { return };
        match attempt.run(prover, nodes, memory) {
            SearchEnd::Paused => {}
            SearchEnd::Exhausted => attempt.conclude_lost(),
            SearchEnd::Full | SearchEnd::Won => self.easier_prover.has_ended = true,
        }
    }

    fn hunt_by_stages(&mut self, attempt: &mut SearchAttempt, nodes: u64) {
        self.staged.take_turn(attempt, &self.searchers, nodes, self.side_memory());
    }

    fn anneal(&mut self, attempt: &mut SearchAttempt, turn: u64) {
        if let Some(annealing) = self.annealing.as_ref().filter(|_| !attempt.is_over()) {
            attempt.anneal(annealing, turn / 100 * annealing.share(), &mut self.random);
        }
    }

    /// Dives in turns of so many positions, until one comes no nearer to the win.
    fn hunt_while_gaining(&mut self, attempt: &mut SearchAttempt, nodes: u64) {
        let mut before = None;
        while before.replace(attempt.report.least_work) != Some(attempt.report.least_work) {
            self.hunt(attempt, nodes);
        }
    }

    fn hunt(&mut self, attempt: &mut SearchAttempt, nodes: u64) {
        if self.hunter.has_ended && self.prover.has_ended {
            (self.hunter.is_started, self.hunter.has_ended) = (false, false);
        }
        if self.hunter.has_ended || attempt.is_over() {
            return;
        }
        let (start, memory) = (self.starter(attempt.position, 0), self.side_memory());
        let make = || self.searchers.hunter(attempt.position);
        let Some(hunter) = self.hunter.resume(make, start) else { return };
        self.hunter.has_ended = attempt.take_turn(hunter, nodes, memory) != SearchEnd::Paused;
    }
}
