//! A Lua state that reports each allocation and its instructions to a [`Meter`].
//!
//! This goes beneath mlua, for two reasons. Only the allocator sees what `..` makes. And when
//! mlua's own hook raises an error, it closes the running function's `<close>` variables from inside
//! the hook, where Lua counts no instructions.

#![expect(unsafe_code, reason = "mlua has no safe way to Lua's allocator or to a plain hook")]

use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::Arc;

use mlua::{Lua, LuaOptions, StdLib, ffi};

use crate::fault::ScriptLine;
use crate::meter::{Exhausted, Meter};

/// How many instructions pass between looks at the meter. A prime, so as to fall out of step with
/// loops.
const STRIDE: c_int = 199;
/// Memory may pass its limit by this factor within one instruction, so that the next can name the
/// line.
const OVERDRAFT: usize = 3;
/// A `TString`'s header and its closing zero.
const TEXT_OVERHEAD: usize = 2 * size_of::<usize>() + 9;
/// Texts up to this length are shared, so whether one is made anew depends on the collector.
const SHARED_TEXT: usize = 40;
/// With calls this deep, it is they that have filled the memory.
const DEEP: usize = 2_000;

/// What the allocator and the hook find behind Lua's user-data pointer.
struct AllocatorData {
    meter: Arc<Meter>,
    state: *mut ffi::lua_State,
    /// mlua's allocator, which does the work and enforces the overdraft.
    inner: ffi::lua_Alloc,
    inner_data: *mut c_void,
}

pub(crate) struct MeteredLua {
    pub lua: Lua,
    pub meter: Arc<Meter>,
}

impl MeteredLua {
    pub fn new(memory_limit: usize) -> mlua::Result<MeteredLua> {
        let lua = Lua::new_with(StdLib::TABLE | StdLib::STRING | StdLib::MATH, LuaOptions::new())?;
        lua.set_memory_limit(memory_limit.saturating_mul(OVERDRAFT))?;
        let meter = Arc::new(Meter::new(memory_limit, lua.used_memory()));
        // SAFETY: the state is locked. The data lives until `drop` has put mlua's allocator back.
        lua.exec_raw_lua(|raw| unsafe {
            let (state, mut inner_data) = (raw.state(), ptr::null_mut());
            let inner = ffi::lua_getallocf(state, &mut inner_data);
            let data = Box::new(AllocatorData { meter: meter.clone(), state, inner, inner_data });
            ffi::lua_setallocf(state, allocate, Box::into_raw(data).cast());
        });
        Ok(MeteredLua { lua, meter })
    }

    /// Starts a call, whose count owes nothing to those before it.
    pub fn grant(&self, work: u64) {
        if self.meter.needs_collection() {
            // Only a finaliser could make this fail, and scripts have none.
            self.lua.gc_collect().ok();
        }
        self.meter.grant(work);
        self.meter.take_fault();
        // SAFETY: the state is locked, and has this module's allocator.
        self.lua.exec_raw_lua(|raw| unsafe { look_after(raw.state(), STRIDE) });
    }
}

impl Drop for MeteredLua {
    fn drop(&mut self) {
        // SAFETY: the state is locked, and its user data is the box that `new` made.
        self.lua.exec_raw_lua(|raw| unsafe {
            let data = Box::from_raw(allocator_data(raw.state()));
            ffi::lua_sethook(raw.state(), None, 0, 0);
            ffi::lua_setallocf(raw.state(), data.inner, data.inner_data);
        });
    }
}

/// # Safety
/// The state must be a live [`MeteredLua`]'s, as for all the functions below.
unsafe fn allocator_data(state: *mut ffi::lua_State) -> *mut AllocatorData {
    let mut data = ptr::null_mut();
    unsafe { ffi::lua_getallocf(state, &mut data) };
    data.cast()
}

/// Has the hook called every so many instructions. Lua allows this at any moment.
unsafe fn look_after(state: *mut ffi::lua_State, instructions: c_int) {
    unsafe { ffi::lua_sethook(state, Some(count_instructions), ffi::LUA_MASKCOUNT, instructions) }
}

/// For a new block, Lua passes the type of the object as `old_size`.
unsafe extern "C" fn allocate(
    data: *mut c_void,
    old: *mut c_void,
    old_size: usize,
    size: usize,
) -> *mut c_void {
    let AllocatorData { meter, state, inner, inner_data } = unsafe { &*data.cast() };
    let new = unsafe { inner(*inner_data, old, old_size, size) };
    if new.is_null() && size > 0 {
        meter.stop(Exhausted::Memory, Vec::new());
    } else if !old.is_null() {
        meter.note_resize(old.addr(), old_size, size);
    } else {
        meter.note_resize(0, 0, size);
        if old_size == ffi::LUA_TSTRING as usize && size > TEXT_OVERHEAD + SHARED_TEXT {
            meter.note_text(new.addr(), size - TEXT_OVERHEAD);
        }
    }
    if size > 0 && (meter.is_over_memory() || meter.is_over_work() || meter.is_stopped()) {
        unsafe { look_after(*state, 1) };
    }
    new
}

/// Once a call is stopped, every instruction fails. So `pcall` and `__close` gain it nothing.
unsafe extern "C-unwind" fn count_instructions(
    state: *mut ffi::lua_State,
    frame: *mut ffi::lua_Debug,
) {
    // The error jumps over this function, so nothing in it may need dropping by then.
    unsafe {
        let meter = &*(*allocator_data(state)).meter;
        if !meter.is_stopped() {
            meter.charge_instructions(STRIDE as u64, variable_arguments(state, frame));
            if meter.is_over_work() || meter.is_over_memory() {
                enforce(Lua::get_or_init_from_ptr(state), meter);
            }
            look_after(state, STRIDE);
        }
        if meter.is_stopped() {
            look_after(state, 1);
            ffi::lua_pushboolean(state, 0);
            ffi::lua_error(state);
        }
    }
}

/// Stops the call, unless it was only garbage that had filled its memory.
fn enforce(lua: &Lua, meter: &Meter) {
    if meter.is_over_memory() {
        lua.gc_collect().ok();
        meter.charge_forced_collection();
    }
    let exhausted = match (meter.is_over_memory(), meter.is_over_work()) {
        (true, _) if lua.inspect_stack(DEEP, |_| ()).is_some() => Exhausted::Stack,
        (true, _) => Exhausted::Memory,
        (_, true) => Exhausted::Work,
        _ => return,
    };
    meter.stop(exhausted, ScriptLine::running(lua));
}

/// How many values the running function has in `...`, to the power of two below, or 0 if few.
unsafe fn variable_arguments(state: *mut ffi::lua_State, frame: *mut ffi::lua_Debug) -> usize {
    let (mut found, mut next) = (0, 256);
    while !unsafe { ffi::lua_getlocal(state, frame, -next) }.is_null() {
        unsafe { ffi::lua_pop(state, 1) };
        (found, next) = (next as usize, next * 2);
    }
    found
}
