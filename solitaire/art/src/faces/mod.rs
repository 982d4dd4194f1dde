//! The fronts of Parlour's own cards: a file for each design, and what they share.

pub(crate) mod index;
pub(crate) mod inks;
pub(crate) mod modern;
pub(crate) mod parlour;
mod subject;
pub(crate) mod traditional;
mod trims;
