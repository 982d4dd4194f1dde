//! The layout of the game in play, fitted to the window.

use bevy::prelude::*;

use crate::layout::{Layout, Table};

/// Written by `view`.
#[derive(Resource, Default)]
pub struct FittedLayout {
    pub layout: Option<Layout>,
    /// Nothing while the window leaves it no room.
    pub table: Option<Table>,
    /// Whether the table's area has changed in this frame.
    pub resized: bool,
    /// Why the variant's layout file is not in use.
    pub fault: Option<String>,
}
