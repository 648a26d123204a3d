/* Tangled from chapters/engine/odds/answer-cache.nw. Do not edit. */
/* A move-to-front list of the answers to recent questions. */
#include "answer-cache.h"

#include <stdlib.h>
#include <string.h>

static morale_cache_entry *create_entry(morale_answer_cache *cache,
                                        const void *key, size_t size) {
  morale_cache_entry *entry =
      morale_reallocate(cache->budget, NULL, sizeof *entry + size);
  if (!entry)
    return NULL;
  morale_init_distribution(&entry->answers, cache->budget);
  morale_init_distribution(&entry->prefix_sums, cache->budget);
  memcpy(entry->key, key, entry->key_size = size);
  cache->work += 10000;
  return entry;
}

morale_cache_entry *morale_lookup_cache(morale_answer_cache *cache,
                                        const void *key, size_t size) {
  morale_cache_entry **link = &cache->entries, *entry;
  while ((entry = *link) &&
         (entry->key_size != size || memcmp(entry->key, key, size) != 0)) {
    cache->budget->spent += 5;
    link = &entry->next;
  }
  if (entry)
    *link = entry->next;
  else
    entry = create_entry(cache, key, size);
  if (!entry)
    return NULL;
  entry->next = cache->entries;
  return cache->entries = entry;
}

void morale_clear_cache(morale_answer_cache *cache) {
  for (morale_cache_entry *next; cache->entries; cache->entries = next) {
    next = cache->entries->next;
    morale_clear_distribution(&cache->entries->answers);
    morale_clear_distribution(&cache->entries->prefix_sums);
    free(cache->entries);
  }
  cache->work = 0;
}
