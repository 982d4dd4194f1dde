//! The clock, entropy, jobs and files, on the desktop and in a browser.
