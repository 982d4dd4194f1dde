//! The sandbox, through its public API.

mod budgets;
mod errors;
mod lua;
mod printing;
mod requiring;

use mlua::FromLuaMulti;
use parlour_sandbox::{Sandbox, SandboxOptions, ScriptError, ScriptText};

const WORK: u64 = 10_000_000;

fn sandbox() -> Sandbox {
    Sandbox::new(SandboxOptions::default()).unwrap()
}

/// Runs code as the second line of a script.
fn run_in<R: FromLuaMulti>(sandbox: &mut Sandbox, code: &str) -> Result<R, ScriptError> {
    sandbox.run(&ScriptText::new("mine.lua", format!("\n{code}\n")), WORK)
}

#[track_caller]
fn text_of(code: &str) -> String {
    run_in(&mut sandbox(), code).unwrap_or_else(|error| panic!("{code}: {error}"))
}

/// Holds that code fails at its line, for this cause, and that the state is then fit for use.
#[track_caller]
fn assert_fails(code: &str, cause: &str) {
    let mut sandbox = sandbox();
    let error = run_in::<()>(&mut sandbox, code).expect_err(code);
    assert!(error.message.contains(cause), "{code}: {error}");
    assert_eq!((error.file.as_str(), error.line), ("mine.lua", Some(2)), "{code}: {error}");
    assert_eq!(
        run_in(&mut sandbox, "local n = 0 for i = 1, 1000000 do n = i end return n"),
        Ok(1_000_000)
    );
}
