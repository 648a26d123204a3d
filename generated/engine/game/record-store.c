/* Tangled from chapters/engine/game/record-store.nw. Do not edit. */
/* A game's records as bytes: allocation, the name index and the snapshot. */
#include "record-store.h"

#include <stdlib.h>
#include <string.h>

morale_game *morale_allocate_game(const morale_game_kind *kind) {
  size_t size = sizeof(morale_game) + sizeof(morale_short_text);
  for (const morale_list *list = kind->lists; list->name; list++)
    size += list->size * 2 * MORALE_MOST_RECORDS;
  morale_game *game = calloc(1, size);
  if (!game)
    return NULL;
  game->kind = kind;
  char *next = (char *)(game + 1);
  for (int list = 0; kind->lists[list].name; list++) {
    size_t array_size = kind->lists[list].size * MORALE_MOST_RECORDS;
    game->stores[list].records = next;
    game->stores[list].snapshot = next + array_size;
    game->stores[list].count = kind->lists[list].single;
    next += 2 * array_size;
  }
  game->value_text = (morale_short_text *)next;
  return game;
}

const morale_game_kind *morale_game_kind_of(const morale_game *game) {
  return game->kind;
}

int morale_game_count(const morale_game *game, int list) {
  return game->stores[list].count;
}

void *morale_get_record(const morale_game *game, int list, int record) {
  return game->stores[list].records +
         (size_t)record * game->kind->lists[list].size;
}

const char *morale_game_name(const morale_game *game, int list, int record) {
  return morale_get_record(game, list, record);
}

uint32_t morale_hash_name(const char *name) {
  morale_name_key key = morale_fold_name(name);
  uint32_t hash = 2166136261U;
  for (const char *byte = key.text; *byte; byte++)
    hash = (hash ^ (unsigned char)*byte) * 16777619U;
  return hash;
}

static size_t get_bucket(const char *name) {
  return morale_hash_name(name) % MORALE_BUCKET_COUNT;
}

int morale_game_find(const morale_game *game, int list, const char *name) {
  const morale_record_store *store = &game->stores[list];
  int match = -1;
  for (int record = store->buckets[get_bucket(name)] - 1; record >= 0;
       record = store->next_in_bucket[record] - 1) {
    const char *stored_name = morale_game_name(game, list, record);
    if (strcmp(stored_name, name) == 0)
      return record;
    if (morale_names_equal(stored_name, name))
      match = record;
  }
  return match;
}

void morale_commit_record(morale_game *game, int list) {
  morale_record_store *store = &game->stores[list];
  size_t bucket = get_bucket(morale_game_name(game, list, store->count));
  store->next_in_bucket[store->count] = store->buckets[bucket];
  store->buckets[bucket] = ++store->count;
}

void morale_take_snapshot(morale_game *game) {
  for (int list = 0; game->kind->lists[list].name; list++) {
    morale_record_store *store = &game->stores[list];
    store->snapshot_count = store->count;
    memcpy(store->snapshot, store->records,
           (size_t)store->count * game->kind->lists[list].size);
  }
}

void morale_game_revert(morale_game *game) {
  for (int list = 0; game->kind->lists[list].name; list++) {
    morale_record_store *store = &game->stores[list];
    while (store->count > store->snapshot_count) {
      size_t bucket = get_bucket(morale_game_name(game, list, --store->count));
      store->buckets[bucket] = store->next_in_bucket[store->count];
    }
    memcpy(store->records, store->snapshot,
           (size_t)store->count * game->kind->lists[list].size);
  }
}
