/* Tangled from chapters/tools/frontends/wasm.nw. Do not edit. */
/* The function that the WebAssembly module exports. */
#ifndef WASM_H
#define WASM_H
#include <stddef.h>

/* Answers the `length` bytes of `request` as batch would. Returns a line that
   the caller frees, or NULL if there is no memory for it. */
char *answer_web_request(const char *request, size_t length);
#endif
