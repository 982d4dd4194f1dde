/* Lua takes strings, numbers and formatting from wasi-libc. Its `io` and `os` libraries, which the
   sandbox never opens, would bring in the rest, and with it imports that no page can give. The
   linker takes these definitions first. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#pragma clang diagnostic ignored "-Wunused-parameter"

/* The two that a script can reach: the seed of Lua's hashes, and the pivot of a long sort. */
time_t time(time_t *now) { return now ? (*now = 0) : 0; }
uint32_t arc4random(void) { return 0; }

char *getenv(const char *name) { return NULL; }
FILE *fopen(const char *restrict path, const char *restrict mode) { return NULL; }
FILE *freopen(const char *restrict path, const char *restrict mode, FILE *restrict old) { return NULL; }
int remove(const char *path) { return -1; }
int rename(const char *from, const char *to) { return -1; }
_Noreturn void exit(int status) { __builtin_trap(); }

/* mlua gives Lua its memory from Rust's heap. libc's heap would claim the same addresses. */
void *malloc(size_t bytes) { return NULL; }
void *__libc_malloc(size_t bytes) { return NULL; }
void *calloc(size_t count, size_t bytes) { return NULL; }
void *realloc(void *old, size_t bytes) { return NULL; }
void free(void *old) {}

/* The system calls beneath the three standard streams. */
enum { BAD_DESCRIPTOR = 8 };
#define FAILS(call, ...) int __imported_wasi_snapshot_preview1_##call(__VA_ARGS__) { return BAD_DESCRIPTOR; }
FAILS(fd_close, int fd)
FAILS(fd_fdstat_get, int fd, int stat)
FAILS(fd_read, int fd, int buffers, int count, int done)
FAILS(fd_write, int fd, int buffers, int count, int done)
FAILS(fd_seek, int fd, long long offset, int whence, int position)

/* If nothing names the constructors, the linker runs them and the destructors around every export. */
void __wasm_call_ctors(void);
void parlour_name_constructors(void) { __wasm_call_ctors(); }
