//! `parlour solitaire`: dealing, playing, solving and writing games of patience without a window.

mod annotations;
mod arguments;
mod batch;
mod check;
mod command;
mod list;
mod new;
mod play;
mod solve;

pub use check::LayoutCheck;
pub use command::SolitaireCommand;
