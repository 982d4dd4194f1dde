//! Games in Lua on the real host, with no display.

#![allow(clippy::disallowed_methods, reason = "tests")]

mod drafts;
mod examples;
mod installing;
mod launcher;
mod playing;
mod tutorial;
