//! What a script has of standard Lua.

use parlour_sandbox::ScriptText;

use crate::{WORK, assert_fails, sandbox, text_of};

#[test]
fn nothing_outside_can_be_reached() {
    for code in [
        "io.open('x')",
        "os.time()",
        "require('os')",
        "dofile('x')",
        "loadfile('x')",
        "load('return 1')",
        "local _ = package.path",
        "local _ = _G",
        "debug.sethook()",
        "coroutine.wrap(type)",
        "collectgarbage('stop')",
        "getmetatable('')",
        "string.dump(type)",
        "('x'):find('.-')",
        "('x'):gsub('.', '')",
        "math.random()",
        "string.format('%p', {})",
        "setmetatable({}, { __gc = type })",
        "setmetatable({}, { __mode = 'v' })",
    ] {
        assert_fails(code, "not available to scripts");
    }
    let bytecode = sandbox().run::<()>(&ScriptText::new("mine.lua", "\x1bLuaT\0"), WORK);
    assert!(bytecode.unwrap_err().message.contains("binary chunk"));
}

#[test]
fn nothing_shows_an_address_an_order_or_a_processor() {
    for (expression, expected) in [
        ("tostring({}) .. ('%s'):format(type)", "tablefunction"),
        ("tostring(setmetatable({}, { __name = 'Thing' }))", "table"),
        ("('%s'):format(setmetatable({}, { __name = 'Thing' }))", "table"),
        ("select(2, pcall(function() return _ENV[{}] end))", "`table` is not defined"),
        ("select(2, pcall(function() return math[type] end))", "`math.function` is not"),
        (
            "tostring(0 / 0) .. tostring(-(0 / 0)) .. ('%f%f'):format(0 / 0, -(0 / 0))",
            "nannannannan",
        ),
        ("keys({ c = 1, a = 1, b = 1, [10] = 1, [2.5] = 1, 1 })", "12.510abc"),
    ] {
        let keys = "local function keys(t) local all = '' \
            for key in pairs(t) do all = all .. key end return all end";
        let text = text_of(&format!("{keys} return {expression}"));
        assert!(text.contains(expected) && !text.contains("0x"), "{expression}: {text}");
    }
}

#[test]
fn a_metatable_cannot_be_made_weak_or_given_a_finaliser_later() {
    let code = "local mt, finalised = {}, 0
        local kept = setmetatable({ {} }, mt)
        mt.__mode, mt.__gc = 'v', function() finalised = finalised + 1 end
        for _ = 1, 200000 do local _ = {} end
        return type(kept[1]) .. finalised";
    assert_eq!(text_of(code), "table0");
}

/// Plain Lua says what each should give.
#[test]
fn metatables_and_rewritten_functions_do_as_in_plain_lua() {
    for code in [
        "local Base = { kind = 'base' }
         function Base:new() local it = setmetatable({}, self) self.__index = self return it end
         local Child = Base:new() local it = Child:new() it.own = 1
         return it.kind .. it.own .. tostring(it.missing)",
        "local log = {}
         local it = setmetatable({}, { __newindex = log, __index = function(_, key) return key end })
         it.a = 'kept' return it.a .. log.a",
        "local mt = { __add = function(a, b) return type(a) .. type(b) end,
           __concat = function() return 'joined' end, __unm = function() return 'minus' end,
           __call = function(_, a, b) return a, b end, __len = function() return 7 end,
           __tostring = function() return 'shown' end }
         local it = setmetatable({}, mt)
         return table.concat({ it + 1, '1' + it, 'a' .. it, -it, #it, tostring(it), it(1, 2) }, ' ')",
        "local mt = { __eq = function() return 1 end, __lt = function(a, b) return a[1] < b[1] end }
         local a, b, c = setmetatable({ 1 }, mt), setmetatable({ 2 }, mt), setmetatable({ 1, 2 }, {})
         return ('%s %s %s %s %s %s'):format(a == b, c == a, c == {}, a < b, b <= a, #c)",
        "local log = ''
         local mt = { __close = function(it, why) log = log .. it[1] .. tostring(why) end }
         pcall(function()
           local a <close> = setmetatable({ 'a' }, mt)
           do local b <close> = setmetatable({ 'b' }, mt) end
           error('!', 0)
         end)
         return log",
        "local locked = setmetatable({}, { __metatable = 1 })
         local plain = setmetatable(setmetatable({}, { __index = { a = 1 } }), nil)
         return tostring(pcall(setmetatable, locked, {})) .. tostring(plain.a)",
        "local list = { 3, 1, 2 } table.sort(list) table.insert(list, 2, 9) table.remove(list, 1)
         table.move(list, 1, 2, 2) return table.concat(list, ',') .. table.concat({ table.unpack(list, 2) })",
        "return ('ab'):rep(3, '-') .. ('x'):rep(-1) .. table.concat({ ('abc'):byte(-2, -1) }, ' ')
           .. ('a'):byte() .. tonumber('ff', 16) .. tonumber(' 1.5 ') .. ('%5.2f %d %q'):format(1, 2, 'a')",
    ] {
        assert_eq!(text_of(code), mlua::Lua::new().load(code).eval::<String>().unwrap(), "{code}");
    }
}
