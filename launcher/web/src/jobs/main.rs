//! The worker's module: the searches, with no Bevy. `page/worker.js` drives it.

use parlour_platform::jobs::JobList;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(text: String);
}

fn main() {
    parlour_web::report_panics();
}

/// Does a job, and posts its progress on the way.
#[wasm_bindgen]
pub fn serve(name: &str, request: &str) -> Result<String, String> {
    let jobs = parlour_session::register_jobs(JobList::default());
    jobs.serve(name, request, &mut post_progress).map_err(|error| error.0)
}
