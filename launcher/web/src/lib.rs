//! What each of Parlour's WebAssembly modules needs: a way for Lua to fail, and for Rust to.
//!
//! The modules are this package's examples: `src/app` is the launcher and its games, `src/jobs` is
//! the worker, and `bench` has two that are only measured.

#[cfg(target_arch = "wasm32")]
mod lua_errors;
mod panics;

pub use panics::report_panics;
