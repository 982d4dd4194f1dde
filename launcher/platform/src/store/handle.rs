//! A shared writer, and the thread that may drive it.

use std::path::PathBuf;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, OnceLock};

use super::change::Change;
use super::writer::Writer;

#[derive(Clone)]
pub(super) struct Handle {
    pub writer: Arc<Writer>,
    /// Wakes the thread, which ends when the last handle has gone.
    thread: Arc<OnceLock<SyncSender<()>>>,
}

impl Handle {
    pub fn new(writer: Writer) -> Self {
        Self { writer: Arc::new(writer), thread: Arc::default() }
    }

    pub fn start_thread(&self) {
        let (wake, woken) = sync_channel(1);
        let writer = self.writer.clone();
        let write = move || woken.iter().for_each(|()| drop(writer.flush()));
        if std::thread::Builder::new().name("store".into()).spawn(write).is_ok() {
            self.thread.get_or_init(|| wake);
        }
    }

    /// Returns whether the change is to reach the disk.
    pub fn change(&self, path: PathBuf, change: Change) -> bool {
        let queued = self.writer.push(path, change);
        if queued {
            self.write_soon();
        }
        queued
    }

    /// A failure is reported by the writer, and what failed waits for the next attempt.
    pub fn write_soon(&self) {
        match self.thread.get() {
            // If the channel is full, the thread is about to wake anyway.
            Some(wake) => wake.try_send(()).ok(),
            None => self.writer.flush().ok(),
        };
    }
}
