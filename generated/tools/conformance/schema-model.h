/* Tangled from chapters/tools/conformance/schema-model.nw. Do not edit. */
/* Builds the model from which the schema and the types are translated. */
#ifndef SCHEMA_MODEL_H
#define SCHEMA_MODEL_H
#include "tools/commands/request.h"
#include <jansson.h>

/* Returns the model of the request's catalogue and verbs, which the caller
   owns. On failure returns NULL and sets request->report.out->failure. */
json_t *build_model(const verb_request *request);
#endif
