//! The statistics page.

mod chart;
mod csv_file;
mod dates;
mod past_rounds;
mod selection;
mod table;
mod totals;
mod variants;
mod view;

pub use view::{plugin, show};
