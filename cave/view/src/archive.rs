//! The runs that are kept as replays in the user's folder.

use std::path::PathBuf;

use bevy::prelude::*;
use parlour_cave_sim::{Cave, Replay, ReplayError, Seed, Tuning};
use parlour_host::prelude::*;

use crate::CAVE;

const LAST: &str = "runs/last.ron";
const BEST: &str = "runs/best.ron";

/// The runs that the player chose to keep, and friends' files.
const SHARED: &str = "replays";

#[derive(Resource)]
pub struct Archive(Folder);

impl FromWorld for Archive {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<Storage>().game(CAVE))
    }
}

impl Archive {
    pub fn last(&self) -> Option<Replay> {
        self.load(LAST)
    }

    pub fn best(&self) -> Option<Replay> {
        self.load(BEST)
    }

    /// The kept run with the highest score in `cave`.
    pub fn best_in(&self, cave: &Cave) -> Option<Replay> {
        let kept = [self.last(), self.best(), self.load(&best_of(cave.seed()))];
        kept.into_iter().flatten().filter(|replay| replay.cave() == cave).max_by_key(score)
    }

    /// Keeps a run as the last, and as the best where it is. Only a cave that the player chose
    /// gets a file of its own, or endless play would leave one for every run.
    pub fn keep(&self, replay: &Replay, cave_was_chosen: bool) {
        if *replay.cave().tuning() == Tuning::default() {
            self.keep_if_better(BEST, replay);
            if cave_was_chosen {
                // An endless run in this cave, about to be replaced as the last, may be the best.
                let earlier = self.best_in(replay.cave()).filter(|run| score(run) >= score(replay));
                self.keep_if_better(
                    &best_of(replay.cave().seed()),
                    earlier.as_ref().unwrap_or(replay),
                );
            }
        }
        // Reading first sets a damaged file aside, and protects a newer release's.
        self.load(LAST);
        self.0.write_text(LAST, &replay.to_string());
    }

    /// Writes a run where the player can find it to pass on, and says where if it got there.
    pub fn share(&self, replay: &Replay) -> Option<PathBuf> {
        let stem = format!("{SHARED}/cave-{}-score-{}", replay.cave().seed(), score(replay));
        let text = replay.to_string();
        let mut name = format!("{stem}.ron");
        for copy in 2.. {
            if self.0.read_text(&name).is_none_or(|held| held == text) {
                break;
            }
            name = format!("{stem}-{copy}.ron");
        }
        self.0.write_text(&name, &text);
        Some(self.0.path(&name)).filter(|path| path.is_file())
    }

    pub fn shared_folder(&self) -> PathBuf {
        self.0.path(SHARED)
    }

    /// Without those that this run holds only in memory, since it could not write them.
    pub fn shared_files(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.0.list(SHARED).into_iter().map(|name| self.shared_folder().join(name));
        paths.filter(|path| path.is_file())
    }

    fn keep_if_better(&self, name: &str, replay: &Replay) {
        if self.load(name).is_none_or(|kept| score(replay) > score(&kept)) {
            self.0.write_text(name, &replay.to_string());
        }
    }

    fn load(&self, name: &str) -> Option<Replay> {
        Replay::read(self.0.read_text(name)?.as_bytes())
            .inspect_err(|error| match error {
                ReplayError::Newer(_) => self.0.leave_whole(name, &error.to_string()),
                _ => self.0.set_aside(name, &error.to_string()),
            })
            .ok()
    }
}

fn best_of(seed: Seed) -> String {
    format!("runs/seed-{seed}.ron")
}

fn score(replay: &Replay) -> u64 {
    replay.play().outcome().score
}
