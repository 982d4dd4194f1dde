//! The table, played with no screen.

#![allow(clippy::disallowed_methods, reason = "tests write scripts to the disk")]

mod catalogue;
mod collecting;
mod deals;
mod help;
mod hooks;
mod nothing_lost;
mod player;
mod rounds;
mod sharing;
