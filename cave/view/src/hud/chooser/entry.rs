//! One line of a list of replays.

use std::path::Path;

use parlour_cave_sim::{CaveArchive, Replay, ReplayError, RunRecord, SavedReplay};
use parlour_host::platform::text::brief;

use crate::words::{cave_name, grouped, metres, moment, seed_name};

pub enum ReplayPlace {
    /// One of the player's runs. It is read only when it is wanted.
    Archive(u64),
    /// In the folder of saved replays, under this file name.
    Saved(String, Option<Replay>),
    Elsewhere(Option<Replay>),
}

pub struct ReplayEntry {
    /// The heading that goes above it, if it is the first of a group.
    pub section: Option<&'static str>,
    pub name: String,
    /// Its figures, or why it cannot be played.
    pub details: String,
    pub place: ReplayPlace,
}

impl ReplayEntry {
    pub fn of_run(run: &RunRecord, label: String) -> Self {
        let cave = seed_name(run.board.generator, run.seed);
        Self {
            section: None,
            name: format!("{label}  {} points", grouped(run.score)),
            details: joined([Some(metres(run.distance)), moment(run.at), Some(cave)]),
            place: ReplayPlace::Archive(run.id),
        }
    }

    pub fn of_saved(saved: SavedReplay) -> Self {
        let (name, details) = (saved.name(), describe(&saved.replay));
        Self {
            section: None,
            name,
            details,
            place: ReplayPlace::Saved(saved.file, saved.replay.ok()),
        }
    }

    pub fn of_file(path: &Path) -> Self {
        Self::named(
            brief(&path.file_stem().unwrap_or_default().to_string_lossy()),
            Replay::open(path),
        )
    }

    pub fn named(name: String, replay: Result<Replay, ReplayError>) -> Self {
        Self {
            section: None,
            name,
            details: describe(&replay),
            place: ReplayPlace::Elsewhere(replay.ok()),
        }
    }

    pub fn is_playable(&self) -> bool {
        !matches!(self.place, ReplayPlace::Saved(_, None) | ReplayPlace::Elsewhere(None))
    }

    pub fn replay(&self, archive: &CaveArchive) -> Option<Replay> {
        match &self.place {
            ReplayPlace::Archive(id) => archive.replay(*id),
            ReplayPlace::Saved(_, replay) | ReplayPlace::Elsewhere(replay) => replay.clone(),
        }
    }
}

/// Puts a heading over the first of some entries.
pub fn section(
    title: &'static str,
    entries: impl Iterator<Item = ReplayEntry>,
) -> impl Iterator<Item = ReplayEntry> {
    entries
        .enumerate()
        .map(move |(place, entry)| ReplayEntry { section: (place == 0).then_some(title), ..entry })
}

/// The figures are worked out from the inputs, so no file can claim a score.
fn describe(replay: &Result<Replay, ReplayError>) -> String {
    match replay {
        Ok(replay) => {
            let summary = replay.play().summary();
            let (points, date) =
                (format!("{} points", grouped(summary.score)), replay.flown_at.and_then(moment));
            joined([
                Some(points),
                Some(metres(summary.distance)),
                date,
                Some(cave_name(replay.cave())),
            ])
        }
        Err(error) => error.to_string(),
    }
}

/// The parts that there are, in a line that breaks only between them.
fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    let parts: Vec<_> =
        parts.into_iter().flatten().map(|part| part.replace(' ', "\u{a0}")).collect();
    parts.join("\u{a0}· ")
}
