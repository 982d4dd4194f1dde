//! Searches that run beside the frames: on a thread, or in a browser's worker.
//!
//! A request and its reply always travel as text, so what works on the desktop works in a page.
//!
//! ```
//! use parlour_platform::jobs::{Cancel, Job, JobRunner};
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Sum(Vec<u32>);
//!
//! impl Job for Sum {
//!     const NAME: &'static str = "sum";
//!     type Reply = u32;
//!     type Progress = ();
//!
//!     fn run(self, _: &Cancel, _: &mut dyn FnMut(())) -> u32 {
//!         self.0.iter().sum()
//!     }
//! }
//!
//! let running = JobRunner::at_once().start(&Sum(vec![1, 2, 3]));
//! assert_eq!(running.poll(), Some(Ok(6)));
//! ```

mod cancel;
mod executor;
mod job;
mod mailbox;
mod runner;

pub use cancel::Cancel;
pub use executor::{Executor, Request};
pub use job::{Job, JobError, JobList};
pub use mailbox::Replies;
pub use runner::{JobRunner, Running};
