//! Links the C that Lua needs in a browser.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=lua");
    println!("cargo::rerun-if-env-changed=WASI_LIB");
    if env::var("CARGO_CFG_TARGET_ARCH").as_deref() != Ok("wasm32") {
        return;
    }
    // lua-src asks the linker for a library of this name, which Debian's wasi-libc lacks.
    cc::Build::new()
        .files(["lua/protect.c", "lua/no_system.c"])
        .inherit_rustflags(false)
        .compile("setjmp");
    let libc = env::var("WASI_LIB").unwrap_or("/usr/lib/wasm32-wasi".into());
    println!("cargo::rustc-link-search=native={libc}");
    println!("cargo::rustc-link-lib=static:-bundle=c");
    // Brings in `no_system.c` even where no Lua calls for it, or libc's `exit` would come first.
    println!("cargo::rustc-link-arg-examples=--undefined=parlour_name_constructors");
    // As much as the desktop's main thread has. Pages that are never touched cost nothing.
    println!("cargo::rustc-link-arg-examples=-zstack-size={}", 8 << 20);
}
