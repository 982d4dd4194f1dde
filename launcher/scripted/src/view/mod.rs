//! Shows the open game: its canvas, its bar, its buttons for fingers, and the cards over it.

mod bar;
mod cards;
mod paint;
mod screen;
mod touch;

pub use screen::plugin;
