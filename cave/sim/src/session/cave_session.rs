//! Starts runs, feeds them the controls, and keeps them.

use std::{ops::Range, time::Duration};

use jiff::Timestamp;
use parlour_platform::{clock, entropy::random_u64, store::Folder};

use super::{
    archive::CaveArchive,
    daily::{Medal, MedalScores, daily_seed, streak},
    mode::{Leaderboard, Mode, ModeKind},
    progress::CaveProgress,
    record::{Best, RunRecord},
    run::{CaveRun, CaveRunPhase, Celebration},
    tracked::Ghost,
};
use crate::{
    cave::Cave, flight::Flight, generator::Generator, replay::Replay, seed::Seed,
    terrain::RegionKind, thrust::Thrust, time::TICKS_PER_SECOND,
};

/// Endless caves have numbers short enough to tell a friend, and too long to be a date.
const ENDLESS_SEEDS: Range<u32> = 100_000_000..1_000_000_000;

/// How much of a run the crash screen shows again.
const LAST_SECONDS: u32 = 4;

/// The ticks between two checkpoints of a run.
const CHECKPOINT: u32 = 5 * TICKS_PER_SECOND;

/// What a run came to, once it is kept.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CaveRunResult {
    /// Its place among the ten best of its mode, from 1.
    pub rank: Option<usize>,
    /// What it won in the daily cave.
    pub medal: Option<Medal>,
    /// The ships and trails that it unlocked.
    pub unlocked: Vec<String>,
}

/// A visit to the cave game: the run in hand, and all that is kept of earlier ones.
///
/// A run is kept when it is paused, and again when it ends or is left. If Parlour is stopped
/// without warning, the next session keeps all but the last five seconds of it.
///
/// ```
/// use std::time::Duration;
/// use parlour_cave_sim::{CaveSession, Mode, Thrust};
/// use parlour_platform::store::Store;
///
/// let data = tempfile::tempdir()?;
/// let mut session = CaveSession::new(Store::at(data.path()).folder("cave"));
/// session.start(Mode::default());
/// session.press(Thrust::LIFT);
/// while !session.run().can_retry() {
///     session.advance(Duration::from_millis(16), Thrust::NONE);
/// }
/// assert_eq!(session.result().rank, Some(1));
/// assert!(session.take_records()[0].crashed);
/// # std::io::Result::Ok(())
/// ```
pub struct CaveSession {
    /// The runs that are kept.
    pub archive: CaveArchive,
    /// Goals, coins and regions.
    pub progress: CaveProgress,
    /// Whether the player's best run in a cave flies there as a ghost.
    pub shows_ghost: bool,
    /// The best of Classic's endless mode before there was an archive, from the statistics.
    pub classic_best: Best,
    /// Tells the time. A test may hold it still.
    pub clock: fn() -> Timestamp,
    run: CaveRun,
    /// The crashed run, while its last seconds are shown.
    reviewed: Option<CaveRun>,
    id: u64,
    kept_ticks: u32,
    result: CaveRunResult,
    medals: Option<(Cave, MedalScores)>,
    records: Vec<RunRecord>,
    cuts: u64,
}

impl CaveSession {
    /// A session with the files in the game's folder. [`start`](Self::start) it with a mode.
    pub fn new(folder: Folder) -> Self {
        let cave = Cave::new(Generator::NEWEST, 0.into());
        let (mut archive, mut progress) =
            (CaveArchive::open(folder.clone()), CaveProgress::open(folder));
        let records = archive.recover();
        for run in records.iter().filter(|run| !run.assisted) {
            let cave = Cave::new(run.board.generator, run.seed);
            let reached = cave.regions().take_while(|region| region.start <= run.distance);
            let regions: Vec<_> =
                reached.take(RegionKind::ALL.len()).map(|region| region.kind).collect();
            progress.note(run.id, run.coins, &[], &regions);
        }
        Self {
            archive,
            progress,
            shows_ghost: true,
            classic_best: Best::default(),
            clock: clock::timestamp,
            run: CaveRun::new(Mode::Chosen(cave.clone()), Flight::new(cave)),
            reviewed: None,
            id: random_u64(),
            kept_ticks: 0,
            result: CaveRunResult::default(),
            medals: None,
            records,
            cuts: 0,
        }
    }

    /// The run that is on show.
    pub fn run(&self) -> &CaveRun {
        &self.run
    }

    /// What the run came to, once it is over.
    pub fn result(&self) -> &CaveRunResult {
        &self.result
    }

    /// A number that changes whenever the picture jumps, so that nothing of the last one lingers.
    pub fn cuts(&self) -> u64 {
        self.cuts
    }

    /// Whether the last seconds of the player's run are being shown again.
    pub fn is_reviewing(&self) -> bool {
        self.reviewed.is_some()
    }

    /// The seed of today's cave.
    pub fn today(&self) -> Seed {
        daily_seed((self.clock)())
    }

    /// For how many days running the daily cave has been flown.
    pub fn daily_streak(&self) -> u32 {
        streak(&self.archive.days(Generator::NEWEST), self.today())
    }

    /// The runs that have been kept since the last call, for the statistics.
    pub fn take_records(&mut self) -> Vec<RunRecord> {
        std::mem::take(&mut self.records)
    }

    /// The run on show as a replay, if it is whole and can be passed on.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.run.mode {
            Mode::Watch(replay) => Some(replay),
            mode => {
                mode.leaderboard().map(|_| &self.run.recording).filter(|replay| replay.ticks() > 0)
            }
        }
    }

    /// Keeps the run in hand, and starts another.
    pub fn start(&mut self, mode: Mode) {
        self.keep();
        let fresh = |generator| {
            let number = random_u64() % ENDLESS_SEEDS.len() as u64;
            Cave::new(generator, (ENDLESS_SEEDS.start + number as u32).into())
        };
        let cave = match &mode {
            Mode::Endless(generator) | Mode::Autopilot(generator, None, _) => fresh(*generator),
            Mode::Practice(_) => fresh(Generator::NEWEST),
            Mode::Daily(generator) => Cave::new(*generator, self.today()),
            Mode::Autopilot(generator, Some(seed), _) => Cave::new(*generator, *seed),
            Mode::Chosen(cave) => cave.clone(),
            Mode::Race(replay) | Mode::Watch(replay) => replay.cave().clone(),
        };
        self.start_in(mode, cave);
    }

    fn start_in(&mut self, mode: Mode, cave: Cave) {
        let mode = match mode {
            Mode::Chosen(_) if cave.seed() == self.today() => Mode::Daily(cave.generator()),
            mode => mode,
        };
        let practised = match mode {
            Mode::Practice(kind) => cave.regions().find(|region| region.kind == kind),
            _ => None,
        };
        let start = practised.map_or(0.0, |region| region.start);
        let mut run = CaveRun::new(mode, Flight::starting_at(cave.clone(), start));
        if let Some(board) = run.mode.leaderboard() {
            self.set_rivals(&mut run, board, &cave);
            if board.generator != Generator::Classic {
                run.goals = self.progress.goals();
                run.medals = (board.kind == ModeKind::Daily).then(|| self.medals(&cave));
            }
        }
        (self.run, self.reviewed, self.result) = (run, None, CaveRunResult::default());
        (self.id, self.kept_ticks, self.cuts) = (random_u64(), 0, self.cuts + 1);
    }

    fn set_rivals(&self, run: &mut CaveRun, board: Leaderboard, cave: &Cave) {
        let (ghost, best) = match &run.mode {
            Mode::Race(replay) => (Some(Ghost::new(replay)), Best::default()),
            Mode::Endless(generator) => {
                let earlier = if *generator == Generator::Classic {
                    self.classic_best
                } else {
                    Best::default()
                };
                (None, earlier.max(self.archive.best(|run| run.board == board)))
            }
            _ => (
                self.archive.best_in(cave).as_ref().map(Ghost::new),
                self.archive
                    .best(|run| (run.board.generator, run.seed) == (cave.generator(), cave.seed())),
            ),
        };
        let of_ghost =
            |ghost: &Ghost| Best { score: ghost.summary.score, distance: ghost.summary.distance };
        run.best = best.max(ghost.as_ref().map(of_ghost).unwrap_or_default());
        run.ghost = ghost.filter(|_| self.shows_ghost || board.kind == ModeKind::Race);
    }

    fn medals(&mut self, cave: &Cave) -> MedalScores {
        self.medals.take_if(|(known, _)| known != cave);
        self.medals.get_or_insert_with(|| (cave.clone(), MedalScores::of(cave))).1
    }

    /// Lets a frame's time pass, in which `controls` were down.
    pub fn advance(&mut self, elapsed: Duration, controls: Thrust) {
        let checkpoints = self.run.flight().ticks() / CHECKPOINT;
        self.run.advance(elapsed, controls);
        let met_goal =
            self.run.celebrations.iter().any(|each| matches!(each, Celebration::Goal(_)));
        if self.is_reviewing() && self.run.shows_result() {
            self.end_review();
        } else if met_goal || matches!(self.run.phase, CaveRunPhase::Over(_)) {
            self.keep();
        } else if self.run.flight().ticks() / CHECKPOINT > checkpoints
            && let Some(record) = self.record()
        {
            self.archive.checkpoint(&record, &self.run.recording);
        }
    }

    /// Takes a fresh press of lift, which sets off, or flies again once a run is over.
    pub fn press(&mut self, controls: Thrust) {
        if self.is_reviewing() {
            self.end_review();
        } else if self.run.phase == CaveRunPhase::Waiting {
            self.run.launch(controls);
        } else if self.run.can_retry() {
            self.start(self.run.mode.clone());
            self.run.launch(controls);
        } else {
            self.run.keep_tapping();
        }
    }

    /// Keeps the run in hand, and goes back to the start of the same cave, with the player flying.
    pub fn restart(&mut self) {
        self.end_review();
        self.keep();
        let cave = self.run.flight().cave().clone();
        let mode = match &self.run.mode {
            Mode::Watch(replay) | Mode::Race(replay) => Mode::Race(replay.clone()),
            Mode::Practice(kind) => Mode::Practice(*kind),
            _ => Mode::Chosen(cave.clone()),
        };
        self.start_in(mode, cave);
    }

    /// Keeps the run as far as it has got, and has it count down before it goes on.
    pub fn pause(&mut self) {
        self.keep();
        self.run.count_down();
    }

    /// Shows the last seconds of the run that has just ended, at half speed, and then its result.
    pub fn review(&mut self) {
        if let Some(replay) =
            self.replay().filter(|_| self.run.mode.is_played() && self.run.shows_result())
        {
            let from = replay.ticks().saturating_sub(LAST_SECONDS * TICKS_PER_SECOND);
            let mut run =
                CaveRun::new(Mode::Watch(replay.clone()), Flight::new(replay.cave().clone()));
            run.skip(|flight| flight.ticks() >= from);
            run.speed = 0.5;
            self.reviewed = Some(std::mem::replace(&mut self.run, run));
            self.cuts += 1;
        }
    }

    fn end_review(&mut self) {
        if let Some(run) = self.reviewed.take() {
            (self.run, self.cuts) = (run, self.cuts + 1);
        }
    }

    /// Sets how many times as fast as life a spectator sees the run, from 0 to 16.
    pub fn set_speed(&mut self, speed: f64) {
        if !self.run.mode.is_played() {
            self.run.speed = speed.clamp(0.0, 16.0);
        }
    }

    /// Moves a replay to a tick, forwards or back.
    pub fn seek(&mut self, tick: u32) {
        let Mode::Watch(replay) = &self.run.mode else { return };
        if tick < self.run.flight().ticks() {
            let (speed, flight) = (self.run.speed, Flight::new(replay.cave().clone()));
            self.run = CaveRun::new(self.run.mode.clone(), flight);
            self.run.speed = speed;
        }
        self.run.skip(|flight| flight.ticks() >= tick);
        self.cuts += 1;
    }

    /// Flies a replay or the autopilot at once to `distance`.
    pub fn skip_to(&mut self, distance: f64) {
        if !self.run.mode.is_played() {
            self.run.skip(|flight| flight.distance() >= distance);
        }
    }

    /// The figures of the run, if it is one that is recorded and has gone on since it was kept.
    fn record(&mut self) -> Option<RunRecord> {
        let (summary, at) = (self.run.flight().summary(), (self.clock)().as_second());
        let board = self.run.mode.leaderboard().filter(|_| summary.ticks > self.kept_ticks)?;
        self.run.recording.flown_at = Some(at);
        Some(RunRecord {
            id: self.id,
            at,
            board,
            seed: summary.seed,
            score: summary.score,
            distance: summary.distance,
            coins: summary.coins,
            crashed: summary.crashed,
            assisted: !self.run.flight().cave().is_standard(),
            medal: self.run.medals.and_then(|medals| medals.won_by(summary.score)),
        })
    }

    /// Keeps what has been flown of the run since it was last kept. Call it before leaving.
    pub fn keep(&mut self) {
        let Some(record) = self.record() else { return };
        let run = &self.run;
        self.kept_ticks = run.flight().ticks();
        self.archive.keep(record.clone(), &run.recording);
        if !record.assisted {
            let met = |&goal: &_| run.has_achieved(Celebration::Goal(goal));
            let goals: Vec<_> = run.goals.iter().copied().filter(met).collect();
            let before = self.progress.unlocked();
            self.progress.note(self.id, record.coins, &goals, &run.tally.regions);
            self.result
                .unlocked
                .extend(self.progress.unlocked().into_iter().filter(|look| !before.contains(look)));
        }
        let place =
            self.archive.leaders(record.board).iter().position(|leader| leader.id == self.id);
        (self.result.rank, self.result.medal) = (place.map(|place| place + 1), record.medal);
        self.records.push(record);
    }
}
