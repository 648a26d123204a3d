/* Tangled from chapters/engine/dice/trace.nw. Do not edit. */
/* The part of the trace that the dice write. */
#ifndef MORALE_TRACE_H
#define MORALE_TRACE_H
#include "source.h"

/* Appends to the unfinished remark, if the dice are tracing. */
void morale_append_trace(morale_dice *dice, const char *format, ...)
    MORALE_PRINTF(2, 3);

/* As morale_append_trace with "%s", and with "%s%lld", but faster. */
void morale_trace_text(morale_dice *dice, const char *text);
void morale_trace_number(morale_dice *dice, const char *prefix,
                         long long number);
#endif
