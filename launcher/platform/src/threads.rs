//! Several cores for one piece of work. A browser has one thread, so ask [`cores`] first.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::thread;

/// How many threads can run at once: 1 in a browser.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Runs `main` here and `helper` on `count` more threads, numbered from 1, and waits for all.
///
/// With a `count` of 0 it starts no thread. A helper's panic is passed on.
///
/// ```
/// use parlour_platform::threads::with_helpers;
/// assert_eq!(with_helpers(2, |number| number * 10, || "main"), ("main", vec![10, 20]));
/// ```
pub fn with_helpers<M, H: Send>(
    count: usize,
    helper: impl Fn(usize) -> H + Sync,
    main: impl FnOnce() -> M,
) -> (M, Vec<H>) {
    if count == 0 {
        return (main(), Vec::new());
    }
    thread::scope(|scope| {
        let helper = &helper;
        let threads: Vec<_> = (1..=count).map(|n| scope.spawn(move || helper(n))).collect();
        let result = main();
        let joined = threads.into_iter().map(|thread| thread.join());
        (result, joined.map(|result| result.unwrap_or_else(|panic| resume_unwind(panic))).collect())
    })
}

/// Runs a listener on a thread of its own. Where there is no thread to be had, it does not run.
pub fn in_background(name: &str, listen: impl FnOnce() + Send + 'static) {
    thread::Builder::new().name(name.into()).spawn(listen).ok();
}

/// Lets a listener [`in_background`] rest.
pub fn sleep(time: std::time::Duration) {
    thread::sleep(time);
}
