//! The screens, used as players use them.

#![allow(clippy::disallowed_methods, reason = "tests look at the disk by themselves")]

mod devices;
mod games;
mod keeping;
mod phones;
mod user;
