/* Tangled from chapters/tools/commands/verbs.nw. Do not edit. */
/* The table of the verbs that need no operating system. */
#include "verbs.h"

#define VERB(name) &verb_##name,
#define NATIVE_VERB(name)
const verb_descriptor *const portable_verbs[] = {
#include "verbs.def"
    NULL};
