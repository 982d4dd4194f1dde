//! The platform, through its public names.

#![allow(clippy::disallowed_methods, reason = "tests look at the disk by themselves")]

mod files;
mod jobs;
mod store;
mod transfer;
mod two_copies;
