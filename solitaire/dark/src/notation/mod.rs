//! Positions and moves as text, in Parlour's own form and as other people and programs write them.
//!
//! A position is read in three steps. `lines` or `json` makes a `Description` of the text, `rows`
//! decides what its unlabelled lines mean, and `assemble` holds the piles to the game's rules.

mod assemble;
mod description;
mod expectations;
mod json;
mod lines;
mod move_list;
mod read;
mod rows;
mod standard;
mod write;
