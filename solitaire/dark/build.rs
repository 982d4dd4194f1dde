//! Rebuilds the crate when a script is added, which `include_dir` cannot notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=../../scripts");
}
