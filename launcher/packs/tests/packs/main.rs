//! Packs, and `parlour game`.

#![allow(clippy::disallowed_methods, reason = "tests")]

mod add_ons;
mod installing;
mod machine;
mod refusals;
