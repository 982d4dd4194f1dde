//! Runs users' Lua. A script reaches only what it is given, stops at its budgets of work and
//! memory, and gives the same results on every machine. Its errors name the file and the line.
//!
//! ```
//! use parlour_sandbox::{Sandbox, SandboxOptions, ScriptText};
//!
//! let mut sandbox = Sandbox::new(SandboxOptions::default())?;
//! let text = "return function(n)\n  while n ~= 1 do n = n // 2 end\n  return 'done'\nend";
//! let halve: mlua::Function = sandbox.run(&ScriptText::new("halve.lua", text), 1_000)?;
//! assert_eq!(sandbox.call::<String>(&halve, 1_000, 64)?, "done");
//!
//! let error = sandbox.call::<String>(&halve, 1_000, 0).unwrap_err();
//! assert_eq!(error.to_string(), "halve.lua:2: the script runs too long: is a loop endless?");
//! # Ok::<(), parlour_sandbox::ScriptError>(())
//! ```
//!
//! A unit of work is about one Lua instruction. Nothing here reads a clock.

mod error;
mod fault;
mod hints;
mod meter;
mod metered_lua;
mod natives;
mod printed;
mod sandbox;
mod trusted;
mod watchdog;

pub use error::{ScriptError, ScriptText};
pub use hints::{excerpt, suggestion};
pub use printed::PrintedLine;
pub use sandbox::{Sandbox, SandboxOptions};
pub use trusted::TrustedCode;
