//! Short messages for the player.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bevy::prelude::*;

use crate::Frames;

/// Shows the player a message for a while. It can be cloned and sent to another thread.
#[derive(Resource, Clone, Default)]
pub struct Notices {
    queue: Arc<Mutex<Vec<Notice>>>,
    frames: Arc<OnceLock<Frames>>,
}

/// A message that waits to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// What it says.
    pub text: String,
    /// Whether something went wrong.
    pub warning: bool,
}

impl Notices {
    /// Says something in passing.
    pub fn info(&self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), warning: false });
    }

    /// Says that something went wrong. It stays longer, and also goes to standard error.
    pub fn warn(&self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), warning: true });
    }

    fn post(&self, notice: Notice) {
        let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        if !queue.contains(&notice) {
            queue.push(notice);
        }
        if let Some(frames) = self.frames.get() {
            frames.wake();
        }
    }

    pub(crate) fn wake_with(&self, frames: Frames) {
        self.frames.get_or_init(|| frames);
    }
}

/// Takes the notices that have not been shown yet.
pub fn take_notices(notices: &Notices) -> Vec<Notice> {
    std::mem::take(&mut notices.queue.lock().unwrap_or_else(PoisonError::into_inner))
}
