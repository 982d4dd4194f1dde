//! The host's contract, tried through a small game.

mod damage;
mod formats;
mod input;
mod interruptions;
mod lifecycle;
mod records;
mod settings;
mod toy;
