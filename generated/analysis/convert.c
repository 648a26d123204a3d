/* Tangled from chapters/analysis/convert.nw. Do not edit. */
/* Converts Moldvay's scores to modifiers of the inverted rule. */
#include "profile.h"
#include <stdlib.h>

enum { MAX_MODIFIER = 10 };

static void visit_profiles(morale_conversion *conversion,
                           void (*visit)(morale_profile *, size_t)) {
  for (int score = 0; score < MORALE_SCORE_COUNT; score++) {
    visit(&conversion->scores[score].moldvay, 1);
    visit(&conversion->scores[score].inverted, 1);
  }
  visit(&conversion->fearless.moldvay, 1);
  visit(&conversion->fearless.inverted, 1);
}

void morale_conversion_free(morale_conversion *conversion) {
  if (conversion)
    visit_profiles(conversion, morale_profile_clear);
  free(conversion);
}

static void update_scores(morale_conversion *conversion, int modifier,
                          const morale_profile *profile) {
  mpq_t distance, min_distance;
  mpq_inits(distance, min_distance, NULL);
  for (int score = MORALE_LOWEST_SCORE; score < MORALE_SCORE_COUNT; score++) {
    morale_converted_score *best = &conversion->scores[score];
    morale_profile_get_distance(distance, profile, &best->moldvay);
    morale_profile_get_distance(min_distance, &best->inverted, &best->moldvay);
    if (modifier != 0 && mpq_cmp(distance, min_distance) >= 0)
      continue;
    best->modifier = modifier;
    for (int test = 0; test < MORALE_PROFILE_TESTS; test++)
      mpq_set(best->inverted.broken[test], profile->broken[test]);
  }
  mpq_clears(distance, min_distance, NULL);
}

static bool try_modifiers(morale_conversion *conversion, morale_solver *solver,
                          morale_inverted group, morale_error *error) {
  morale_profile profile;
  morale_profile_init(&profile, 1);
  bool ok = true;
  for (int i = 0; ok && i <= 2 * MAX_MODIFIER; i++) {
    group.modifier = i % 2 ? -(i + 1) / 2 : i / 2;
    ok = morale_profile_compute_inverted(solver, &group, &profile, error);
    update_scores(conversion, group.modifier, &profile);
  }
  morale_profile_clear(&profile, 1);
  return ok;
}

static bool fill_conversion(morale_conversion *conversion,
                            morale_solver *solver, morale_inverted group,
                            morale_error *error) {
  morale_moldvay moldvay = {.score = MORALE_HIGHEST_SCORE, .fearless = true};
  morale_inverted inverted = group;
  inverted.fearless = true;
  inverted.modifier = 0;
  bool ok = morale_profile_compute_moldvay(
                solver, moldvay, &conversion->fearless.moldvay, error) &&
            morale_profile_compute_inverted(
                solver, &inverted, &conversion->fearless.inverted, error);
  for (int score = MORALE_LOWEST_SCORE; ok && score < MORALE_SCORE_COUNT;
       score++)
    ok = morale_profile_compute_moldvay(
        solver, (morale_moldvay){.score = score},
        &conversion->scores[score].moldvay, error);
  return ok && try_modifiers(conversion, solver, group, error);
}

morale_conversion *morale_convert_scores(const morale_inverted *group,
                                         morale_error *error) {
  morale_conversion *conversion = calloc(1, sizeof *conversion);
  morale_solver *solver = morale_solver_new();
  if (conversion)
    visit_profiles(conversion, morale_profile_init);
  bool ok = conversion && solver
                ? fill_conversion(conversion, solver, *group, error)
                : morale_fail_no_memory(error);
  morale_solver_free(solver);
  if (ok)
    return conversion;
  morale_conversion_free(conversion);
  return NULL;
}
