//! Finished rounds, and the statistics that follow from them.

mod figure;
mod game_records;
mod ledger;
mod log;
mod outcome;
mod resource;
mod round;
mod summary;

pub use figure::{Figure, percent};
pub use ledger::{Ledger, VariantTotals};
pub use outcome::Outcome;
pub(crate) use resource::plugin;
pub use resource::{Records, ShowStatistics, StatisticsReset, reset_records};
pub use round::Round;
pub use summary::Summary;
