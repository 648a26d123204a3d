/* Tangled from chapters/engine/game/game.nw. Do not edit. */
/* What the events of a kind of game may call. */
#ifndef MORALE_GAME_H
#define MORALE_GAME_H
#include "event-parser.h"
#include "record.h"

/* Returns the records of `list`, as an array of the list's own type. */
void *morale_game_records(const morale_game *game, int list);

/* While a game starts, returns the campaign's previous game; otherwise NULL. */
const morale_game *morale_game_last(const morale_game *game);

/* Returns what the kind's `table` loaded, or NULL. */
const void *morale_game_table(const morale_game *game);

/* The column of a record's `int throw_count`, which it passes to
   morale_dice_select_stream. */
#define MORALE_THROW_COUNT_COLUMN(offset)                                      \
  { "throw-count", MORALE_NUMBER, offset, .max = 1000000, .hidden = true }

/* Applies the event of `context`, first adding a record called `new_name` if
   the event targets a new one. */
bool morale_apply_event(morale_happening *context, const char *new_name);

/* Finishes the dice of `context`, and validates the changed records. If that
   fails or `is_applied` is false, reverts the game and returns false. */
bool morale_end_transaction(const morale_happening *context, bool is_applied);
#endif
