/* Tangled from chapters/analysis/profile.nw. Do not edit. */
/* The profiles of Moldvay's rule and the inverted rule, and their distance. */
#include "profile.h"

enum { TEST_COUNT = MORALE_PROFILE_TESTS };

void morale_profile_init(morale_profile *profiles, size_t count) {
  for (size_t i = 0; i < count; i++)
    mpq_inits(profiles[i].broken[0], profiles[i].broken[1], NULL);
}

void morale_profile_clear(morale_profile *profiles, size_t count) {
  for (size_t i = 0; i < count; i++)
    mpq_clears(profiles[i].broken[0], profiles[i].broken[1], NULL);
}

static bool compute_chance(morale_solver *solver, morale_procedure *predicate,
                           const void *context, mpq_ptr chance,
                           morale_error *error) {
  morale_odds *odds = morale_odds_of(solver, predicate, context, 1, error);
  if (!odds)
    return false;
  mpq_set_ui(chance, 0, 1);
  for (size_t row = 0; row < morale_odds_rows(odds); row++)
    if (*morale_odds_outcome(odds, row))
      mpq_set_num(chance, morale_odds_get_weight(odds, row));
  mpq_set_den(chance, morale_odds_get_total_weight(odds));
  mpq_canonicalize(chance);
  return true;
}

static void play_moldvay(const void *group, int *is_broken, morale_dice *dice) {
  *is_broken = morale_moldvay_check(group, dice).result == MORALE_BREAKS;
}

bool morale_profile_compute_moldvay(morale_solver *solver, morale_moldvay group,
                                    morale_profile *profile,
                                    morale_error *error) {
  for (group.checks = 1; group.checks <= TEST_COUNT; group.checks++)
    if (!compute_chance(solver, play_moldvay, &group,
                        profile->broken[group.checks - 1], error))
      return false;
  return true;
}

typedef struct {
  const morale_inverted *group;
  int test; /* from 0 */
} inverted_query;

static void play_inverted(const void *context, int *is_broken,
                          morale_dice *dice) {
  const inverted_query *query = context;
  *is_broken = (int)morale_inverted_roll(query->group, dice).breaks_at <=
               MORALE_AT_FIRST + query->test;
}

bool morale_profile_compute_inverted(morale_solver *solver,
                                     const morale_inverted *group,
                                     morale_profile *profile,
                                     morale_error *error) {
  for (int test = 0; test < TEST_COUNT; test++)
    if (!compute_chance(solver, play_inverted, &(inverted_query){group, test},
                        profile->broken[test], error))
      return false;
  return true;
}

void morale_profile_get_distance(mpq_ptr distance, const morale_profile *a,
                                 const morale_profile *b) {
  mpq_t difference;
  mpq_init(difference);
  mpq_set_ui(distance, 0, 1);
  for (int test = 0; test < TEST_COUNT; test++) {
    mpq_sub(difference, a->broken[test], b->broken[test]);
    mpq_abs(difference, difference);
    mpq_add(distance, distance, difference);
  }
  mpq_clear(difference);
}
