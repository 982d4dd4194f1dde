//! A deck or a picture on its way.

use std::time::Duration;

use parlour_platform::clock::Deadline;
use parlour_platform::jobs::{JobRunner, Running};

use crate::deck::error::DeckError;
use crate::job::{Conversion, Convert};

/// The reckoning of a deck's work is what refuses a slow one. This catches what it may miss.
const PATIENCE: Duration = Duration::from_secs(120);

/// Makes the result from the job's bytes, or gives a reason that follows the file's name.
type Finish<T> = Box<dyn FnOnce(Vec<u8>) -> Result<T, String> + Send + Sync>;

enum Stage<T> {
    Done(Result<T, String>),
    Converting { job: Running<Convert>, deadline: Deadline, finish: Finish<T> },
}

/// Work that a [`Collection`](crate::Collection) has started. Dropping it cancels the work.
#[must_use]
pub struct Loading<T> {
    name: String,
    stage: Stage<T>,
}

impl<T: 'static> Loading<T> {
    /// Something that is there already.
    pub fn ready(value: T) -> Loading<T> {
        Loading::done("", Ok(value))
    }

    /// Goes on to make something else of the result.
    pub fn map<U>(self, make: impl FnOnce(T) -> U + Send + Sync + 'static) -> Loading<U> {
        let stage = match self.stage {
            Stage::Done(result) => Stage::Done(result.map(make)),
            Stage::Converting { job, deadline, finish } => {
                let finish = Box::new(|bytes| finish(bytes).map(make));
                Stage::Converting { job, deadline, finish }
            }
        };
        Loading { name: self.name, stage }
    }

    pub(crate) fn done(name: &str, result: Result<T, String>) -> Loading<T> {
        Loading { name: name.to_owned(), stage: Stage::Done(result) }
    }

    pub(crate) fn converting(
        name: &str,
        jobs: &JobRunner,
        (conversion, file): (Conversion, &[u8]),
        finish: impl FnOnce(Vec<u8>) -> Result<T, String> + Send + Sync + 'static,
    ) -> Loading<T> {
        let job = jobs.start(&Convert::new(conversion, file));
        let (deadline, finish) = (Deadline::after(PATIENCE), Box::new(finish));
        Loading { name: name.to_owned(), stage: Stage::Converting { job, deadline, finish } }
    }

    /// How much longer it is worth waiting, or nothing once it is time to [finish](Self::finish).
    pub fn wait(&self) -> Option<Duration> {
        match &self.stage {
            Stage::Converting { job, deadline, .. } if !job.has_finished() => {
                Some(deadline.remaining()).filter(|left| !left.is_zero())
            }
            _ => None,
        }
    }

    /// Takes the result and stores what is to be kept, which is work for a background task.
    ///
    /// # Errors
    /// A sentence for the player that names the file and says why it is refused.
    pub fn finish(self) -> Result<T, String> {
        let result = match self.stage {
            Stage::Done(result) => result,
            Stage::Converting { job, finish, .. } => match job.poll() {
                Some(Ok(reply)) => reply.and_then(|text| finish(Convert::bytes_of(&text))),
                Some(Err(error)) => Err(format!("cannot be drawn: {error}")),
                None => Err(DeckError::TooSlow.to_string()),
            },
        };
        result.map_err(|reason| format!("“{}” {reason}.", self.name))
    }
}
