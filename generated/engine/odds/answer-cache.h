/* Tangled from chapters/engine/odds/answer-cache.nw. Do not edit. */
/* Memoises the answers to questions. */
#ifndef MORALE_ANSWER_CACHE_H
#define MORALE_ANSWER_CACHE_H
#include "distribution.h"

/* The solver evicts every entry between problems if `work` exceeds this. */
#define MORALE_MAX_CACHED_WORK 3000000

typedef struct morale_cache_entry {
  struct morale_cache_entry *next;
  morale_distribution answers;
  morale_distribution prefix_sums; /* of the weights; empty until needed */
  size_t key_size;
  int key[];
} morale_cache_entry;

typedef struct {
  morale_budget *budget;
  morale_cache_entry *entries;
  double work;             /* spent on the entries: a bound on their size */
  morale_array key_buffer; /* in which callers serialise a question */
} morale_answer_cache;

/* Returns the entry for `size` bytes of `key`, or NULL on failure. A new entry
   has no answers, and the caller computes them. */
morale_cache_entry *morale_lookup_cache(morale_answer_cache *cache,
                                        const void *key, size_t size);

/* Frees every entry, but not the key buffer. */
void morale_clear_cache(morale_answer_cache *cache);
#endif
