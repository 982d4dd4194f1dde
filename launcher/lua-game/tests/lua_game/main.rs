//! Games in Lua, with no screen.

#![allow(clippy::disallowed_methods, reason = "tests")]

mod api;
mod declaration;
mod games;
mod limits;
mod reference;
mod session;
mod trials;
