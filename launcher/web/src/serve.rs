//! A job, done in a worker.

use parlour_platform::jobs::JobList;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(text: String);
}

/// Does a job, and posts its progress to the page on the way.
///
/// # Errors
/// If the job is not listed, or the request is not one of its own.
pub fn serve(jobs: &JobList, name: &str, request: &str) -> Result<String, String> {
    jobs.serve(name, request, &mut post_progress).map_err(|error| error.0)
}
