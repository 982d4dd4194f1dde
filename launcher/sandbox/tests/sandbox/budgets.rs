//! Every script ends, and its cost is the same each time.

use mlua::Function;

use crate::{WORK, assert_fails, run_in, sandbox, text_of};

const FOR_EVER: &str = "function() while true do end end";

#[test]
fn endless_loops_end() {
    for code in [
        "while true do end",
        "::again:: goto again",
        "local function again() return again() end again()",
        "while true do pcall(LOOP) end",
        "pcall(pcall, LOOP)",
        "return pcall(LOOP)",
        "table.sort({ 1, 2 }, LOOP)",
        "table.move({}, 1, math.maxinteger - 1, 1)",
        "table.unpack({}, 1, math.maxinteger)",
        "table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)",
        "tostring(setmetatable({}, { __tostring = LOOP }))",
        "while true do pcall(function() return misspelt end) end",
    ] {
        assert_fails(&code.replace("LOOP", FOR_EVER), "runs too long");
    }
}

#[test]
fn lua_that_runs_while_an_error_unwinds_is_counted_too() {
    let guard = format!("local _ <close> = setmetatable({{}}, {{ __close = {FOR_EVER} }})");
    for (code, cause) in [
        ("GUARD", "runs too long"),
        ("GUARD while true do end", "runs too long"),
        ("GUARD GUARD GUARD while true do end", "runs too long"),
        ("while true do pcall(function() GUARD while true do end end) end", "runs too long"),
        ("pcall(function() GUARD error('boom') end)", "runs too long"),
        ("GUARD error('boom')", "boom"),
        ("GUARD local text = 'x' while true do text = text .. text end", "16 MB of memory"),
        ("local function deep() GUARD deep() end deep()", "recursion"),
        ("for _ in LOOP, 0, 0, setmetatable({}, { __close = LOOP }) do end", "runs too long"),
        ("error(setmetatable({}, { __tostring = LOOP }))", "`error` was given a table"),
        (
            "local mt = {} function mt.__close(it) local _ <close> = it while true do end end \
             local _ <close> = setmetatable({}, mt)",
            "runs too long",
        ),
    ] {
        assert_fails(&code.replace("GUARD", &guard).replace("LOOP", FOR_EVER), cause);
    }
}

/// Each step of these does the work of thousands, so a count of instructions would allow hours.
#[test]
fn a_step_that_does_much_costs_much() {
    let texts = "local a, b = ('x'):rep(1 << 21), ('x'):rep(1 << 21)";
    for step in [
        "a:upper()",
        "a .. 'y'",
        "a == b",
        "a < b",
        "({ [a] = 1 })[b]",
        "tonumber(a)",
        "a:byte(1, 100000)",
        "table.unpack({}, 1, 100000)",
    ] {
        let steps = "steps = steps + 1 if steps > 5000 then error('too cheap') end";
        let code = format!("{texts} local steps = 0 while true do local _ = {step} {steps} end");
        assert_fails(&code, "runs too long");
    }
    for code in [
        "local function grow(...) return grow(1, ...) end grow()",
        "local function spin(...) while true do type(...) end end spin(table.unpack({}, 1, 100000))",
        "local mt = {} mt.__call = setmetatable({}, mt) mt.__call()",
    ] {
        assert_fails(code, "runs too long");
    }
}

#[test]
fn memory_bombs_end() {
    for code in [
        "local text = 'x' while true do text = text .. text end",
        "local list = {} while true do list[#list + 1] = ('x'):rep(1000) end",
        "local list = {} while true do list = { list, 1, 2, 3, 4, 5, 6, 7 } end",
        "string.rep('x', 1 << 30)",
        "string.rep('xy', math.maxinteger)",
        "table.concat({ 1, 2, 3, 4, 5, 6, 7, 8, 9 }, ('x'):rep(1 << 23))",
        "while true do pcall(string.rep, 'x', 1 << 30) end",
    ] {
        assert_fails(code, "more than its 16 MB of memory");
    }
    assert_fails("local function deep() return 1 + deep() end deep()", "is a recursion endless?");

    let at_once =
        format!("local a = ('x'):rep(1 << 23) pcall(function() return a{} end)", " .. a".repeat(9));
    let error = run_in::<()>(&mut sandbox(), &at_once).unwrap_err();
    assert_eq!(error.to_string(), "mine.lua: the script uses more than its 16 MB of memory");
}

#[test]
fn garbage_is_not_held_against_a_script() {
    let code = "local kept = {} for i = 1, 1000 do kept[i] = ('x'):rep(9000) end
        for _ = 1, 5000 do local _ = kept[1] .. 'y' end return 'done'";
    assert_eq!(text_of(code), "done");
}

#[test]
fn a_call_costs_the_same_in_any_state_and_after_any_other() {
    let code = "return function(bytes)
        local entries, text = {}, ('x'):rep(bytes)
        for i = 1, 300 do entries['key' .. i] = setmetatable({}, { __index = { text = text } }) end
        for key, entry in pairs(entries) do local _ = key .. entry.text end
    end";
    let mut costs = Vec::new();
    for earlier in [0, 100, 20_000, 1 << 22] {
        let mut sandbox = sandbox();
        let function: Function = run_in(&mut sandbox, code).unwrap();
        sandbox.call::<()>(&function, WORK, earlier).ok();
        let before = sandbox.work_done();
        sandbox.call::<()>(&function, WORK, 100).unwrap();
        costs.push(sandbox.work_done() - before);
    }
    assert!(costs[0] > 300 && costs.iter().all(|&cost| cost == costs[0]), "{costs:?}");
}

#[test]
fn time_costs_nothing() {
    let mut sandbox = sandbox();
    let function: Function =
        run_in(&mut sandbox, "return function(stall) stall() for _ = 1, 1000 do end end").unwrap();
    #[expect(clippy::disallowed_methods, reason = "a test stands in for a machine that sleeps")]
    let stall = |_: &_, ()| {
        std::thread::sleep(std::time::Duration::from_secs(2));
        Ok(())
    };
    let stall = sandbox.lua().create_function(stall).unwrap();
    assert_eq!(sandbox.call(&function, 2_000, stall), Ok(()));
}

#[test]
fn a_loop_of_slow_instructions_is_stopped_with_work_to_spare() {
    let mut sandbox = sandbox();
    let function: Function =
        run_in(&mut sandbox, "return function(slow) while true do slow() end end").unwrap();
    #[expect(clippy::disallowed_methods, reason = "a test stands in for keys that collide")]
    let slow = |_: &_, ()| {
        std::thread::sleep(std::time::Duration::from_micros(500));
        Ok(())
    };
    let slow = sandbox.lua().create_function(slow).unwrap();
    let error = sandbox.call::<()>(&function, u64::MAX / 2, slow).unwrap_err();
    assert!(error.to_string().contains("runs too long"), "{error}");
}
