//! Tells the tests whether the reference data lies beside the repository.

use std::path::Path;

const REFERENCE: &str = "../../../shared/solitaire/winnability.csv";

#[allow(clippy::disallowed_methods, reason = "a build script is no part of the product")]
fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_shared)");
    // Watching a file that is absent would rebuild the crate every time.
    if Path::new(REFERENCE).exists() {
        println!("cargo::rustc-cfg=has_shared\ncargo::rerun-if-changed={REFERENCE}");
    } else {
        println!("cargo::rerun-if-changed=build.rs");
    }
}
