//! Tests of the real binary, on the command line and in a real window.

mod both_games;
mod cave_commands;
mod cave_window;
mod command_line;
mod harness;
mod launcher;
mod solitaire;
mod solitaire_table;
mod stats;
