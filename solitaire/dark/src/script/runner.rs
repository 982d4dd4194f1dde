//! Runs a variant's scripts.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use mlua::{FromLuaMulti, Function, IntoLuaMulti};
use parlour_sandbox::{Sandbox, SandboxOptions, ScriptError, ScriptText, TrustedCode};

use super::value::{Copier, ScriptTable, ScriptValue};
use super::vetoes::Vetoes;
use crate::pile::PileKind;
use crate::shipped::lua_library;
use crate::shuffle::{DealNumber, SplitMix};

/// The work allowed for running a script's text, or for asking a rule about every pair of cards.
pub(super) const LOADING_BUDGET: u64 = 10_000_000;
/// The work allowed for one call of a hook.
pub(super) const HOOK_BUDGET: u64 = 2_000_000;

const OPTIONS: SandboxOptions = SandboxOptions {
    megabytes: 16,
    instead_of_random: Some("use `game:shuffle`"),
    instead_of_late_globals: Some("use `local`, or `game.variables` to keep it"),
};

static LIBRARY: LazyLock<Vec<TrustedCode>> =
    LazyLock::new(|| lua_library().map(|(_, text)| TrustedCode::new(text)).collect());
static BRIDGE: TrustedCode = TrustedCode::new(include_str!("bridge.lua"));

/// A Lua state that has run a variant's scripts. Clones share it, one call at a time.
#[derive(Clone)]
pub(crate) struct ScriptRunner(Arc<Mutex<LuaState>>);

/// What the bridge must know of a variant to show its positions to hooks.
#[derive(Clone, Default)]
pub(crate) struct GameShape {
    /// How many piles there are of each kind.
    pub pile_counts: [usize; PileKind::ALL.len()],
    pub variables: Vec<String>,
    /// How many recycles or redeals there are, if they are limited.
    pub redeals: Option<u8>,
}

pub(super) struct LuaState {
    pub sandbox: Sandbox,
    bridge: mlua::Table,
    /// By [`Hook`](super::hook::Hook).
    pub functions: Vec<Function>,
    /// The variant's script, then those that it extends.
    pub sources: Vec<ScriptText>,
    pub shape: GameShape,
    faults: usize,
    last_fault: Option<ScriptError>,
    /// Only in a fork, so that `check` still sees a hook that changes its mind.
    pub vetoes: Option<Vetoes>,
}

/// What is behind `game:shuffle`: the new order of a list, as places from 1.
fn shuffled_order(
    _: &mlua::Lua,
    (deal, shuffle, length): (u64, u32, u16),
) -> mlua::Result<Vec<u16>> {
    let deal = DealNumber::new(deal).map_err(mlua::Error::runtime)?;
    let mut order: Vec<_> = (1..=length).collect();
    SplitMix::for_shuffle(deal, shuffle).shuffle(&mut order);
    Ok(order)
}

impl LuaState {
    fn new() -> Result<LuaState, ScriptError> {
        let sandbox = Sandbox::new(OPTIONS)?;
        sandbox.mute(true);
        LIBRARY.iter().try_for_each(|file| sandbox.add_library(file))?;
        let shuffler = sandbox.lua().create_function(shuffled_order);
        let shuffler = shuffler.map_err(|error| sandbox.translate(&error))?;
        let (bridge, functions) = sandbox.run_trusted(&BRIDGE, shuffler)?;
        let shape = GameShape::default();
        Ok(LuaState {
            sandbox,
            bridge,
            functions,
            sources: Vec::new(),
            shape,
            faults: 0,
            last_fault: None,
            vetoes: None,
        })
    }

    /// Calls one of the bridge's functions.
    pub fn call<R: FromLuaMulti>(
        &mut self,
        name: &str,
        work: u64,
        arguments: impl IntoLuaMulti,
    ) -> Result<R, ScriptError> {
        let entry = self.bridge.raw_get(name).map_err(|error| self.sandbox.translate(&error));
        let result = entry.and_then(|entry| self.sandbox.call(&entry, work, arguments));
        result.map_err(|fault| self.note_fault(fault))
    }

    pub fn note_fault(&mut self, fault: ScriptError) -> ScriptError {
        self.faults += 1;
        self.last_fault.insert(fault).clone()
    }
}

impl ScriptRunner {
    pub fn new() -> Result<ScriptRunner, ScriptError> {
        Ok(ScriptRunner(Arc::new(Mutex::new(LuaState::new()?))))
    }

    pub(super) fn state(&self) -> MutexGuard<'_, LuaState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs a script, and returns its variant's table.
    pub fn run(&self, source: &ScriptText) -> Result<ScriptTable, ScriptError> {
        let (state, source) = (&mut *self.state(), &Arc::new(source.clone()));
        state.sources.push(ScriptText::clone(source));
        let returned: mlua::Value = state.sandbox.run(source, LOADING_BUDGET)?;
        let expected = "a script must end with `return variant { ... }`";
        if source.text.trim().is_empty() {
            return Err(source.error(format!("the file is empty; {expected}")));
        } else if !returned.is_table() {
            return Err(source.error(expected));
        }
        match Copier::new(source, &mut state.functions).copy(returned, "")? {
            ScriptValue::Table(table) => Ok(table),
            _ => Err(source.error(expected)),
        }
    }

    /// An error in the variant's own script.
    pub fn error(&self, message: impl ToString) -> ScriptError {
        ScriptError::new(self.state().sources.first().map_or("", |source| &source.file), message)
    }

    /// The work of all calls so far.
    pub fn work_done(&self) -> u64 {
        self.state().sandbox.work_done()
    }

    pub fn faults(&self) -> usize {
        self.state().faults
    }

    pub fn take_fault(&self) -> Option<ScriptError> {
        self.state().last_fault.take()
    }
}
