//! Jobs answer, fail and stop.

use std::sync::mpsc::{Receiver, channel};

use parlour_platform::jobs::*;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
enum Work {
    Double(u64),
    Panic,
    UntilCancelled,
}

impl Job for Work {
    const NAME: &'static str = "work";
    type Reply = u64;
    type Progress = String;

    fn run(self, cancel: &Cancel, report: &mut dyn FnMut(String)) -> u64 {
        match self {
            Self::Double(number) => {
                report("half way".into());
                number * 2
            }
            Self::Panic => panic!("no card {}", 53),
            Self::UntilCancelled => {
                report("started".into());
                while !cancel.is_cancelled() {
                    std::thread::yield_now();
                }
                0
            }
        }
    }
}

fn threads() -> (JobRunner, Receiver<()>) {
    let (wake, woken) = channel();
    (JobRunner::on_threads().waking(move || wake.send(()).unwrap()), woken)
}

#[test]
fn progress_and_the_reply_each_wake_and_come_once() {
    let (jobs, woken) = threads();
    let running = jobs.start(&Work::Double(1 << 40));
    assert_eq!(woken.iter().take(2).count(), 2);
    assert_eq!([running.progress(), running.progress()], [Some("half way".into()), None]);
    assert_eq!([running.poll(), running.poll()], [Some(Ok(1 << 41)), None]);
}

#[test]
fn a_panic_is_an_error_with_its_cause() {
    let (jobs, woken) = threads();
    let running = jobs.start(&Work::Panic);
    woken.recv().unwrap();
    assert_eq!(running.poll(), Some(Err(JobError("no card 53".into()))));
}

#[test]
fn dropping_a_job_stops_it_and_wakes_nobody() {
    let (jobs, woken) = threads();
    let running = jobs.start(&Work::UntilCancelled);
    woken.recv().unwrap();
    drop((running, jobs));
    // The channel closes only when the job's thread has ended.
    assert_eq!(woken.iter().count(), 0);
}

#[test]
fn a_worker_that_is_lost_gives_an_error() {
    struct Lost;
    impl Executor for Lost {
        fn start(&self, _: Request, _: Replies) {}
    }
    assert!(matches!(JobRunner::new(Lost).start(&Work::Double(1)).poll(), Some(Err(_))));
}

#[test]
fn a_worker_serves_the_jobs_on_its_list() {
    struct Worker(JobList);
    impl Executor for Worker {
        fn start(&self, request: Request, replies: Replies) {
            let reply = self.0.serve(request.name, &request.text, &mut |text| replies.report(text));
            replies.finish(reply);
        }
    }
    let ask = |list| JobRunner::new(Worker(list)).start(&Work::Double(4)).poll().unwrap();
    assert_eq!(ask(JobList::default().with::<Work>()), Ok(8));
    assert_eq!(ask(JobList::default()), Err(JobError("there is no job \"work\"".into())));
}
