//! Keeps a background task short.

use std::time::Duration;

use parlour_platform::clock::Deadline;
use parlour_platform::threads::cores;

/// The first few results of some slow work, and always one.
///
/// With one core, as in a browser, a task holds up the frames. With more, it holds up only the
/// tasks behind it.
pub fn time_slice<T>(work: impl IntoIterator<Item = T>) -> Vec<T> {
    let end = Deadline::after(Duration::from_millis(if cores() > 1 { 60 } else { 10 }));
    let mut results = Vec::new();
    for result in work {
        results.push(result);
        if end.has_passed() {
            break;
        }
    }
    results
}
