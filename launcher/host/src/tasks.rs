//! Short work beside the frames, such as drawing a picture.

use std::sync::{Arc, Mutex};

use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::frames::Frames;

impl Frames {
    /// Does some work on Bevy's task pool, and draws a frame once its result can be taken.
    ///
    /// In a browser it runs between two frames, so keep it short. A search is a
    /// [job](crate::Jobs).
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        let result = Arc::new(Mutex::new(None));
        let (slot, frames) = (result.clone(), self.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            // On the web a task runs even after it has been dropped.
            if Arc::strong_count(&slot) > 1 {
                let value = work();
                slot.lock().map(|mut slot| *slot = Some(value)).ok();
                frames.wake();
            }
        });
        Pending { result, _task: task }
    }
}

/// A result that is on its way from [`Frames::spawn`]. Dropped, it is not begun.
#[must_use]
pub struct Pending<T> {
    result: Arc<Mutex<Option<T>>>,
    _task: Task<()>,
}

impl<T> Pending<T> {
    /// The result, once, if it has come.
    pub fn poll(&self) -> Option<T> {
        self.result.lock().ok()?.take()
    }

    /// Takes finished work out of its slot, and gives its result.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.poll().inspect(|_| *slot = None)
    }
}
