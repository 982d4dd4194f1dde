//! `parlour game …`

#![allow(clippy::disallowed_methods, reason = "a command line")]

mod author;
mod grammar;
mod player;

pub use grammar::GameCommand;
