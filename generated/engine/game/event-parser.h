/* Tangled from chapters/engine/game/event-parser.nw. Do not edit. */
/* Parsing the arguments of an event. */
#ifndef MORALE_EVENT_PARSER_H
#define MORALE_EVENT_PARSER_H
#include "morale.h"

/* Storage for the struct of arguments of any event. */
typedef union {
  long double alignment;
  char bytes[2048];
} morale_argument_buffer;

/* Parses `text` into `arguments`, the zeroed struct that `event` describes. */
bool morale_parse_arguments(const morale_game *game, const morale_event *event,
                            const char *text, void *arguments,
                            morale_error *error);
#endif
