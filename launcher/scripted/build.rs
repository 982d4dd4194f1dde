//! Has Cargo embed the examples again when one of them changes.

fn main() {
    println!("cargo::rerun-if-changed=examples");
}
