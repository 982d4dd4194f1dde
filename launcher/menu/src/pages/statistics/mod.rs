//! The statistics page.

mod chart;
mod dates;
mod selection;
mod tables;
mod totals;
mod view;

pub use view::{plugin, show};
