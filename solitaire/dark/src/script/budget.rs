//! Limits on what a script may use.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use mlua::{HookTriggers, Lua, VmState};

use crate::script_error::CHUNK;

/// Instructions for running a script's text, or for asking a rule about every pair of cards.
pub(super) const LOADING: i64 = 10_000_000;
/// Instructions for one call of a hook.
pub(super) const HOOK: i64 = 2_000_000;

const MEMORY: usize = 16 << 20;
const TOO_LONG: &str = "the script runs too long: is a loop endless?";

/// How many instructions pass between looks at the budget.
const STRIDE: u32 = 200;
/// One instruction can copy megabytes of text, which counting does not see. No honest script comes
/// near this limit, so it does not make play depend on the machine.
const BACKSTOP_MS: u64 = 1500;

/// What is left to the call in progress.
pub(super) struct Budget {
    instructions: AtomicI64,
    created: Instant,
    /// In milliseconds after `created`.
    deadline: AtomicU64,
    /// Whether the last call met the backstop.
    late: AtomicBool,
}

impl Budget {
    pub fn impose(lua: &Lua) -> mlua::Result<Arc<Budget>> {
        let budget = Arc::new(Budget {
            instructions: AtomicI64::new(0),
            created: Instant::now(),
            deadline: AtomicU64::new(0),
            late: AtomicBool::new(false),
        });
        budget.grant(LOADING);
        let watched = Arc::clone(&budget);
        lua.set_memory_limit(MEMORY)?;
        lua.set_hook(HookTriggers::new().every_nth_instruction(STRIDE), move |lua, _| {
            watched.instructions.fetch_sub(STRIDE.into(), Relaxed);
            if watched.is_spent() {
                return Err(mlua::Error::runtime(place(lua).unwrap_or_default() + TOO_LONG));
            }
            Ok(VmState::Continue)
        })?;
        Ok(budget)
    }

    /// From now on keeps the number of the script's line that is running, which is slow.
    pub fn trace(self: &Arc<Budget>, lua: &Lua) -> mlua::Result<Arc<AtomicUsize>> {
        let line = Arc::new(AtomicUsize::new(0));
        let (watched, noted) = (Arc::clone(self), Arc::clone(&line));
        lua.set_hook(HookTriggers::EVERY_LINE, move |_, frame| {
            if let Some((_, line)) = script_line(frame) {
                noted.store(line, Relaxed);
            }
            if watched.is_spent() {
                Err(mlua::Error::runtime(TOO_LONG))
            } else {
                Ok(VmState::Continue)
            }
        })?;
        Ok(line)
    }

    pub fn grant(&self, instructions: i64) {
        self.instructions.store(instructions, Relaxed);
        self.deadline.store(self.now() + BACKSTOP_MS, Relaxed);
        self.late.store(false, Relaxed);
    }

    pub fn is_spent(&self) -> bool {
        let late = self.now() > self.deadline.load(Relaxed);
        self.late.store(late, Relaxed);
        late || self.instructions.load(Relaxed) <= 0
    }

    /// Whether the last call met the backstop, and only a moment ago.
    pub fn just_ran_out_of_time(&self) -> bool {
        self.late.load(Relaxed) && self.now() < self.deadline.load(Relaxed) + BACKSTOP_MS
    }

    fn now(&self) -> u64 {
        self.created.elapsed().as_millis() as u64
    }
}

/// The innermost line of a script that is running, as Lua writes it before a message.
fn place(lua: &Lua) -> Option<String> {
    let frames = (0..20).map_while(|level| lua.inspect_stack(level, script_line));
    frames.flatten().next().map(|(chunk, line)| format!("{chunk}:{line}: "))
}

/// A frame's chunk and line, unless it is the library's.
fn script_line(frame: &mlua::debug::Debug) -> Option<(String, usize)> {
    let chunk = frame.source().short_src.filter(|name| name.starts_with(CHUNK))?;
    Some((chunk.into_owned(), frame.current_line()?))
}
