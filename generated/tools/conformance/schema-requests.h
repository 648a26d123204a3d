/* Tangled from chapters/tools/conformance/schema-requests.nw. Do not edit. */
/* Writes the model's types of the verbs' requests. */
#ifndef SCHEMA_REQUESTS_H
#define SCHEMA_REQUESTS_H
#include "tools/commands/request.h"

/* Defines request, and VERB-request for each of `verbs` that batch serves. */
void define_requests(writer *out, const morale_catalogue *catalogue,
                     const verb_descriptor *const *verbs);
#endif
