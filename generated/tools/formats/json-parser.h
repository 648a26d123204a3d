/* Tangled from chapters/tools/formats/json-parser.nw. Do not edit. */
/* Parses one line of JSON within limits, preserving its id's text. */
#ifndef JSON_PARSER_H
#define JSON_PARSER_H
#include "writer.h"
#include <jansson.h>

enum { LONGEST_LINE = 16777216 }; /* in bytes; a longer one is rejected */

enum { MAX_JSON_VALUES = 1500000 };

/* Whether the `length` bytes of `json` have at most MAX_JSON_VALUES values. */
bool is_within_value_limit(const char *json, size_t length);

/* Part of a JSON text. It is not terminated by a null byte. */
typedef struct {
  const char *text;
  size_t length;
} json_slice;

/* Returns the value of `line`, for json_decref, or NULL on failure. In either
   case, if the line has a member "id" whose value is valid JSON, sets *id to
   that value's text. */
json_t *parse_json_request(json_slice line, json_slice *id,
                           morale_error *error);
#endif
