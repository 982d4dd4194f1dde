//! The numbers in `tuning.ron`, and the ranges that a replay's own copy must keep to.

mod check;
mod standard;
pub(crate) mod values;

pub use standard::{Tuning, TuningError};
