//! The program's own Lua.

use std::sync::OnceLock;

use mlua::chunk::{Chunk, ChunkMode};
use mlua::{Function, Lua, LuaOptions, StdLib};

use crate::fault::TRUSTED_CHUNK;

/// Lua that comes with the program. Kept in a static, it is compiled once for all sandboxes. An
/// error in it is reported at the line of the script that called it.
pub struct TrustedCode {
    text: &'static str,
    compiled: OnceLock<mlua::Result<Vec<u8>>>,
}

impl TrustedCode {
    /// Code from its text.
    pub const fn new(text: &'static str) -> TrustedCode {
        TrustedCode { text, compiled: OnceLock::new() }
    }

    /// Whether a function is part of some trusted code.
    pub fn defines(function: &Function) -> bool {
        function.info().short_src.is_some_and(|chunk| chunk == TRUSTED_CHUNK)
    }

    pub(crate) fn chunk<'a>(&'a self, lua: &Lua) -> mlua::Result<Chunk<'a>> {
        let compiled = self.compiled.get_or_init(|| {
            let lua = Lua::new_with(StdLib::NONE, LuaOptions::new())?;
            let chunk = lua.load(self.text).set_name(format!("={TRUSTED_CHUNK}"));
            Ok(chunk.into_function()?.dump(false))
        });
        Ok(lua.load(compiled.as_deref().map_err(Clone::clone)?).set_mode(ChunkMode::Binary))
    }
}
