/* Tangled from chapters/engine/game/record-store.nw. Do not edit. */
/* A game's records as bytes: allocation, the name index and the snapshot. */
#ifndef MORALE_RECORD_STORE_H
#define MORALE_RECORD_STORE_H
#include "morale.h"

enum { MORALE_BUCKET_COUNT = 512 };

typedef struct {
  char *records, *snapshot;
  int count, snapshot_count;
  /* Each is a record's index plus 1, or 0 at the end of a chain. */
  int buckets[MORALE_BUCKET_COUNT], next_in_bucket[MORALE_MOST_RECORDS];
} morale_record_store;

struct morale_game {
  const morale_catalogue *catalogue;
  const morale_game_kind *kind;
  int system;
  void *table;
  const morale_game *previous;
  morale_short_text *value_text; /* the text of the last morale_game_entry */
  morale_record_store stores[MORALE_MOST_LISTS];
};

/* Returns a zeroed game of `kind` as one block for free(), or NULL. */
morale_game *morale_allocate_game(const morale_game_kind *kind);

/* Returns the address of `record` in `list`. */
void *morale_get_record(const morale_game *game, int list, int record);

/* Adds to `list` the record that has been written just past its last. */
void morale_commit_record(morale_game *game, int list);

/* Copies the records of every list, for morale_game_revert. */
void morale_take_snapshot(morale_game *game);

/* Returns a hash on which equal names agree. */
uint32_t morale_hash_name(const char *name);
#endif
