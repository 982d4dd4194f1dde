//! The command line.

#![allow(clippy::disallowed_methods, reason = "a command line runs only on a desktop")]

mod dispatch;
mod grammar;
mod installed;
mod report;
mod stats;
mod transfer;

pub use dispatch::run;
pub use report::report;
