//! Where a job's messages wait to be read.

use std::sync::{Arc, Mutex};

use super::cancel::Cancel;
use super::job::JobError;
use crate::lock::lock;

pub(super) type Wake = Arc<dyn Fn() + Send + Sync>;

#[derive(Default)]
pub(super) struct Mailbox {
    pub progress: Mutex<Option<String>>,
    pub reply: Mutex<Option<Result<String, JobError>>>,
    pub cancel: Cancel,
}

/// The way back to whoever started a job. Dropped with no reply, it sends an error.
pub struct Replies {
    mailbox: Arc<Mailbox>,
    wake: Wake,
    reply: Option<Result<String, JobError>>,
}

impl Replies {
    pub(super) fn new(mailbox: Arc<Mailbox>, wake: Wake) -> Self {
        Self { mailbox, wake, reply: None }
    }

    /// Set once nobody waits for the reply.
    pub fn cancel(&self) -> &Cancel {
        &self.mailbox.cancel
    }

    /// Sends progress, in place of any that has not been read.
    pub fn report(&self, progress: String) {
        *lock(&self.mailbox.progress) = Some(progress);
        self.wake();
    }

    /// Sends the reply.
    pub fn finish(mut self, reply: Result<String, JobError>) {
        self.reply = Some(reply);
    }

    fn wake(&self) {
        if !self.cancel().is_cancelled() {
            (self.wake)();
        }
    }
}

impl Drop for Replies {
    fn drop(&mut self) {
        let silence = || Err(JobError("it ended without an answer".into()));
        *lock(&self.mailbox.reply) = Some(self.reply.take().unwrap_or_else(silence));
        self.wake();
    }
}
