//! An alarm, on the browser's timer.

use std::sync::Arc;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;

use wasm_bindgen::prelude::*;

use super::time::Deadline;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(handler: &JsValue, milliseconds: i32) -> i32;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(timer: i32);
}

/// Calls a function at a deadline, while the rest of the program may be idle.
pub struct Alarm {
    handler: Arc<dyn Fn() + Send + Sync>,
    timer: AtomicI32,
}

impl Alarm {
    /// An alarm that is not set.
    pub fn new(ring: impl Fn() + Send + Sync + 'static) -> Self {
        Self { handler: Arc::new(ring), timer: AtomicI32::new(0) }
    }

    /// Rings once at this deadline, or not at all, in place of what was set before.
    pub fn set(&self, deadline: Option<Deadline>) {
        clear_timeout(self.timer.load(Relaxed));
        if let Some(deadline) = deadline {
            let ring = self.handler.clone();
            // Given to the garbage collector, since a timer that is cleared never calls it.
            let handler = Closure::<dyn Fn()>::new(move || ring()).into_js_value();
            // Rounded up, or it would ring before the deadline has passed.
            let wait = i32::try_from(deadline.remaining().as_millis() + 1).unwrap_or(i32::MAX);
            self.timer.store(set_timeout(&handler, wait), Relaxed);
        }
    }
}

impl Drop for Alarm {
    fn drop(&mut self) {
        self.set(None);
    }
}
