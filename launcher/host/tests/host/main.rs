//! The host's contract, tried through a small game.

#![allow(clippy::disallowed_methods, reason = "tests look at the disk by themselves")]

mod damage;
mod formats;
mod input;
mod interruptions;
mod keyboards;
mod lifecycle;
mod links;
mod pointers;
mod records;
mod registering;
mod settings;
mod sound;
mod toy;
mod window;
