/* Tangled from chapters/engine/odds/distribution.nw. Do not edit. */
/* The storage, hashing and sorting of a distribution. */
#include "distribution.h"

#include <stdlib.h>
#include <string.h>

void morale_init_distribution(morale_distribution *map, morale_budget *budget) {
  *map = (morale_distribution){.width = 1, .budget = budget};
  mpz_init(map->total_weight);
}

void morale_reset_distribution(morale_distribution *map, size_t width) {
  map->width = width;
  map->count = map->slot_count = map->last_index = 0;
  mpz_set_ui(map->total_weight, 1);
}

void morale_clear_distribution(morale_distribution *map) {
  for (size_t i = 0; i < map->weight_capacity; i++)
    mpz_clear(map->weights[i]);
  mpz_clear(map->total_weight);
  free(map->keys);
  free(map->weights);
  free(map->slots.items);
}

static bool grow_arrays(morale_distribution *map) {
  size_t capacity = 2 * map->count + 8;
  int *keys = morale_reallocate(map->budget, map->keys,
                                capacity * map->width * sizeof *keys);
  if (!keys)
    return false;
  map->keys = keys;
  map->key_capacity = capacity * map->width;
  if (map->count < map->weight_capacity)
    return true;
  mpz_t *weights =
      morale_reallocate(map->budget, map->weights, capacity * sizeof *weights);
  if (!weights)
    return false;
  map->weights = weights;
  while (map->weight_capacity < capacity)
    mpz_init(weights[map->weight_capacity++]);
  return true;
}

mpz_ptr morale_append_key(morale_distribution *map, const int *key) {
  bool is_full = map->count == map->weight_capacity ||
                 (map->count + 1) * map->width > map->key_capacity;
  if (!morale_charge_integers(map->budget, 1, map->total_weight) ||
      (is_full && !grow_arrays(map)))
    return map->budget->discarded;
  map->last_index = map->count++;
  for (size_t i = 0; i < map->width; i++)
    morale_get_key(map, map->last_index)[i] = key[i];
  mpz_ptr weight = map->weights[map->last_index];
  if (mpz_size(weight))
    mpz_set_ui(weight, 0);
  return weight;
}

static inline bool has_key(const morale_distribution *map, size_t index,
                           const int *key) {
  const int *stored = morale_get_key(map, index);
  for (size_t i = 0; i < map->width; i++)
    if (stored[i] != key[i])
      return false;
  return true;
}

static inline uint32_t *find_slot(const morale_distribution *map,
                                  const int *key) {
  uint64_t hash = 0;
  for (size_t i = 0; i < map->width; i++)
    hash = (hash + (uint32_t)key[i]) * 0x9E3779B97F4A7C15U;
  uint32_t *slots = map->slots.items;
  size_t mask = map->slot_count - 1, index = (size_t)(hash >> 32) & mask;
  while (slots[index] && !has_key(map, slots[index] - 1, key))
    index = (index + 1) & mask;
  return &slots[index];
}

static bool grow_hash_table(morale_distribution *map) {
  size_t slot_count = map->slot_count ? 4 * map->slot_count : 16;
  size_t size = slot_count * sizeof(uint32_t);
  void *slots = morale_reserve_bytes(map->budget, &map->slots, (double)size);
  if (!slots)
    return false;
  memset(slots, 0, size);
  map->slot_count = slot_count;
  for (size_t i = 0; i < map->count; i++)
    *find_slot(map, morale_get_key(map, i)) = (uint32_t)i + 1;
  return true;
}

static inline mpz_ptr insert_key(morale_distribution *map, const int *key) {
  if (2 * map->count >= map->slot_count && !grow_hash_table(map))
    return map->budget->discarded;
  uint32_t *slot = find_slot(map, key);
  if (*slot) {
    map->last_index = *slot - 1;
    return map->weights[map->last_index];
  }
  size_t old_count = map->count;
  mpz_ptr weight = morale_append_key(map, key);
  if (map->count > old_count)
    *slot = (uint32_t)map->count;
  return weight;
}

mpz_ptr morale_insert_key(morale_distribution *map, const int *key) {
  return insert_key(map, key);
}

void morale_add_product(morale_distribution *map, const int *key,
                        mpz_srcptr left, mpz_srcptr right) {
  if (morale_charge_products(map->budget, 1, left, right))
    mpz_addmul(insert_key(map, key), left, right);
}

void morale_scale_distribution(morale_distribution *map, mpz_srcptr factor) {
  double count = (double)map->count;
  morale_charge_integers(map->budget, count, factor);
  if (!morale_charge_products(map->budget, count, map->total_weight, factor))
    return;
  for (size_t i = 0; i < map->count; i++)
    mpz_mul(map->weights[i], map->weights[i], factor);
  mpz_mul(map->total_weight, map->total_weight, factor);
}

void morale_swap_distributions(morale_distribution *left,
                               morale_distribution *right) {
  morale_distribution temporary = *left;
  *left = *right;
  *right = temporary;
}

typedef struct {
  mpz_t weight;
  size_t width;
  int key[];
} sort_record;

static int compare_keys(const int *left, const int *right, size_t width) {
  size_t i = 0;
  while (i + 1 < width && left[i] == right[i])
    i++;
  return (left[i] > right[i]) - (left[i] < right[i]);
}

static int compare_records(const void *left, const void *right) {
  const sort_record *first = left, *second = right;
  return compare_keys(first->key, second->key, first->width);
}

void morale_sort_distribution(morale_distribution *map) {
  size_t sorted_count = 1, count = map->count, width = map->width;
  while (sorted_count < count &&
         compare_keys(morale_get_key(map, sorted_count - 1),
                      morale_get_key(map, sorted_count), width) < 0)
    sorted_count++;
  if (sorted_count >= count)
    return;
  size_t size = sizeof(sort_record) + (width + width % 2) * sizeof(int);
  morale_charge_work(map->budget, 200.0 * (double)count);
  char *records = morale_reserve_bytes(map->budget, &map->budget->scratch,
                                       (double)count * (double)size);
  if (!records)
    return;
  for (size_t i = 0; i < count; i++) {
    sort_record *record = (sort_record *)(records + i * size);
    *record->weight = *map->weights[i];
    record->width = width;
    memcpy(record->key, morale_get_key(map, i), width * sizeof(int));
  }
  qsort(records, count, size, compare_records);
  for (size_t i = 0; i < count; i++) {
    const sort_record *record = (const sort_record *)(records + i * size);
    *map->weights[i] = *record->weight;
    memcpy(morale_get_key(map, i), record->key, width * sizeof(int));
  }
}

size_t morale_find_lower_bound(const morale_distribution *map, int64_t key) {
  size_t low = 0, high = map->count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (map->keys[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
