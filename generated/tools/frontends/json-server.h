/* Tangled from chapters/tools/frontends/json-server.nw. Do not edit. */
/* The JSON front end. */
#ifndef JSON_SERVER_H
#define JSON_SERVER_H
#include "tools/formats/writer.h"

/* Writes to `out` one line that answers the `length` bytes of `line`, and does
   no other I/O. Returns false if that line is an error. */
bool answer_json_request(const char *line, size_t length, writer *out);
#endif
