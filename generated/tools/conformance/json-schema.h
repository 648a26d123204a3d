/* Tangled from chapters/tools/conformance/json-schema.nw. Do not edit. */
/* Translates the model to JSON Schema. */
#ifndef JSON_SCHEMA_H
#define JSON_SCHEMA_H
#include "tools/commands/request.h"

/* Writes the schema of the request's catalogue and verbs to its report. */
void write_json_schema(const verb_request *request);
#endif
