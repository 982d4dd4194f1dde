//! A panic's message, which the trap that follows it does not carry.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Error)]
    type ScriptFailure;
    #[wasm_bindgen(constructor, js_class = Error)]
    fn new(message: &str) -> ScriptFailure;
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: ScriptFailure);
}

/// Has a panic reach the page or the worker as an `error` event, as an uncaught exception does.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_error(ScriptFailure::new(&panic.to_string()))));
}
