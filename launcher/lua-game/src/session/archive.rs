//! What a game keeps in its own folder: saved runs, replays and its store.

use parlour_platform::store::{Folder, Stored};
use serde::{Deserialize, Serialize};

use crate::plain::PlainFields;
use crate::recording::RunRecording;

/// The subfolder of `last.ron` and `best.ron`.
pub const REPLAYS: &str = "replays";
const SAVES: &str = "saves";
const STORE: &str = "store.ron";

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct KeptStore(PlainFields);

impl Stored for KeptStore {
    const VERSION: u32 = 1;
}

/// One game's files. No name in it comes from a script.
#[derive(Clone)]
pub struct RunArchive(pub Folder);

impl RunArchive {
    /// The unfinished run with this seed; or with none, the one that was played last.
    pub fn saved(&self, seed: Option<u64>) -> Option<RunRecording> {
        let names = match seed {
            Some(seed) => vec![format!("{seed}.ron")],
            None => self.0.list(SAVES),
        };
        let runs = names.iter().filter_map(|name| self.0.load(&format!("{SAVES}/{name}")));
        runs.max_by_key(|run: &RunRecording| run.at)
    }

    pub(super) fn save(&self, run: &RunRecording) {
        self.0.save(&format!("{SAVES}/{}.ron", run.start.seed), run);
    }

    pub(super) fn remove_saved(&self, seed: u64) {
        self.0.remove(&format!("{SAVES}/{seed}.ron"));
    }

    /// Puts away the saved run of a game that has failed, which a later version may yet open.
    pub(super) fn set_saved_aside(&self, seed: u64) {
        if self.saved(Some(seed)).is_some() {
            self.0.retire(&format!("{SAVES}/{seed}.ron"));
        }
    }

    /// The replay called "last" or "best".
    pub fn replay(&self, name: &str) -> Option<RunRecording> {
        self.0.load(&format!("{REPLAYS}/{name}.ron"))
    }

    /// Keeps a replay under one of those names.
    pub fn keep_replay(&self, name: &str, run: &RunRecording) {
        let run = run.clone();
        // Whichever copy of Parlour played last has the last run, so no other version is kept.
        self.0.update(&format!("{REPLAYS}/{name}.ron"), move |_| Some(run.clone()));
    }

    pub(super) fn store(&self) -> PlainFields {
        self.0.load::<KeptStore>(STORE).unwrap_or_default().0
    }

    /// Writes only what a run has changed, since another may have changed the rest meanwhile.
    pub(super) fn change_store(&self, before: PlainFields, after: PlainFields) {
        self.0.update(STORE, move |kept: Option<KeptStore>| {
            let mut kept = kept.unwrap_or_default();
            kept.0.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            let changed = after.iter().filter(|(key, value)| before.get(*key) != Some(value));
            kept.0.extend(changed.map(|(key, value)| (key.clone(), value.clone())));
            Some(kept)
        });
    }
}
