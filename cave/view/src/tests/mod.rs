//! The plugin in the real host, with injected input and no display.

#![allow(clippy::disallowed_methods, reason = "tests set up and inspect real files")]

mod choosing;
mod flying;
mod keeping;
mod links;
mod phones;
mod player;
