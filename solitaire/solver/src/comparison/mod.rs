//! Holds the shortcuts, safe collecting and the test for a stuck game to a search that has none.

mod checks;
mod graph;

pub use checks::{Comparison, Disagreement};
