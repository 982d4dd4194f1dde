//! Generator 2: regions built from pieces, each of which leaves a way through. It never changes.

mod builder;
mod carving;
mod hazards;
mod order;
mod pieces;
mod regions;
mod strain;

pub(crate) use carving::Carving;
pub(crate) use order::{REGION_LENGTH, region};
pub(crate) use regions::plan;
pub(crate) use strain::{cruise_speed, gust, strain};
