/* Tangled from chapters/engine/odds/distribution.nw. Do not edit. */
/* A map from fixed-width keys to integer weights over a shared total. */
#ifndef MORALE_DISTRIBUTION_H
#define MORALE_DISTRIBUTION_H
#include "budget.h"

typedef struct {
  size_t width, count; /* of ints in a key, and of entries */
  int *keys;
  mpz_t *weights, total_weight;
  size_t last_index; /* of the entry last appended or inserted */
  size_t key_capacity, weight_capacity, slot_count;
  morale_array slots; /* of uint32_t: 0, or an entry's index plus 1 */
  morale_budget *budget;
} morale_distribution;

static inline int *morale_get_key(const morale_distribution *map,
                                  size_t index) {
  return map->keys + index * map->width;
}

void morale_init_distribution(morale_distribution *map, morale_budget *budget);
void morale_clear_distribution(morale_distribution *map);
void morale_swap_distributions(morale_distribution *left,
                               morale_distribution *right);

/* Removes every entry, keeps the memory, and sets the total weight to 1. */
void morale_reset_distribution(morale_distribution *map, size_t width);

/* Sorts the entries by key. No key may be inserted afterwards. */
void morale_sort_distribution(morale_distribution *map);

/* In a sorted distribution of width 1, returns the index of the first key that
   is `key` or more; or the count, if there is none. */
size_t morale_find_lower_bound(const morale_distribution *map, int64_t key);
/* Appends an entry for `key`, and returns its weight, which is 0. */
mpz_ptr morale_append_key(morale_distribution *map, const int *key);

/* Returns the weight of `key`, after appending an entry if it has none. */
mpz_ptr morale_insert_key(morale_distribution *map, const int *key);

/* Adds `left` times `right` to the weight of `key`. */
void morale_add_product(morale_distribution *map, const int *key,
                        mpz_srcptr left, mpz_srcptr right);

/* Multiplies every weight and the total weight by `factor`. */
void morale_scale_distribution(morale_distribution *map, mpz_srcptr factor);
#endif
