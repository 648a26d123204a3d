/* Tangled from chapters/tools/conformance/reply.nw. Do not edit. */
/* Sends a JSON request to this program, and inspects replies. */
#ifndef REPLY_H
#define REPLY_H
#include "tools/commands/request.h"
#include <jansson.h>

/* Returns the reply of `handler` to `request`, which the caller owns, or NULL
   if memory runs out. */
json_t *send_request(json_handler *handler, const json_t *request);

/* Returns whether `reply` contains everything in `expected`. */
bool match_reply(json_t *expected, json_t *reply);

/* Returns the string that is the member `key` of `object`, or "". */
const char *get_string_member(const json_t *object, const char *key);

/* Returns the error code of `reply`, or "". */
const char *get_error_code(const json_t *reply);

/* Writes `value` compactly, with no newline. */
void write_json_value(writer *out, const json_t *value);
#endif
