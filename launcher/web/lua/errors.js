// Lua's errors unwind as JavaScript exceptions, which pass over frames as `longjmp` does.

/** Not an `Error`, whose stack trace would cost more than the rest of the throw. */
const LUA_ERROR = Symbol("Lua error");

/**
 * Reading a module's table is slow, and Lua protects only a few functions.
 * @type {((state: number, data: number) => void)[]}
 */
const bodies = [];

export function throwLuaError() {
  throw LUA_ERROR;
}

/**
 * Calls a C function, and stops a Lua error from going further. A trap does go further.
 * @param {WebAssembly.Table} table
 * @param {number} index
 * @param {number} state
 * @param {number} data
 */
export function catchLuaError(table, index, state, data) {
  bodies[index] ??= table.get(index);
  try {
    bodies[index]?.(state, data);
  } catch (thrown) {
    if (thrown !== LUA_ERROR) throw thrown;
  }
}
