//! Finished rounds, and the statistics that follow from them.

mod figure;
mod ledger;
mod log;
mod quick_read;
mod round;
mod summary;

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, OnceLock, PoisonError};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use figure::{Figure, percent};
pub use ledger::{Ledger, Variant};
pub use round::{Outcome, Round};
pub use summary::Summary;

use crate::registry::Registry;
use crate::{Folder, Frames, GameId, Storage, Stored};

const CONTINUE_FILE: &str = "continue.ron";

pub(crate) fn plugin(app: &mut App) {
    let world = app.world();
    let storage = world.resource::<Storage>();
    let games = world.resource::<Registry>().iter();
    let books = games.map(|game| (game.id, Book::open(storage.game(game.id), world.resource())));
    let records = Records(books.collect());
    app.insert_resource(records);
}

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
/// Methods panic on the id of a game that is not installed.
#[derive(Resource)]
pub struct Records(HashMap<GameId, Book>);

impl Records {
    /// Records a finished round, on disk at once.
    pub fn record(&mut self, id: GameId, round: Round) {
        let book = self.book_mut(id);
        // Reading ends first, or it might see the new line too.
        book.ledger();
        log::append(&book.folder, &round);
        if let Some(ledger) = book.ledger.get_mut() {
            ledger.add(round);
        }
    }

    /// A game's rounds, oldest first.
    pub fn rounds(&self, id: GameId) -> &[Round] {
        &self.book(id).ledger().rounds
    }

    /// The totals of one variant, or of the whole game.
    pub fn summary(&self, id: GameId, variant: Option<&str>) -> Summary {
        let ledger = self.book(id).ledger();
        match variant {
            None => ledger.total.clone(),
            Some(variant) => {
                ledger.variants.get(variant).map(|known| known.summary.clone()).unwrap_or_default()
            }
        }
    }

    /// Puts Continue on the game's tile, with a few words on what is in progress, or takes it off.
    pub fn set_continue(&mut self, id: GameId, label: Option<String>) {
        let book = self.book_mut(id);
        if book.in_progress != label {
            match &label {
                Some(label) => book.folder.save(CONTINUE_FILE, &InProgress(label.clone())),
                None => book.folder.remove(CONTINUE_FILE),
            }
            book.in_progress = label;
        }
    }

    /// What [`set_continue`](Self::set_continue) last said, in this run or an earlier one.
    pub fn in_progress(&self, id: GameId) -> Option<&str> {
        self.book(id).in_progress.as_deref()
    }

    fn book(&self, id: GameId) -> &Book {
        self.0.get(&id).unwrap_or_else(|| panic!("the game \"{id}\" is not installed"))
    }

    fn book_mut(&mut self, id: GameId) -> &mut Book {
        self.0.get_mut(&id).unwrap_or_else(|| panic!("the game \"{id}\" is not installed"))
    }
}

impl Ledger {
    /// A game's ledger, unless it is still being read.
    pub fn of(records: &Records, id: GameId) -> Option<&Self> {
        records.book(id).ledger_if_read()
    }
}

/// Starts a game's statistics afresh, and returns where the old rounds are kept.
pub fn reset_records(records: &mut Records, id: GameId) -> io::Result<Option<PathBuf>> {
    let book = records.book_mut(id);
    book.ledger();
    let copy = book.folder.retire(log::FILE)?;
    book.ledger = Ledger::default().into();
    Ok(copy)
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct InProgress(String);

impl Stored for InProgress {
    const VERSION: u32 = 1;
}

/// One game's records, which may still be on their way from the disk.
struct Book {
    folder: Folder,
    in_progress: Option<String>,
    arriving: Mutex<Receiver<Ledger>>,
    ledger: OnceLock<Ledger>,
}

impl Book {
    fn open(folder: Folder, frames: &Frames) -> Self {
        let in_progress = folder.load(CONTINUE_FILE).map(|InProgress(label)| label);
        let (sender, arriving) = mpsc::channel();
        let (source, frames) = (folder.clone(), frames.clone());
        std::thread::spawn(move || {
            sender.send(Ledger::read(&source)).ok();
            frames.wake();
        });
        Self { folder, in_progress, arriving: Mutex::new(arriving), ledger: OnceLock::new() }
    }

    fn ledger(&self) -> &Ledger {
        self.ledger.get_or_init(|| {
            self.arriving.lock().unwrap_or_else(PoisonError::into_inner).recv().unwrap_or_default()
        })
    }

    fn ledger_if_read(&self) -> Option<&Ledger> {
        self.ledger.get().or_else(|| {
            let ledger = self.arriving.try_lock().ok()?.try_recv().ok()?;
            Some(self.ledger.get_or_init(|| ledger))
        })
    }
}
