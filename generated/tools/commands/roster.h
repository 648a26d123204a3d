/* Tangled from chapters/tools/commands/roster.nw. Do not edit. */
/* Reads and checks a roster. */
#ifndef ROSTER_H
#define ROSTER_H
#include "request.h"

/* Reads the table `source`, whose selected rows are then a roster of `kind` for
   morale_game_start. Returns it for free_csv, or NULL on failure. */
csv_file *read_roster(const verb_request *request, const morale_game_kind *kind,
                      const char *source, morale_error *error);
#endif
