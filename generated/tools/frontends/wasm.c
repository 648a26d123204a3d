/* Tangled from chapters/tools/frontends/wasm.nw. Do not edit. */
/* The function that the WebAssembly module exports. */
#include "wasm.h"
#include "json-server.h"

char *answer_web_request(const char *request, size_t length) {
  writer reply = {0};
  answer_json_request(request, length, &reply);
  if (reply.failure)
    free_writer(&reply);
  get_written_text(&reply);
  return reply.text;
}
