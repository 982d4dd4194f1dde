//! The two orders in which positions are searched.

mod beam;
mod best_first;
mod frontier;
mod table;

pub use beam::{Beam, BeamPlan};
pub use best_first::{BestFirst, SearchEnd};
