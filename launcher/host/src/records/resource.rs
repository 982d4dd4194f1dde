//! Every game's records, as a resource.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;

use bevy::prelude::*;
use parlour_platform::store::Folder;

use super::game_records::{GameRecords, VariantTitles};
use super::ledger::Ledger;
use super::round::Round;
use super::summary::Summary;
use crate::frames::Frames;
use crate::game_id::GameId;
use crate::storage::Storage;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Records>()
        .add_message::<ShowStatistics>()
        .add_message::<StatisticsReset>()
        .add_systems(First, announce_resets);
}

/// Pauses the open game and shows its statistics.
#[derive(Message)]
pub struct ShowStatistics {
    /// The id of the variant to start at, or `None` for the whole game.
    pub variant: Option<String>,
}

/// The player has reset a game's statistics, and its [bests](crate::Game::bests) have been put aside.
#[derive(Message)]
pub struct StatisticsReset(pub GameId);

/// Every game's rounds. They are read in the background; a method waits if it must.
///
/// ```
/// # use bevy::prelude::*;
/// # use parlour_host::{prelude::*, testing::TestApp};
/// # const MAZE: GameId = GameId::new("maze");
/// # struct MazePlugin;
/// # impl GamePlugin for MazePlugin { fn game(&self) -> Game { Game::new(MAZE, "Maze") } }
/// # impl Plugin for MazePlugin { fn build(&self, _: &mut App) {} }
/// # let data = tempfile::tempdir().unwrap();
/// # let mut app = TestApp::new(MazePlugin, data.path());
/// let mut records = app.world_mut().resource_mut::<Records>();
/// for seconds in [80.0, 65.0] {
///     records.record(MAZE, Round::new("small", Outcome::Won).figure(Figure::TIME, seconds));
/// }
/// assert_eq!(records.summary(MAZE, Some("small")).best(Figure::TIME), Some(65.0));
/// ```
///
/// # Panics
///
/// Methods panic on the id of a game that has never been installed.
#[derive(Resource, Default)]
pub struct Records {
    games: HashMap<GameId, GameRecords>,
    just_reset: Vec<GameId>,
}

impl Records {
    pub(crate) fn load(
        &mut self,
        id: GameId,
        folder: Folder,
        bests: Vec<String>,
        titles: VariantTitles,
        frames: Frames,
    ) {
        self.games.insert(id, GameRecords::open(folder, bests, titles, frames));
    }

    /// Records a finished round, before any file of the game that is written after it.
    pub fn record(&mut self, id: GameId, round: Round) {
        self.of_mut(id).record(round);
    }

    /// A game's rounds, oldest first.
    pub fn rounds(&self, id: GameId) -> &[Round] {
        &self.of(id).ledger().rounds
    }

    /// The totals of one variant, or of the whole game.
    pub fn summary(&self, id: GameId, variant: Option<&str>) -> Summary {
        let ledger = self.of(id).ledger();
        match variant {
            None => ledger.total.clone(),
            Some(variant) => {
                ledger.variants.get(variant).map(|known| known.summary.clone()).unwrap_or_default()
            }
        }
    }

    /// Puts Continue on the game's tile, with a few words on what is in progress, or takes it off.
    pub fn set_continue(&mut self, id: GameId, label: Option<String>) {
        self.of_mut(id).set_continue(label);
    }

    /// What [`set_continue`](Self::set_continue) last said, in this run or an earlier one.
    pub fn in_progress(&self, id: GameId) -> Option<&str> {
        self.of(id).in_progress.as_deref()
    }

    fn of(&self, id: GameId) -> &GameRecords {
        self.games.get(&id).unwrap_or_else(|| panic!("the game \"{id}\" is not installed"))
    }

    fn of_mut(&mut self, id: GameId) -> &mut GameRecords {
        self.games.get_mut(&id).unwrap_or_else(|| panic!("the game \"{id}\" is not installed"))
    }
}

impl Ledger {
    /// A game's ledger, unless it is still being read.
    pub fn of(records: &Records, id: GameId) -> Option<&Self> {
        records.of(id).ledger_if_read()
    }
}

/// Starts a game's statistics afresh, and returns where the old rounds are kept.
///
/// # Errors
/// If nothing can be saved just now, when nothing changes.
pub fn reset_records(
    records: &mut Records,
    storage: &Storage,
    id: GameId,
) -> io::Result<Option<PathBuf>> {
    if !storage.writes() {
        return Err(io::Error::other("this copy of Parlour does not save"));
    }
    storage.flush().map_err(|reason| io::Error::other(reason.trim_end_matches('.')))?;
    records.just_reset.push(id);
    Ok(records.of_mut(id).reset())
}

fn announce_resets(mut records: ResMut<Records>, mut resets: MessageWriter<StatisticsReset>) {
    resets.write_batch(records.bypass_change_detection().just_reset.drain(..).map(StatisticsReset));
}
