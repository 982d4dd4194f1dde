//! Jobs, handed to the page's workers.

use std::cell::RefCell;
use std::collections::HashMap;

use parlour_platform::jobs::{Executor, JobError, Replies, Request};
use wasm_bindgen::prelude::*;

use crate::page::with_page;

thread_local!(static RUNNING: RefCell<HashMap<u32, Replies>> = RefCell::default());

/// Ids are cut to 32 bits, which JavaScript's numbers hold. Only running jobs need to differ.
pub struct InWorkers;

impl Executor for InWorkers {
    fn start(&self, request: Request, replies: Replies) {
        let id = request.id as u32;
        RUNNING.with_borrow_mut(|running| running.insert(id, replies));
        with_page(|page| page.start_job(id, request.name, &request.text));
    }

    fn cancel(&self, id: u64) {
        if take(id as u32).is_some() {
            with_page(|page| page.cancel_job(id as u32));
        }
    }
}

fn take(id: u32) -> Option<Replies> {
    RUNNING.with_borrow_mut(|running| running.remove(&id))
}

/// Passes on a worker's progress.
#[wasm_bindgen(js_name = jobProgress)]
pub fn job_progress(id: u32, text: String) {
    RUNNING.with_borrow(|running| running.get(&id).map(|replies| replies.report(text)));
}

/// Passes on a worker's reply, or the reason that there is none.
#[wasm_bindgen(js_name = jobFinish)]
pub fn job_finish(id: u32, reply: Option<String>, error: Option<String>) {
    if let Some(replies) = take(id) {
        replies.finish(reply.ok_or_else(|| JobError(error.unwrap_or_default())));
    }
}
