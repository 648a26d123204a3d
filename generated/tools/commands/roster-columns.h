/* Tangled from chapters/tools/commands/roster-columns.nw. Do not edit. */
/* Converts a roster's headings and cells to the library's. */
#ifndef ROSTER_COLUMNS_H
#define ROSTER_COLUMNS_H
#include "bestiary.h"

/* The columns of morale_game_roster and then, if it has a score, "type". */
typedef struct {
  const morale_game_kind *kind;
  csv_column list[MORALE_MOST_COLUMNS + 2];
  int count;       /* without "type" */
  int score_index; /* or 0 */
} roster_columns;

/* The columns to read from a roster for `kind`. */
roster_columns get_roster_columns(const morale_game_kind *kind);

/* Rewrites file->selected, which has those columns, for morale_game_start.
   `parsed` starts zeroed, and after success is for free_bestiary. */
bool interpret_roster(const roster_columns *columns, csv_file *file,
                      bestiary *parsed, morale_error *error);
#endif
