//! What a job is, and how one is served from its text.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::cancel::Cancel;

/// A request for a search. It holds data alone, since a worker has no files and shares no memory.
pub trait Job: Serialize + DeserializeOwned {
    /// Tells it from the other jobs in a [`JobList`].
    const NAME: &'static str;
    /// Its result.
    type Reply: Serialize + DeserializeOwned;
    /// What it reports on the way; `()` for nothing.
    type Progress: Serialize + DeserializeOwned;

    /// Does the work. Once `cancel` is set nobody waits for the reply, so any will do.
    fn run(self, cancel: &Cancel, report: &mut dyn FnMut(Self::Progress)) -> Self::Reply;
}

/// Why a job gave no reply: it panicked, or its worker was lost.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct JobError(pub String);

pub(super) type Serve = fn(&str, &Cancel, &mut dyn FnMut(String)) -> Result<String, JobError>;

pub(super) fn serve<J: Job>(
    request: &str,
    cancel: &Cancel,
    report: &mut dyn FnMut(String),
) -> Result<String, JobError> {
    let mut report = |progress| to_text(&progress).into_iter().for_each(&mut *report);
    to_text(&from_text::<J>(request)?.run(cancel, &mut report))
}

pub(super) fn to_text(message: &impl Serialize) -> Result<String, JobError> {
    ron::to_string(message).map_err(|error| JobError(format!("cannot send a message: {error}")))
}

pub(super) fn from_text<T: DeserializeOwned>(text: &str) -> Result<T, JobError> {
    ron::from_str(text).map_err(|error| JobError(format!("cannot read a message: {error}")))
}

/// The jobs that a worker can do, by name.
#[derive(Default)]
pub struct JobList(Vec<(&'static str, Serve)>);

impl JobList {
    /// Adds a kind of job.
    #[must_use]
    pub fn with<J: Job>(mut self) -> Self {
        self.0.push((J::NAME, serve::<J>));
        self
    }

    /// Answers a request. It is cancelled by ending the worker.
    ///
    /// # Errors
    /// If the job is not listed, or the request is not one of its own.
    pub fn serve(
        &self,
        name: &str,
        request: &str,
        report: &mut dyn FnMut(String),
    ) -> Result<String, JobError> {
        let job = self.0.iter().find(|(known, _)| *known == name);
        let (_, serve) = job.ok_or_else(|| JobError(format!("there is no job \"{name}\"")))?;
        serve(request, &Cancel::default(), report)
    }
}
