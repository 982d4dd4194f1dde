//! The table, played with injected input and no display.

mod deals;
mod every_game;
mod help;
mod keys;
mod pointer;
mod rounds;
mod scripts;
mod seat;
mod view;
