/* Tangled from chapters/engine/odds/throw-answers.nw. Do not edit. */
/* Lists the answers to each question about a single throw. */
#include "throw-answers.h"

#include <string.h>

#include "pool-distribution.h"

static const int *serialise_pool(morale_answer_cache *cache,
                                 const morale_pool *pool, size_t *length) {
  *length = 2;
  for (int i = 0; i < pool->count; i++)
    *length += 4 + (pool->terms[i].faces ? (size_t)pool->terms[i].sides : 0);
  int *key = morale_reserve_bytes(cache->budget, &cache->key_buffer,
                                  (double)(*length * sizeof *key));
  if (!key)
    return NULL;
  int *cursor = key;
  *cursor++ = MORALE_ASK_TOTAL;
  *cursor++ = pool->constant;
  for (int i = 0; i < pool->count; i++) {
    const morale_term *term = &pool->terms[i];
    *cursor++ = term->count;
    *cursor++ = term->faces ? -term->sides : term->sides;
    *cursor++ = term->keep;
    *cursor++ = term->subtracted;
    for (int side = 0; term->faces && side < term->sides; side++)
      *cursor++ = term->faces[side];
  }
  return key;
}

static morale_cache_entry *lookup_pool(morale_answer_cache *cache,
                                       const morale_pool *pool) {
  size_t length = 0;
  const int *key = serialise_pool(cache, pool, &length);
  morale_cache_entry *entry =
      key ? morale_lookup_cache(cache, key, length * sizeof *key) : NULL;
  if (entry && !entry->answers.count) {
    double spent_before = cache->budget->spent;
    morale_compute_totals(pool, &entry->answers);
    cache->work += cache->budget->spent - spent_before;
  }
  return morale_charge_work(cache->budget, (double)length) ? entry : NULL;
}

const morale_distribution *morale_list_totals(morale_enumerator *enumerator,
                                              const void *question,
                                              morale_distribution *buffer) {
  const morale_cache_entry *entry = lookup_pool(&enumerator->cache, question);
  return entry ? &entry->answers : buffer;
}

static bool compute_prefix_sums(morale_cache_entry *entry) {
  const morale_distribution *totals = &entry->answers;
  morale_distribution *sums = &entry->prefix_sums;
  if (sums->count)
    return true;
  mpz_t sum;
  mpz_init(sum);
  mpz_set(sums->total_weight, totals->total_weight);
  for (size_t i = 0; i < totals->count; i++) {
    mpz_add(sum, sum, totals->weights[i]);
    mpz_set(morale_append_key(sums, &totals->keys[i]), sum);
  }
  mpz_clear(sum);
  return sums->count == totals->count;
}

static size_t find_band_end(const morale_distribution *sums,
                            const morale_threshold_query *query, size_t start) {
  int64_t limit = INT64_MAX;
  for (int i = 0; i < query->threshold_count; i++) {
    int threshold = query->thresholds[i];
    if (threshold > sums->keys[start] && threshold < limit)
      limit = threshold;
  }
  return morale_find_lower_bound(sums, limit);
}

const morale_distribution *morale_list_bands(morale_enumerator *enumerator,
                                             const void *question,
                                             morale_distribution *buffer) {
  const morale_threshold_query *query = question;
  morale_cache_entry *entry = lookup_pool(&enumerator->cache, query->pool);
  if (!entry || !compute_prefix_sums(entry))
    return buffer;
  const morale_distribution *sums = &entry->prefix_sums;
  morale_reset_distribution(buffer, 1);
  size_t end = find_band_end(sums, query, 0);
  if (end == sums->count) {
    mpz_set_ui(morale_append_key(buffer, sums->keys), 1);
    return buffer;
  }
  mpz_set(buffer->total_weight, sums->total_weight);
  mpz_set(morale_append_key(buffer, sums->keys), sums->weights[end - 1]);
  for (size_t start = end; start < sums->count; start = end) {
    end = find_band_end(sums, query, start);
    mpz_sub(morale_append_key(buffer, &sums->keys[start]),
            sums->weights[end - 1], sums->weights[start - 1]);
  }
  return buffer;
}

typedef struct {
  int face_counts[MORALE_MOST_KINDS], counts[MORALE_MOST_KINDS], base;
  morale_distribution *answers;
} multinomial;

static void generate_counts(multinomial *state, int kind,
                            mpz_srcptr initial_weight) {
  const int *faces = state->face_counts;
  while (kind < MORALE_MOST_KINDS && (kind == state->base || !faces[kind]))
    kind++;
  if (kind == MORALE_MOST_KINDS) {
    mpz_set(morale_append_key(state->answers, state->counts), initial_weight);
    return;
  }
  int *base_count = &state->counts[state->base], *count = &state->counts[kind];
  mpz_t weight;
  mpz_init_set(weight, initial_weight);
  generate_counts(state, kind + 1, weight);
  while (*base_count &&
         morale_charge_work(state->answers->budget, MORALE_RUN_COST)) {
    mpz_mul_ui(weight, weight, (unsigned)((*base_count)-- * faces[kind]));
    mpz_divexact_ui(weight, weight, (unsigned)(++*count * faces[state->base]));
    generate_counts(state, kind + 1, weight);
  }
  mpz_clear(weight);
  *base_count += *count;
  *count = 0;
}

const morale_distribution *
morale_list_kind_counts(morale_enumerator *enumerator, const void *question,
                        morale_distribution *buffer) {
  const morale_symbol_query *query = question;
  const morale_symbols *die = query->die;
  int key[2 + MORALE_MOST_KINDS] = {MORALE_ASK_KINDS, query->dice_count};
  for (int side = 0; side < die->sides; side++)
    key[2 + die->kind_of[side]]++;
  morale_cache_entry *entry = morale_lookup_cache(
      &enumerator->cache, key, (size_t)(2 + die->kinds) * sizeof *key);
  if (!entry)
    return buffer;
  if (!entry->answers.count) {
    double spent_before = enumerator->budget.spent;
    unsigned long dice_count = (unsigned long)query->dice_count;
    multinomial state = {.base = die->kind_of[0], .answers = &entry->answers};
    memcpy(state.face_counts, key + 2, sizeof state.face_counts);
    state.counts[state.base] = query->dice_count;
    morale_reset_distribution(state.answers, (size_t)die->kinds);
    mpz_ui_pow_ui(state.answers->total_weight, (unsigned)die->sides,
                  dice_count);
    mpz_t weight;
    mpz_init(weight);
    mpz_ui_pow_ui(weight, (unsigned)state.face_counts[state.base], dice_count);
    generate_counts(&state, 0, weight);
    mpz_clear(weight);
    enumerator->cache.work += enumerator->budget.spent - spent_before;
  }
  return &entry->answers;
}

const morale_distribution *morale_list_draws(morale_enumerator *enumerator,
                                             const void *question,
                                             morale_distribution *buffer) {
  const morale_draw_query *query = question;
  unsigned n = (unsigned)query->chit_count, m = (unsigned)query->marked_count,
           d = (unsigned)query->draw_count;
  mpz_ptr total = buffer->total_weight;
  morale_reset_distribution(buffer, 1);
  mpz_bin_uiui(total, n, m);
  mpz_t weight, undrawn;
  mpz_inits(weight, undrawn, NULL);
  for (int j = 0; j <= query->marked_count &&
                  morale_charge_products(&enumerator->budget, 8, total, total);
       j++) {
    mpz_bin_uiui(weight, d, (unsigned)j);
    mpz_bin_uiui(undrawn, n - d, m - (unsigned)j);
    mpz_mul(weight, weight, undrawn);
    if (mpz_size(weight))
      mpz_set(morale_append_key(buffer, &j), weight);
  }
  mpz_clears(weight, undrawn, NULL);
  return buffer;
}
