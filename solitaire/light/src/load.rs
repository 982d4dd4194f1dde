//! Sees a deck or a picture through its stages, none of which runs in a frame.

use parlour_art::Loading;
use parlour_host::{Frames, Pending};

/// The result, or a sentence that says why there is none.
pub type Loaded<T> = Result<T, String>;

/// Dropping it cancels the work.
pub struct Load<T>(Stage<T>);

enum Stage<T> {
    Opening(Pending<Result<Loaded<T>, Loading<T>>>),
    Converting(Option<Loading<T>>),
    Keeping(Pending<Loaded<T>>),
}

impl<T: Send + 'static> Load<T> {
    pub fn start(frames: &Frames, open: impl FnOnce() -> Loading<T> + Send + 'static) -> Load<T> {
        Load(Stage::Opening(frames.spawn(|| match open() {
            loading if loading.wait().is_some() => Err(loading),
            loading => Ok(loading.finish()),
        })))
    }

    /// Whether it is still reading files, which is soon over.
    pub fn is_opening(&self) -> bool {
        matches!(self.0, Stage::Opening(_))
    }

    /// The result, once.
    pub fn poll(&mut self, frames: &Frames) -> Option<Loaded<T>> {
        if let Stage::Opening(opening) = &self.0 {
            match opening.poll()? {
                Ok(result) => return Some(result),
                Err(loading) => self.0 = Stage::Converting(Some(loading)),
            }
        }
        if let Stage::Converting(slot) = &mut self.0 {
            if let Some(patience) = slot.as_ref()?.wait() {
                frames.after(patience);
                return None;
            }
            let loading = slot.take()?;
            self.0 = Stage::Keeping(frames.spawn(|| loading.finish()));
        }
        match &self.0 {
            Stage::Keeping(keeping) => keeping.poll(),
            _ => None,
        }
    }
}
