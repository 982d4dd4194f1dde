//! The table, played with no screen.

mod catalogue;
mod collecting;
mod deals;
mod help;
mod nothing_lost;
mod player;
mod rounds;
mod sharing;
