//! The orders in which positions are searched.

mod annealing;
mod beam;
mod best_first;
mod frontier;
mod staged;
mod table;
mod variety;

pub use annealing::{Annealing, Arrangement};
pub use beam::{Beam, BeamPlan};
pub use best_first::{BestFirst, SearchEnd};
pub use staged::{StagedPlan, StagedSearch};
