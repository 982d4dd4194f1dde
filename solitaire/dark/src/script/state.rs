//! Runs a variant's scripts.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, StdLib};

use super::budget::{Budget, LOADING};
use super::value::{Copier, ScriptTable, ScriptValue};
use super::vetoes::Vetoes;
use crate::pile::PileKind;
use crate::script_error::{CHUNK, OUT_OF_MEMORY, ScriptError, ScriptText, translate};
use crate::shipped::lua_library;
use crate::shuffle::{DealNumber, SplitMix};
use crate::text::{excerpt, suggestion};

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
    pub lua: Lua,
    pub budget: Arc<Budget>,
    pub sandbox: mlua::Table,
    pub bridge: mlua::Table,
    /// By [`Hook`].
    pub functions: Vec<Function>,
    /// The variant's script, then those that it extends.
    pub sources: Vec<Arc<ScriptText>>,
    pub shape: GameShape,
    pub faults: usize,
    pub last_fault: Option<ScriptError>,
    /// Only in a fork, so that `check` still sees a hook that changes its mind.
    pub vetoes: Option<Vetoes>,
}

/// The sandbox, the library's files and the bridge, compiled once for all states.
fn trusted_code() -> mlua::Result<&'static [Vec<u8>]> {
    static CODE: OnceLock<mlua::Result<Vec<Vec<u8>>>> = OnceLock::new();
    let compile = || {
        let lua = Lua::new_with(StdLib::NONE, LuaOptions::new())?;
        let library = lua_library().map(|(_, text)| text);
        let texts = [include_str!("sandbox.lua")].into_iter().chain(library);
        texts
            .chain([include_str!("bridge.lua")])
            .map(|text| Ok(lua.load(text).set_name("=library").into_function()?.dump(false)))
            .collect()
    };
    CODE.get_or_init(compile).as_deref().map_err(Clone::clone)
}

/// The function behind `game:shuffle`: the new order of a list, as places from 1.
fn shuffler(lua: &Lua) -> mlua::Result<Function> {
    lua.create_function(|_, (deal, shuffle, length): (u64, u32, usize)| {
        let deal = DealNumber::new(deal).map_err(mlua::Error::runtime)?;
        if length > 1_000 {
            return Err(mlua::Error::runtime("a list to shuffle holds at most 1,000 items"));
        }
        let mut order: Vec<usize> = (1..=length).collect();
        SplitMix::for_shuffle(deal, shuffle).shuffle(&mut order);
        Ok(order)
    })
}

impl LuaState {
    fn new() -> mlua::Result<LuaState> {
        let lua = Lua::new_with(StdLib::TABLE | StdLib::STRING | StdLib::MATH, LuaOptions::new())?;
        let budget = Budget::impose(&lua)?;
        let watched = Arc::clone(&budget);
        let is_spent = lua.create_function(move |_, ()| Ok(watched.is_spent()))?;
        let undefined = lua.create_function(|_, (name, known): (String, Vec<String>)| {
            let hint = suggestion(&name, known.iter().map(String::as_str));
            Ok(format!("`{}` is not defined{hint}", excerpt(&name)))
        })?;

        let load = |code: &'static Vec<u8>| lua.load(code).set_mode(ChunkMode::Binary);
        let [sandbox, library @ .., bridge] = trusted_code()? else { unreachable!() };
        let sandbox: mlua::Table = load(sandbox).call((is_spent, &undefined))?;
        let globals: mlua::Table = sandbox.get("globals")?;
        for file in library {
            load(file).set_environment(globals.clone()).exec()?;
        }
        let bridge: mlua::Table = load(bridge).call((globals, shuffler(&lua)?, undefined))?;
        let functions = bridge.get("standard")?;
        let (sources, faults, last_fault, vetoes) = (Vec::new(), 0, None, None);
        Ok(LuaState {
            lua,
            budget,
            sandbox,
            bridge,
            functions,
            sources,
            shape: GameShape::default(),
            faults,
            last_fault,
            vetoes,
        })
    }

    pub fn note_fault(&mut self, fault: ScriptError) -> ScriptError {
        self.faults += 1;
        self.last_fault.insert(fault).clone()
    }

    fn run(&self, source: &ScriptText) -> mlua::Result<mlua::Value> {
        self.budget.grant(LOADING);
        let environment = self.sandbox.get::<Function>("environment")?.call(())?;
        let name = format!("={}{}", CHUNK, self.sources.len() - 1);
        let chunk = self.lua.load(&source.text).set_name(name).set_mode(ChunkMode::Text);
        let returned = chunk.set_environment(environment).call(())?;
        self.sandbox.get::<Function>("freeze")?.call::<()>(())?;
        Ok(returned)
    }
}

/// Lua gives no place when memory runs out, so this runs the script again and watches its lines.
fn last_line(source: &Arc<ScriptText>) -> Option<usize> {
    let state = LuaState { sources: vec![Arc::clone(source)], ..LuaState::new().ok()? };
    let line = state.budget.trace(&state.lua).ok()?;
    state.run(source).err()?;
    Some(line.load(Relaxed)).filter(|&line| line > 0)
}

impl ScriptRunner {
    pub fn new() -> Result<ScriptRunner, ScriptError> {
        let state = LuaState::new().map_err(|error| translate(&error, &[]))?;
        Ok(ScriptRunner(Arc::new(Mutex::new(state))))
    }

    pub(super) fn state(&self) -> MutexGuard<'_, LuaState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs a script, and returns its variant's table.
    pub fn run(&self, source: &ScriptText) -> Result<ScriptTable, ScriptError> {
        let (state, source) = (&mut *self.state(), &Arc::new(source.clone()));
        state.sources.push(Arc::clone(source));
        let returned = state.run(source).map_err(|error| {
            let mut fault = translate(&error, &state.sources);
            if fault.line.is_none() {
                let line = (fault.message == OUT_OF_MEMORY).then(|| last_line(source));
                fault = ScriptError { line: line.flatten(), ..source.error(fault.message) };
            }
            fault
        })?;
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

    pub fn faults(&self) -> usize {
        self.state().faults
    }

    pub fn take_fault(&self) -> Option<ScriptError> {
        self.state().last_fault.take()
    }
}
