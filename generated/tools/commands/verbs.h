/* Tangled from chapters/tools/commands/verbs.nw. Do not edit. */
/* The table of the verbs that need no operating system. */
#ifndef VERBS_H
#define VERBS_H
#include "request.h"

#define VERB(name) extern const verb_descriptor verb_##name;
#define NATIVE_VERB VERB
#include "verbs.def"
#undef NATIVE_VERB
#undef VERB

/* In the spine's order; ends with NULL. */
extern const verb_descriptor *const portable_verbs[];
#endif
