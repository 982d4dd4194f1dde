//! Tests that need a tool which is not installed.

use std::io::Write;

/// Not by `eprintln!`, which the harness hides when a test passes.
pub fn skip(why: &str) {
    writeln!(std::io::stderr(), "skipped: {why}").ok();
}
