//! Rebuilds the crate when a script is added, which `include_dir` cannot notice by itself, and tells
//! the tests whether the reference data lies beside the repository.

use std::path::Path;

const REFERENCE: &str = "../../../shared/solitaire/positions/README.md";

#[allow(clippy::disallowed_methods, reason = "a build script is no part of the product")]
fn main() {
    println!("cargo::rerun-if-changed=../../scripts\ncargo::rustc-check-cfg=cfg(has_shared)");
    if Path::new(REFERENCE).exists() {
        println!("cargo::rustc-cfg=has_shared\ncargo::rerun-if-changed={REFERENCE}");
    }
}
