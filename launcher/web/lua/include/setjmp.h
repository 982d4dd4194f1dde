/* Stands in for <setjmp.h> when Lua's ldo.c is compiled for the browser. ldo.c uses setjmp and
   longjmp only through these three macros, and keeps any that are already defined. */
#pragma once

struct lua_State;
typedef void (*parlour_lua_body)(struct lua_State *, void *);

/* Calls `body`, and returns when it does or when it calls `parlour_lua_throw`. */
void parlour_lua_protect(parlour_lua_body body, struct lua_State *state, void *data);
_Noreturn void parlour_lua_throw(void);

/* The one user is luaD_rawrunprotected, whose action is always `(*f)(L, ud)`. The error's status
   is already stored in `jump` when Lua throws. */
#define LUAI_TRY(state, jump, action) parlour_lua_protect(f, state, ud)
#define LUAI_THROW(state, jump) parlour_lua_throw()
#define luai_jmpbuf char
