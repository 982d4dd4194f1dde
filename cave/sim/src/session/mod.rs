//! All that happens in the cave game and needs no screen: modes, runs, records, goals and replays.

mod archive;
mod cave_session;
mod daily;
mod goals;
mod log;
mod looks;
mod mode;
mod progress;
mod record;
mod run;
mod saved;
mod tally;
mod tracked;

pub use archive::CaveArchive;
pub use cave_session::{CaveRunResult, CaveSession};
pub use daily::{DailyRecord, Medal, MedalScores, daily_seed, day_of_seed};
pub use goals::CaveGoal;
pub use looks::{Price, ShipLook, TrailLook};
pub use mode::{Leaderboard, Mode, ModeKind};
pub use progress::CaveProgress;
pub use record::{Best, RunRecord};
pub use run::{CaveRun, CaveRunPhase, Celebration};
pub use saved::{SavedReplay, SavedReplays};
pub use tally::FlightTally;
pub use tracked::{Ghost, Tracked};
