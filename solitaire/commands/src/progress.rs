//! A progress bar, shown only where standard error is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

/// It clears itself when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    if length == 1 {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is well formed"))
}
