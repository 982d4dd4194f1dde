//! One Lua state, and the calls into it.

use mlua::chunk::ChunkMode;
use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, Table, Value};

use crate::error::{ScriptError, ScriptText};
use crate::fault::{LuaFault, NESTED_TOO_DEEPLY, SCRIPT_CHUNK, ScriptLine};
use crate::hints::{excerpt, suggestion};
use crate::meter::Exhausted;
use crate::metered_lua::MeteredLua;
use crate::trusted::TrustedCode;

static METATABLES: TrustedCode = TrustedCode::new(include_str!("lua/metatables.lua"));
static ALLOW_LIST: TrustedCode = TrustedCode::new(include_str!("lua/allow_list.lua"));
static ENVIRONMENT: TrustedCode = TrustedCode::new(include_str!("lua/environment.lua"));

/// The budget for running trusted code, which is no script's doing.
const SETTING_UP: u64 = 10_000_000;
/// The work of finding the nearest name to a misspelt one.
const SUGGESTING: u64 = 5_000;

/// What differs between one kind of script and another.
#[derive(Clone, Copy, Debug)]
pub struct SandboxOptions {
    /// The most memory that scripts may hold.
    pub megabytes: usize,
    /// Advice for a script that asks for `math.random`, such as "use `dice:roll`".
    pub instead_of_random: Option<&'static str>,
    /// With this advice, a script that sets a global after it has returned gets an error.
    pub instead_of_late_globals: Option<&'static str>,
}

impl Default for SandboxOptions {
    fn default() -> SandboxOptions {
        SandboxOptions { megabytes: 16, instead_of_random: None, instead_of_late_globals: None }
    }
}

/// A Lua state for scripts that may trust each other, and need not be trusted.
///
/// Budgets hold only for what runs through [`run`](Self::run) and [`call`](Self::call). Read a
/// script's tables with mlua's raw methods, since a metamethod is the script's code too.
pub struct Sandbox {
    state: MeteredLua,
    globals: Table,
    /// What `environment.lua` returns.
    environment: Table,
    xpcall: Function,
    on_error: Function,
    scripts: Vec<ScriptText>,
}

impl Sandbox {
    /// A state with the part of standard Lua that is safe and the same everywhere.
    ///
    /// # Errors
    /// If there is too little memory even for that.
    pub fn new(options: SandboxOptions) -> Result<Sandbox, ScriptError> {
        Sandbox::build(options).map_err(|error| LuaFault::from(&error).locate(&[], 0))
    }

    fn build(options: SandboxOptions) -> mlua::Result<Sandbox> {
        let memory = options.megabytes << 20;
        let state = MeteredLua::new(memory)?;
        state.grant(SETTING_UP);
        let lua = &state.lua;

        let meter = state.meter.clone();
        // A function that is about to do much in one step asks first. Lua's numbers may be any size.
        let spend = lua.create_function(move |lua, (work, bytes): (f64, Option<f64>)| {
            meter.charge(work as u64);
            if bytes.is_some_and(|bytes| bytes > memory as f64) {
                meter.stop(Exhausted::Memory, ScriptLine::running(lua));
            } else if meter.is_over_work() {
                meter.stop(Exhausted::Work, ScriptLine::running(lua));
            }
            Ok(!meter.is_stopped())
        })?;
        let meter = state.meter.clone();
        let undefined =
            lua.create_function(move |_, (name, known): (mlua::BString, Vec<String>)| {
                meter.charge(SUGGESTING);
                let name = excerpt(&String::from_utf8_lossy(&name));
                let hint = suggestion(&name, known.iter().map(String::as_str));
                Ok(format!("`{name}` is not defined{hint}"))
            })?;
        let meter = state.meter.clone();
        let on_error = lua.create_function(move |lua, error: Value| {
            meter.note_fault(|| LuaFault::raised(lua, &error));
            Ok(())
        })?;

        let metatables: Table = METATABLES.chunk(lua)?.call(())?;
        let globals: Table =
            ALLOW_LIST.chunk(lua)?.call((spend, metatables, options.instead_of_random))?;
        let arguments = (&globals, undefined, options.instead_of_late_globals);
        let environment = ENVIRONMENT.chunk(lua)?.call(arguments)?;
        let xpcall = lua.globals().get("xpcall")?;
        Ok(Sandbox { state, globals, environment, xpcall, on_error, scripts: Vec::new() })
    }

    /// The state, for making values and functions to give to scripts.
    pub fn lua(&self) -> &Lua {
        &self.state.lua
    }

    /// Runs code that sees what scripts see. The globals that it sets are there for every script.
    ///
    /// # Errors
    /// If the code fails.
    pub fn add_library(&self, code: &TrustedCode) -> Result<(), ScriptError> {
        let chunk = code.chunk(self.lua()).map(|chunk| chunk.set_environment(self.globals.clone()));
        let function = chunk.and_then(|chunk| chunk.into_function());
        self.call(&function.map_err(|error| self.translate(&error))?, SETTING_UP, ())
    }

    /// Runs code that has all of Lua's basic, `math`, `string` and `table` functions.
    ///
    /// Its first argument is a table: `globals` is what scripts see, and `undefined(name, known)`
    /// words the error for a misspelt name.
    ///
    /// # Errors
    /// If the code fails.
    pub fn run_trusted<R: FromLuaMulti>(
        &self,
        code: &TrustedCode,
        arguments: impl IntoLuaMulti,
    ) -> Result<R, ScriptError> {
        let function = code.chunk(self.lua()).and_then(|chunk| chunk.into_function());
        let function = function.map_err(|error| self.translate(&error))?;
        self.call(&function, SETTING_UP, (&self.environment, arguments))
    }

    /// Runs a script, with globals of its own, and gives what it returns.
    ///
    /// # Errors
    /// If it is not Lua text, fails, or needs more than this much work.
    pub fn run<R: FromLuaMulti>(
        &mut self,
        script: &ScriptText,
        work: u64,
    ) -> Result<R, ScriptError> {
        let (number, function) = (self.scripts.len(), self.prepare(script)?);
        let returned = self.try_call(&function, work, ());
        self.state.grant(SETTING_UP);
        let frozen = self.environment.get::<Function>("freeze").and_then(|freeze| freeze.call(()));
        frozen
            .map_or_else(|error| Err(LuaFault::from(&error)), |()| returned)
            .map_err(|fault| fault.locate(&self.scripts, number))
    }

    /// Makes a script into a function, with globals of its own, to be [called](Self::call) later.
    ///
    /// # Errors
    /// If it is not Lua text.
    pub fn prepare(&mut self, script: &ScriptText) -> Result<Function, ScriptError> {
        self.scripts.push(script.clone());
        let number = self.scripts.len() - 1;
        self.compile(&script.text, number).map_err(|fault| self.syntax_error(fault, number))
    }

    fn compile(&self, text: &str, number: usize) -> Result<Function, LuaFault> {
        self.state.grant(SETTING_UP);
        let compile = || {
            let environment = self.environment.get::<Function>("new")?.call(())?;
            let chunk = self.lua().load(text).set_name(format!("={SCRIPT_CHUNK}{number}"));
            chunk.set_mode(ChunkMode::Text).set_environment(environment).into_function()
        };
        compile().map_err(|error| LuaFault::from(&error))
    }

    /// Lua gives no line for nesting that is too deep, so the first that has it is searched for.
    fn syntax_error(&self, fault: LuaFault, number: usize) -> ScriptError {
        let error = fault.locate(&self.scripts, number);
        if error.line.is_some() || error.message != NESTED_TOO_DEEPLY {
            return error;
        }
        let text = &self.scripts[number].text;
        let is_too_deep = |fault: LuaFault| fault.cause == NESTED_TOO_DEEPLY;
        let ends: Vec<_> = text.match_indices('\n').map(|(end, _)| end).collect();
        let sound = ends
            .partition_point(|&end| !self.compile(&text[..end], number).is_err_and(is_too_deep));
        ScriptError { line: Some(sound + 1), ..error }
    }

    /// Calls a function of this state.
    ///
    /// # Errors
    /// If it fails, needs more than this much work, or returns something other than an `R`.
    pub fn call<R: FromLuaMulti>(
        &self,
        function: &Function,
        work: u64,
        arguments: impl IntoLuaMulti,
    ) -> Result<R, ScriptError> {
        self.try_call(function, work, arguments).map_err(|fault| fault.locate(&self.scripts, 0))
    }

    fn try_call<R: FromLuaMulti>(
        &self,
        function: &Function,
        work: u64,
        arguments: impl IntoLuaMulti,
    ) -> Result<R, LuaFault> {
        self.state.grant(work);
        let result = self.xpcall.call::<(bool, R)>((function, &self.on_error, arguments));
        match (self.state.meter.take_fault(), result) {
            (Some(fault), _) => Err(fault),
            (None, Ok((true, returned))) => Ok(returned),
            // Lua had no room left to call `on_error`.
            (None, Ok((false, _))) => {
                Err(LuaFault { place: None, cause: NESTED_TOO_DEEPLY.into() })
            }
            (None, Err(error)) => Err(LuaFault::from(&error)),
        }
    }

    /// An error of one of mlua's own methods, as the first script's.
    pub fn translate(&self, error: &mlua::Error) -> ScriptError {
        LuaFault::from(error).locate(&self.scripts, 0)
    }

    /// The scripts that it has run, in order.
    pub fn scripts(&self) -> &[ScriptText] {
        &self.scripts
    }

    /// The work of all calls so far, for a budget that several share.
    pub fn work_done(&self) -> u64 {
        self.state.meter.work_done()
    }
}
