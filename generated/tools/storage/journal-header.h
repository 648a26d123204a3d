/* Tangled from chapters/tools/storage/journal-header.nw. Do not edit. */
/* Writes and reads the first line of a journal. */
#ifndef JOURNAL_HEADER_H
#define JOURNAL_HEADER_H
#include "game-records.h"

enum { JOURNAL_VERSION = 2 };

/* What a game starts from. `table` and `previous_game` may be NULL. */
typedef struct {
  const char *system, *settings;
  const morale_rows *roster, *table;
  const morale_game *previous_game; /* of a campaign */
} game_options;

/* Adds the header's members for `game`, which was started from `options`.
   `seed` is NULL for a game without one. */
void add_header_members(writer *out, const morale_game *game,
                        const game_options *options, const uint64_t *seed);

/* Adds the member "seed": a string if a double would round it. */
void add_seed_member(writer *out, uint64_t seed);

/* Reads that member. Returns false if it is absent or invalid. */
bool read_seed_member(const json_t *header, uint64_t *seed);

/* A game of the header's system and table, with the records of `state`
   unless that is NULL. The caller frees it. NULL on failure. */
morale_game *load_header_game(const morale_catalogue *catalogue, json_t *header,
                              json_t *state, morale_error *error);

/* The same, but started from the header's roster with `dice`. */
morale_game *replay_header(const morale_catalogue *catalogue, json_t *header,
                           morale_dice *dice, morale_error *error);
#endif
