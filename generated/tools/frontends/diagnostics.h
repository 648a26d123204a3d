/* Tangled from chapters/tools/frontends/diagnostics.nw. Do not edit. */
/* Messages on standard error. */
#ifndef DIAGNOSTICS_H
#define DIAGNOSTICS_H
#include "morale.h"

/* Prints "morale: ", the formatted text without control characters, and a
   newline. */
void print_diagnostic(const char *format, ...) MORALE_PRINTF(1, 2);
#endif
