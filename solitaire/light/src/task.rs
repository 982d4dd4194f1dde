//! Work on another thread, so that no frame waits for it.

use std::sync::{Arc, Mutex};

use parlour_host::Frames;
use parlour_platform::jobs::Cancel;

/// A result that is on its way. Dropping it cancels the work.
pub struct Task<T> {
    result: Arc<Mutex<Option<T>>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    /// Starts the work, and asks for a frame when it is done.
    pub fn spawn(frames: &Frames, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let task = Task { result: Arc::default(), cancel: Cancel::default() };
        let (result, cancel, frames) = (task.result.clone(), task.cancel.clone(), frames.clone());
        std::thread::spawn(move || {
            let value = work(&cancel);
            if let (false, Ok(mut result)) = (cancel.is_cancelled(), result.lock()) {
                *result = Some(value);
                frames.wake();
            }
        });
        task
    }

    /// The result, once, if it has come.
    pub fn poll(&self) -> Option<T> {
        self.result.lock().ok()?.take()
    }

    /// Takes a finished task out of its slot, and gives its result.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.poll().inspect(|_| *slot = None)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
