/* Tangled from chapters/engine/odds/dice-by-totals.nw. Do not edit. */
/* A source of dice that takes a player's totals, and validates them. */
#include "pool-distribution.h"

static bool find_total(const morale_pool *pool, int total, bool *found,
                       morale_error *error) {
  morale_dice dice = {0};
  morale_budget budget;
  morale_distribution totals;
  morale_init_budget(&budget, &dice);
  morale_init_distribution(&totals, &budget);
  morale_compute_totals(pool, &totals);
  *found = morale_find_lower_bound(&totals, total) <
           morale_find_lower_bound(&totals, (int64_t)total + 1);
  morale_clear_distribution(&totals);
  morale_clear_budget(&budget);
  return morale_dice_finish(&dice, error);
}

static bool check_total(const morale_pool *pool, int total,
                        morale_error *error) {
  int min = morale_pool_least(pool), max = morale_pool_most(pool);
  bool is_possible = min <= total && total <= max, may_have_gaps = false;
  for (int i = 0; i < pool->count; i++)
    may_have_gaps |=
        pool->terms[i].faces && pool->terms[i].faces != morale_average_faces;
  if (is_possible && may_have_gaps &&
      !find_total(pool, total, &is_possible, error))
    return false;
  if (is_possible)
    return true;
  char name[96];
  morale_pool_text(pool, name, sizeof name);
  return morale_fail(error, MORALE_BAD_FACE, "totals",
                     "No throw of %s totals %d; its totals lie between %d "
                     "and %d.",
                     name, total, min, max);
}

morale_dice *morale_dice_by_totals(const int *totals, size_t count) {
  morale_dice *dice = morale_dice_by_hand(totals, count);
  if (dice) {
    dice->kind = MORALE_BY_TOTALS;
    dice->check_total = check_total;
  }
  return dice;
}
