//! Joins the C in `lua/` to `lua/errors.js`.

#![allow(unsafe_code, reason = "C calls these by name, and nothing else has their names")]

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/lua/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = throwLuaError)]
    fn throw_lua_error();
    #[wasm_bindgen(js_name = catchLuaError)]
    fn catch_lua_error(table: &JsValue, index: usize, state: usize, data: usize);
}

#[unsafe(no_mangle)]
extern "C" fn parlour_lua_throw() {
    throw_lua_error();
}

#[unsafe(no_mangle)]
extern "C" fn parlour_lua_catch(body: usize, state: usize, data: usize) {
    thread_local!(static FUNCTIONS: JsValue = wasm_bindgen::function_table());
    FUNCTIONS.with(|table| catch_lua_error(table, body, state, data));
}
