//! Short messages for the player.

use std::sync::{Arc, Mutex, OnceLock};

use crate::lock::lock;

/// Messages that wait to be shown. Clones share them, on any thread.
#[derive(Clone, Default)]
pub struct NoticeQueue {
    waiting: Arc<Mutex<Vec<Notice>>>,
    wake: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

/// A message that waits to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// What it says.
    pub text: String,
    /// Whether something went wrong.
    pub warning: bool,
}

impl NoticeQueue {
    /// Says something in passing.
    pub fn info(&self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), warning: false });
    }

    /// Says that something went wrong. It stays longer, and also goes to standard error.
    pub fn warn(&self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), warning: true });
    }

    /// Takes the notices that have not been shown yet.
    pub fn take(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.waiting))
    }

    /// Has `wake` called after each new notice. Only the first call counts.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.get_or_init(|| Box::new(wake));
    }

    fn post(&self, notice: Notice) {
        let mut waiting = lock(&self.waiting);
        if !waiting.contains(&notice) {
            waiting.push(notice);
        }
        drop(waiting);
        if let Some(wake) = self.wake.get() {
            wake();
        }
    }
}
