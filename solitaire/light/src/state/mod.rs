//! The resources and messages by which input, play, the view and the panels meet. Each resource has
//! one writer, which its comment names.

pub mod fitted;
pub mod hand;
pub mod player_art;
pub mod session;
pub mod status;
