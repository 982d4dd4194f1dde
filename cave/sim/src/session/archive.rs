//! The player's runs: the figures of all, and the replays of those worth keeping.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use parlour_platform::store::Folder;

use super::{
    daily::DailyRecord,
    log,
    mode::{Leaderboard, ModeKind},
    record::{Best, RunRecord},
};
use crate::{
    cave::Cave,
    generator::Generator,
    replay::{Replay, ReplayError},
};

const RUNS: &str = "runs";
/// The figures of runs that are under way, or were when Parlour was stopped without warning.
const UNDER_WAY: &str = "flying";

/// The figures of every run, and a replay of each that is among the ten best or the farthest of its
/// mode, is the best in a cave that the player chose, or is one of the last five.
///
/// Each replay has a file of its own, so copies of Parlour never write over one another's.
pub struct CaveArchive {
    folder: Folder,
    /// The latest is last.
    records: Vec<RunRecord>,
    /// The runs that have a replay.
    replays: BTreeSet<u64>,
}

impl CaveArchive {
    /// How many runs a leaderboard holds.
    pub const PLACES: usize = 10;
    const RECENT: usize = 5;

    const LOG: &str = "runs.ron";

    /// Its files and subfolders in the game's folder.
    pub const FILES: [&str; 3] = [Self::LOG, RUNS, UNDER_WAY];

    /// Reads the archive in the game's folder.
    pub fn open(folder: Folder) -> Self {
        // A run only gets longer, so its longest record is its latest.
        let mut records: Vec<RunRecord> = log::read(&folder, Self::LOG);
        records.sort_by_key(|record| record.at);
        let mut longest = BTreeMap::new();
        for (place, record) in records.iter().enumerate() {
            let known: &mut usize = longest.entry(record.id).or_insert(place);
            if record.distance >= records[*known].distance {
                *known = place;
            }
        }
        let latest =
            |(place, record): (usize, RunRecord)| (longest[&record.id] == place).then_some(record);
        let records = records.into_iter().enumerate().filter_map(latest).collect();
        let id = |name: &String| u64::from_str_radix(name.strip_suffix(".ron")?, 16).ok();
        let replays = folder.list(RUNS).iter().filter_map(id).collect();
        Self { folder, records, replays }
    }

    /// Keeps a run, in place of what was kept of it before, and drops the replays that it outdoes.
    pub(super) fn keep(&mut self, record: RunRecord, replay: &Replay) {
        self.write_replay(record.id, replay);
        self.add(record);
    }

    /// Notes a run that is under way, for [`recover`](Self::recover) to find if it never ends.
    pub(super) fn checkpoint(&self, record: &RunRecord, replay: &Replay) {
        self.write_replay(record.id, replay);
        let record = record.clone();
        self.folder.update(&checkpoint_of(record.id), move |_| Some(record.clone()));
    }

    /// Keeps each run that never ended, as far as its last checkpoint, and returns them.
    pub(super) fn recover(&mut self) -> Vec<RunRecord> {
        let load = |name: &String| self.folder.load::<RunRecord>(&format!("{UNDER_WAY}/{name}"));
        let found: Vec<_> = self.folder.list(UNDER_WAY).iter().filter_map(load).collect();
        let latest = |record: RunRecord| {
            let known = self.records.iter().find(|known| known.id == record.id);
            known.filter(|known| known.distance >= record.distance).cloned().unwrap_or(record)
        };
        let found: Vec<_> = found.into_iter().map(latest).collect();
        found.iter().for_each(|record| self.add(record.clone()));
        found
    }

    /// Another copy may have recovered or deleted the run meanwhile, which is no conflict.
    fn write_replay(&self, id: u64, replay: &Replay) {
        let text = replay.to_string();
        self.folder.update_bytes(&file_of(id), move |_| Some(text.clone().into_bytes()));
    }

    fn add(&mut self, record: RunRecord) {
        log::append(&self.folder, Self::LOG, &record);
        self.folder.update_bytes(&checkpoint_of(record.id), |_| None);
        self.replays.insert(record.id);
        self.records.retain(|known| known.id != record.id);
        self.records.push(record);

        let wanted = self.worth_keeping();
        let outdone = self.with_replays().map(|run| run.id).filter(|id| !wanted.contains(id));
        for id in outdone.collect::<Vec<_>>() {
            self.delete(id);
        }
    }

    fn worth_keeping(&self) -> BTreeSet<u64> {
        let mut wanted: BTreeSet<_> = self.recent().map(|run| run.id).collect();
        for board in Leaderboard::all() {
            wanted.extend(self.leaders(board).iter().map(|run| run.id));
            let farthest = self.ranked(board).max_by(|a, b| a.distance.total_cmp(&b.distance));
            wanted.extend(farthest.map(|run| run.id));
        }
        // Endless play would otherwise leave a file for every run.
        let cave = |run: &RunRecord| (run.board.generator, run.seed);
        let chosen: BTreeSet<_> = self
            .records
            .iter()
            .filter(|run| run.board.kind != ModeKind::Endless)
            .map(cave)
            .collect();
        let mut best = BTreeMap::new();
        for run in self.with_replays().filter(|run| !run.assisted && chosen.contains(&cave(run))) {
            let known = best.entry(cave(run)).or_insert(run);
            if run.score > known.score {
                *known = run;
            }
        }
        wanted.extend(best.values().map(|run| run.id));
        wanted
    }

    fn with_replays(&self) -> impl DoubleEndedIterator<Item = &RunRecord> {
        self.records.iter().filter(|run| self.replays.contains(&run.id))
    }

    fn ranked(&self, board: Leaderboard) -> impl Iterator<Item = &RunRecord> {
        self.with_replays().filter(move |run| run.board == board && !run.assisted)
    }

    /// The last few runs, the latest first.
    pub fn recent(&self) -> impl Iterator<Item = &RunRecord> {
        self.with_replays().rev().take(Self::RECENT)
    }

    /// The ten runs with the highest scores. Of two that tie, the earlier comes first.
    pub fn leaders(&self, board: Leaderboard) -> Vec<&RunRecord> {
        let mut runs: Vec<_> = self.ranked(board).collect();
        runs.sort_by_key(|run| Reverse(run.score));
        runs.truncate(Self::PLACES);
        runs
    }

    /// The best score and distance of the runs that `wanted` picks, with or without a replay.
    pub(super) fn best(&self, wanted: impl Fn(&RunRecord) -> bool) -> Best {
        let runs = self.records.iter().filter(|run| !run.assisted && wanted(run));
        runs.map(|run| Best { score: run.score, distance: run.distance })
            .fold(Best::default(), Best::max)
    }

    /// The kept replay with the highest score in `cave`.
    pub fn best_in(&self, cave: &Cave) -> Option<Replay> {
        let here = |run: &&RunRecord| {
            (run.board.generator, run.seed, run.assisted) == (cave.generator(), cave.seed(), false)
        };
        let best = self.with_replays().filter(here).min_by_key(|run| Reverse(run.score));
        let mut replays: Vec<_> = best.and_then(|run| self.replay(run.id)).into_iter().collect();
        if cave.generator() == Generator::Classic {
            replays.extend(self.load(&format!("{RUNS}/seed-{}.ron", cave.seed())));
            replays.extend(self.first_release().map(|(_, replay)| replay));
        }
        replays
            .into_iter()
            .filter(|replay| replay.cave() == cave)
            .max_by_key(|replay| replay.play().score().total())
    }

    /// The best and the last run that release 1 kept, by name. They are never changed.
    pub fn first_release(&self) -> impl Iterator<Item = (&'static str, Replay)> {
        [("Best run of the first release", "best"), ("Last run of the first release", "last")]
            .into_iter()
            .filter_map(|(name, stem)| Some((name, self.load(&format!("{RUNS}/{stem}.ron"))?)))
    }

    /// The days on which the daily cave was flown, the latest first.
    pub fn days(&self, generator: Generator) -> Vec<DailyRecord> {
        let board = Leaderboard { kind: ModeKind::Daily, generator };
        let mut days = BTreeMap::new();
        for run in self.records.iter().filter(|run| run.board == board) {
            let day = DailyRecord { seed: run.seed, attempts: 0, score: 0, medal: None };
            let day = days.entry(run.seed).or_insert(day);
            day.attempts += 1;
            (day.score, day.medal) = (day.score.max(run.score), day.medal.max(run.medal));
        }
        days.into_values().rev().collect()
    }

    /// A run's replay, if it is kept and can be read.
    pub fn replay(&self, id: u64) -> Option<Replay> {
        self.load(&file_of(id))
    }

    /// Deletes a run's replay, and so takes it off its leaderboard. Its figures still count.
    pub fn delete(&mut self, id: u64) {
        self.replays.remove(&id);
        // Reading first sets a damaged file aside, and protects a newer release's.
        if self.replay(id).is_some() {
            self.folder.remove(&file_of(id));
        }
    }

    fn load(&self, name: &str) -> Option<Replay> {
        Replay::read(self.folder.read_text(name)?.as_bytes())
            .inspect_err(|error| match error {
                ReplayError::Newer(_) => self.folder.leave_whole(name, &error.to_string()),
                _ => self.folder.set_aside(name, &error.to_string()),
            })
            .ok()
    }
}

fn checkpoint_of(id: u64) -> String {
    format!("{UNDER_WAY}/{id:016x}.ron")
}

fn file_of(id: u64) -> String {
    format!("{RUNS}/{id:016x}.ron")
}
