//! An alarm, on a thread that sleeps.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::time::Deadline;

/// Calls a function at a deadline, while the rest of the program may be idle.
pub struct Alarm(Sender<Option<Deadline>>);

impl Alarm {
    /// An alarm that is not set.
    pub fn new(ring: impl Fn() + Send + Sync + 'static) -> Self {
        let (sender, settings) = channel::<Option<Deadline>>();
        std::thread::spawn(move || {
            let mut deadline = None;
            loop {
                let wait = deadline.map_or(Duration::MAX, Deadline::remaining);
                deadline = match settings.recv_timeout(wait) {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Timeout) => {
                        ring();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    /// Rings once at this deadline, or not at all, in place of what was set before.
    pub fn set(&self, deadline: Option<Deadline>) {
        // The thread listens for as long as the sender lives.
        self.0.send(deadline).ok();
    }
}
