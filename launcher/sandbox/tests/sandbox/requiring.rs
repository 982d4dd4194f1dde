//! `require`.

use parlour_sandbox::{ScriptError, ScriptText};

use crate::{run_in, sandbox};

fn run(code: &str) -> Result<String, ScriptError> {
    let mut sandbox = sandbox();
    sandbox.set_loader(|name| {
        let text = match name {
            "counter" => "count = 0 return function() count = count + 1 return count end",
            "broken" => "\n\nreturn {",
            "failing" => "local function fail()\n  error('boom')\nend\nfail()",
            "circle" => "return require('circle')",
            "endless" => "while true do end",
            _ => return Err(format!("there is no `{name}`")),
        };
        Ok(ScriptText::new(format!("{name}.lua"), text))
    });
    run_in(&mut sandbox, code)
}

#[test]
fn a_required_script_runs_once_and_keeps_its_globals() {
    let code = "return require('counter')() .. require('counter')() .. tostring(pcall(function() return count end))";
    assert_eq!(run(code).as_deref(), Ok("12false"));
}

#[test]
fn its_faults_name_it_and_the_lines_that_led_there() {
    for (name, start, end) in [
        ("absent", "mine.lua:2: there is no `absent`", "`"),
        ("broken", "broken.lua:3: unexpected symbol", "\n  called from mine.lua:2"),
        ("failing", "failing.lua:2: boom\n  called from failing.lua:4\n", "mine.lua:2"),
        ("endless", "endless.lua:1: the script runs too long", "mine.lua:2"),
        ("circle", "mine.lua:2: `circle` requires itself", "before"),
    ] {
        let error = run(&format!("require('{name}')")).unwrap_err().with_traceback();
        assert!(error.starts_with(start) && error.ends_with(end), "{error}");
    }
}
