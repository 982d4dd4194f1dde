//! Errors name the script, the line and the cause.

use mlua::Function;
use parlour_sandbox::{Sandbox, SandboxOptions, ScriptText, TrustedCode};

use crate::{WORK, assert_fails, run_in, sandbox, text_of};

#[test]
fn a_mistake_is_named_with_its_line() {
    for (code, cause) in [
        ("local x = = 1", "unexpected symbol"),
        ("local x = “quoted”", "'“'; outside text, use plain quotes"),
        ("return tostrnig(1)", "`tostrnig` is not defined; did you mean `tostring`?"),
        ("table.insert({}, 5, 1)", "position out of bounds"),
        ("error('first\\nsecond')", "first"),
        ("error('a\u{202e}b\\27[2J')", "a b [2J"),
        ("error(42)", "42"),
        ("error('no place', 0)", "no place"),
        ("return setmetatable({}, {}) + 1", "attempt to perform arithmetic on a table value"),
    ] {
        assert_fails(code, cause);
    }
}

#[test]
fn no_break_spaces_stand_for_spaces_where_a_script_needs_them_to() {
    assert_eq!(text_of("return\u{a0}'pasted'"), "pasted");
    assert_eq!(text_of("return 'kept\u{a0}'"), "kept\u{a0}");
}

#[test]
fn deep_nesting_is_named_with_its_line_and_its_limit() {
    for opening in ["(", "{", "- ", "function() return "] {
        assert_fails(&format!("return {}", opening.repeat(10_000)), "about 200 levels");
    }
    let error = run_in::<()>(&mut sandbox(), &"do\n".repeat(1000)).unwrap_err();
    assert!(error.line.is_some_and(|line| (180..=202).contains(&line)), "{error}");
    assert_fails(
        "local mt = {} mt.__index = setmetatable({}, mt) return mt.__index.x",
        "200 levels",
    );
}

#[test]
fn an_error_names_the_script_that_it_is_in_and_never_the_library() {
    static LIBRARY: TrustedCode = TrustedCode::new("function twice(n) return n * 2 end");
    let mut sandbox = sandbox();
    sandbox.add_library(&LIBRARY).unwrap();
    run_in::<()>(&mut sandbox, "").unwrap();
    let second = ScriptText::new("second.lua", "\n\nreturn function(n) return twice(n) + 1 end");
    let function: Function = sandbox.run(&second, WORK).unwrap();
    assert_eq!(sandbox.call(&function, WORK, 2), Ok(5));
    let error = sandbox.call::<i64>(&function, WORK, true).unwrap_err().to_string();
    assert!(error.starts_with("second.lua:3: attempt to perform arithmetic"), "{error}");
}

#[test]
fn late_globals_are_refused_only_where_that_is_asked_for() {
    let code = "count = 0 return function() count = count + 1 return count end";
    let call = |advice| {
        let options = SandboxOptions { instead_of_late_globals: advice, ..Default::default() };
        let mut sandbox = Sandbox::new(options).unwrap();
        let function: Function = run_in(&mut sandbox, code).unwrap();
        sandbox.call(&function, WORK, ()).map_err(|error| error.message)
    };
    assert_eq!(call(None), Ok(1));
    assert_eq!(call(Some("use `local`")), Err("`count` is set during play; use `local`".into()));
}
