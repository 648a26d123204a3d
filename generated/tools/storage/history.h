/* Tangled from chapters/tools/storage/history.nw. Do not edit. */
/* Lists every line of a journal. */
#ifndef HISTORY_H
#define HISTORY_H
#include "journal.h"

/* A new array with an item for each line, in file order: its "line",
   "version" and "after"; an event's "event", "rolled", "steps", "changes"
   and "undone"; an undo's "undo" and "event"; a seal's "seal". NULL on
   failure. */
json_t *read_history(const game_journal *journal, morale_error *error);

/* Writes the name by which errors and logs refer to `item`. */
void write_item_label(writer *out, const json_t *item);
#endif
