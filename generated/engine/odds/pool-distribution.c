/* Tangled from chapters/engine/odds/pool-distribution.nw. Do not edit. */
/* Selects an algorithm for each term of a pool, and combines the terms. */
#include "pool-distribution.h"

#include <stdlib.h>

#include "convolution.h"
#include "keep-highest.h"

static void compute_die(const morale_term *term, morale_distribution *die) {
  mpz_set_ui(die->total_weight, (unsigned)term->sides);
  for (int side = 0; side < term->sides; side++) {
    int face = term->faces ? term->faces[side] : side + 1;
    mpz_ptr weight = morale_insert_key(die, &face);
    mpz_add_ui(weight, weight, 1);
  }
  morale_sort_distribution(die);
}

static void compute_term(const morale_term *term, morale_distribution *totals) {
  morale_distribution die;
  morale_init_distribution(&die, totals->budget);
  morale_reset_distribution(totals, 1);
  bool drops_dice = term->keep && abs(term->keep) < term->count;
  if (drops_dice || term->faces)
    compute_die(term, &die);
  if (drops_dice)
    morale_sum_kept_dice(term, &die, totals);
  else if (term->faces)
    morale_sum_dice(term->count, &die, totals);
  else
    morale_sum_plain_dice(term->count, term->sides, totals);
  for (size_t i = 0; term->subtracted && i < totals->count; i++)
    totals->keys[i] = -totals->keys[i];
  morale_sort_distribution(totals);
  morale_clear_distribution(&die);
}

void morale_compute_totals(const morale_pool *pool,
                           morale_distribution *totals) {
  morale_distribution term;
  morale_init_distribution(&term, totals->budget);
  morale_reset_distribution(totals, 1);
  mpz_set_ui(morale_append_key(totals, (const int[]){0}), 1);
  for (int i = 0; i < pool->count; i++) {
    compute_term(&pool->terms[i], i ? &term : totals);
    if (i)
      morale_convolve(totals, &term);
  }
  bool ok = morale_check_budget(totals->budget);
  for (size_t i = 0; ok && i < totals->count; i++)
    totals->keys[i] += pool->constant;
  morale_clear_distribution(&term);
}
