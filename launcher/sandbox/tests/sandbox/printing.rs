//! `print`.

use parlour_sandbox::{Sandbox, TrustedCode};

use crate::{run_in, sandbox};

fn printed(sandbox: &mut Sandbox, code: &str) -> Vec<String> {
    run_in::<()>(sandbox, code).unwrap();
    sandbox.take_printed().iter().map(ToString::to_string).collect()
}

#[test]
fn print_shows_its_line_and_what_is_in_a_table() {
    let code = "print('a\\27\\nb', 1.5, nil, type, { 1, 'two', z = {}, a = { true } })
        local loop = {} loop[1] = loop print(loop)";
    assert_eq!(
        printed(&mut sandbox(), code),
        [
            r#"mine.lua:2: a  b  1.5  nil  function  { 1, "two", a = { true }, z = {} }"#,
            "mine.lua:3: { { { { … } } } }",
        ]
    );
}

#[test]
fn a_flood_is_cut_short_and_a_muted_print_costs_the_same() {
    let (mut sandbox, flood) = (sandbox(), "for _ = 1, 1000 do print(('x'):rep(5000)) end");
    let (start, lines) = (sandbox.work_done(), printed(&mut sandbox, flood));
    assert_eq!((lines.len(), lines[0].len()), (201, "mine.lua:2: ".len() + 1000));
    assert!(lines[200].contains("the rest are dropped"));

    let middle = sandbox.work_done();
    sandbox.mute(true);
    assert!(printed(&mut sandbox, flood).is_empty());
    assert_eq!(sandbox.work_done() - middle, middle - start);
}

#[test]
fn a_program_names_its_own_values() {
    static NAMES: TrustedCode = TrustedCode::new(
        "local sandbox, hero = ..., {}
         sandbox.globals.hero = hero
         sandbox.name_values(function(value) return value == hero and 'the hero' or nil end)",
    );
    let mut sandbox = sandbox();
    sandbox.run_trusted::<()>(&NAMES, ()).unwrap();
    assert_eq!(
        printed(&mut sandbox, "print({ hero }, tostring(hero))"),
        ["mine.lua:2: { the hero }  the hero"]
    );
    let error = run_in::<()>(&mut sandbox, "error(hero)").unwrap_err();
    assert_eq!(error.to_string(), "mine.lua:2: the hero");
}
