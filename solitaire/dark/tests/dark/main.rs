//! DARK and the shipped scripts, through the public API.

mod shipped;
