#include <setjmp.h>

/* In src/lua_errors.rs. */
void parlour_lua_catch(parlour_lua_body body, struct lua_State *state, void *data);

/* Part of the stack is in linear memory, and each function gives its share back as it returns.
   Those that an exception passes over never do. This one has a share of its own, thanks to the
   volatile, so its return sets the stack pointer to where it was on entry. */
void parlour_lua_protect(parlour_lua_body body, struct lua_State *state, void *data) {
  volatile int share = 0;
  parlour_lua_catch(body, state, data);
  (void)share;
}
