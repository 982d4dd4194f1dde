//! The tables from which the library made a hook.

use std::sync::Arc;

use parlour_sandbox::{ScriptError, ScriptText};

use super::hook::Hook;
use super::runner::{HOOK_BUDGET, LuaState, ScriptRunner};
use super::value::{Copier, ScriptValue};

/// Conditions nest more deeply than a variant's own tables.
const MAX_DEPTH: usize = 16;

/// What `needs`, `steps`, `sorted` or `poker_goal` was given.
pub(crate) struct Recipe {
    /// Which of those it was.
    pub maker: String,
    pub table: ScriptValue,
    pub number: Option<ScriptValue>,
}

/// The script that sets a key, and the keys that lead to it.
pub(crate) type Origin<'a> = (&'a ScriptText, &'a str);

impl LuaState {
    /// `nil` becomes `false`.
    fn copy(
        &mut self,
        value: mlua::Value,
        (source, path): Origin,
    ) -> Result<ScriptValue, ScriptError> {
        if value.is_nil() {
            return Ok(ScriptValue::Flag(false));
        }
        Copier::new(&Arc::new(source.clone()), &mut self.functions)
            .nesting(MAX_DEPTH)
            .copy(value, path)
    }
}

impl ScriptRunner {
    pub fn recipe(&self, hook: Hook, origin: Origin) -> Result<Option<Recipe>, ScriptError> {
        let mut state = self.state();
        let function = state.functions[hook.0].clone();
        let (maker, table, number): (Option<String>, mlua::Value, Option<mlua::Value>) =
            state.call("recipe", HOOK_BUDGET, function)?;
        let Some(maker) = maker else { return Ok(None) };
        let number = number.map(|number| state.copy(number, origin)).transpose()?;
        Ok(Some(Recipe { maker, table: state.copy(table, origin)?, number }))
    }

    /// What a function returns for a pile's number. Functions in it are known only to this state,
    /// and not to its forks, so they are good for tables of answers alone.
    pub fn evaluate(
        &self,
        hook: Hook,
        number: usize,
        origin: Origin,
    ) -> Result<ScriptValue, ScriptError> {
        let mut state = self.state();
        let function = state.functions[hook.0].clone();
        let value = state.call("evaluate", HOOK_BUDGET, (function, number))?;
        state.copy(value, origin)
    }
}
