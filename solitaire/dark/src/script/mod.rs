//! All use of Lua: a sandboxed state for each variant.

mod budget;
mod calls;
mod error;
mod outcome;
mod value;
mod vetoes;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

pub use error::ScriptError;
pub(crate) use error::Source;
use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, StdLib};
pub(crate) use value::{Table, Value};

use crate::library::lua_library;
use crate::text::{excerpt, suggestion};
use budget::Budget;
use vetoes::Vetoes;

/// One of a script's functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hook(usize);

/// The library's rules that piles have unless the script says otherwise.
#[derive(Clone, Copy)]
pub(crate) enum Standard {
    Nothing,
    Anything,
    Ace,
    BaseRank,
    UpInSuit,
    UpInSuitWrapping,
}

impl From<Standard> for Hook {
    /// `bridge.lua` lists the functions in the same order.
    fn from(standard: Standard) -> Hook {
        Hook(standard as usize)
    }
}

/// A Lua state that has run a variant's scripts. Clones share it, one call at a time.
#[derive(Clone)]
pub(crate) struct Script(Arc<Mutex<State>>);

struct State {
    lua: Lua,
    budget: Arc<Budget>,
    sandbox: mlua::Table,
    bridge: mlua::Table,
    /// By [`Hook`].
    functions: Vec<Function>,
    /// The variant's script, then those that it extends.
    sources: Vec<Arc<Source>>,
    faults: usize,
    last_fault: Option<ScriptError>,
    /// Only in a fork, so that `check` still sees a hook that changes its mind.
    vetoes: Option<Vetoes>,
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

impl State {
    fn new() -> mlua::Result<State> {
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
        let bridge: mlua::Table =
            load(bridge).call((globals, calls::shuffler(&lua)?, undefined))?;
        let functions = bridge.get("standard")?;
        let (sources, faults, last_fault, vetoes) = (Vec::new(), 0, None, None);
        Ok(State { lua, budget, sandbox, bridge, functions, sources, faults, last_fault, vetoes })
    }

    fn note_fault(&mut self, fault: ScriptError) -> ScriptError {
        self.faults += 1;
        self.last_fault.insert(fault).clone()
    }

    fn run(&self, source: &Source) -> mlua::Result<mlua::Value> {
        self.budget.grant(budget::LOADING);
        let environment = self.sandbox.get::<Function>("environment")?.call(())?;
        let name = format!("={}{}", error::CHUNK, self.sources.len() - 1);
        let chunk = self.lua.load(&source.text).set_name(name).set_mode(ChunkMode::Text);
        let returned = chunk.set_environment(environment).call(())?;
        self.sandbox.get::<Function>("freeze")?.call::<()>(())?;
        Ok(returned)
    }
}

/// Lua gives no place when memory runs out, so this runs the script again and watches its lines.
fn last_line(source: &Arc<Source>) -> Option<usize> {
    let state = State { sources: vec![Arc::clone(source)], ..State::new().ok()? };
    let line = state.budget.trace(&state.lua).ok()?;
    state.run(source).err()?;
    Some(line.load(Relaxed)).filter(|&line| line > 0)
}

impl Script {
    pub fn new() -> Result<Script, ScriptError> {
        let state = State::new().map_err(|error| error::translate(&error, &[]))?;
        Ok(Script(Arc::new(Mutex::new(state))))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs a script, and returns its variant's table.
    pub fn run(&self, source: &Arc<Source>) -> Result<Table, ScriptError> {
        let state = &mut *self.state();
        state.sources.push(Arc::clone(source));
        let returned = state.run(source).map_err(|error| {
            let mut fault = error::translate(&error, &state.sources);
            if fault.line.is_none() {
                let line = (fault.message == budget::OUT_OF_MEMORY).then(|| last_line(source));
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
        match value::Copier::new(source, &mut state.functions).copy(returned, "")? {
            Value::Table(table) => Ok(table),
            _ => Err(source.error(expected)),
        }
    }

    /// A state of its own with the same functions, for a search on another thread.
    pub fn fork(&self) -> Result<Script, ScriptError> {
        let (fork, sources) = (Script::new()?, self.state().sources.clone());
        sources.iter().try_for_each(|source| fork.run(source).map(drop))?;
        fork.state().vetoes = Some(Vetoes::default());
        Ok(fork)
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
