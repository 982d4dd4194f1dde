//! The session, and the messages to and from it.

use bevy::prelude::*;
use parlour_session::{Session, TableCommand, TableEvent};

/// Written by `play`.
#[derive(Resource, Deref, DerefMut)]
pub struct SessionState(pub Session);

/// A command for the session, which carries them out in order.
#[derive(Message, Clone)]
pub struct ToSession(pub TableCommand);

/// An event at the table.
#[derive(Message, Clone, Deref)]
pub struct FromSession(pub TableEvent);

impl FromSession {
    /// A few words for the player.
    pub fn said(text: impl Into<String>) -> FromSession {
        FromSession(TableEvent::Said(text.into()))
    }
}
