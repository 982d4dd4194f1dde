//! `bindgen MODULE FOLDER NAME` writes `NAME_bg.wasm` and the `NAME.js` that loads it.
//!
//! With `PARLOUR_WEB_NAMES` set, the module keeps its functions' names, for stack traces.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: bindgen MODULE FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .remove_name_section(std::env::var_os("PARLOUR_WEB_NAMES").is_none())
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
