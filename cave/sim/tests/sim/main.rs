//! The simulation, through its public interface.

#![allow(clippy::disallowed_methods, reason = "tests set up and inspect real files")]

mod cave;
mod challenges;
mod fairness;
mod flight;
mod flying;
mod generator2;
mod keeping;
mod pacing;
mod player;
mod replays;
mod runs;
