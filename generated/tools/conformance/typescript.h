/* Tangled from chapters/tools/conformance/typescript.nw. Do not edit. */
/* Translates the model to TypeScript declarations. */
#ifndef TYPESCRIPT_H
#define TYPESCRIPT_H
#include "tools/commands/request.h"

/* Writes the types of the request's catalogue and verbs to its report. */
void write_typescript(const verb_request *request);
#endif
