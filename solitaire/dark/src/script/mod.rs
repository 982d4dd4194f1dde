//! All use of Lua: a sandboxed state for each variant.

mod budget;
mod calls;
mod hook;
mod rearranged;
mod state;
mod value;
mod vetoes;

pub(crate) use hook::{Hook, Standard};
pub(crate) use state::{GameShape, ScriptRunner};
pub(crate) use value::{ScriptTable, ScriptValue};
