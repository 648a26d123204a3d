/* Tangled from tests/unit/attrition.nw. Do not edit. */
#include "support.h"

static void play_brigade_stand(const void *stand, int *has_failed,
                               morale_dice *dice) {
  *has_failed = morale_brigade_endure(stand, dice).withdrew_at != 0;
}

static void play_army_stand(const void *stand, int *has_failed,
                            morale_dice *dice) {
  *has_failed = morale_army_endure(stand, dice).broke_at != 0;
}

static double compute_survival_chance(morale_procedure *procedure,
                                      const void *stand) {
  morale_solver *solver = morale_solver_new();
  morale_odds *odds = morale_odds_of(solver, procedure, stand, 1, NULL);
  assert_int_equal(*morale_odds_outcome(odds, 0), 0);
  double chance = morale_odds_chance(odds, 0);
  morale_solver_free(solver);
  return chance;
}

static void test_brigade_survival_is_monotonic(void **state) {
  (void)state;
  for (int units = 1; units <= 8; units++)
    for (int sp = 1; sp <= 5; sp++) {
      morale_brigade_stand stand = {units, sp, 2, 6};
      morale_brigade_stand stronger = stand, more_hits = stand;
      stronger.sp++;
      more_hits.hit++;
      double chance = compute_survival_chance(play_brigade_stand, &stand);
      assert_true(compute_survival_chance(play_brigade_stand, &stronger) >
                  chance);
      assert_true(compute_survival_chance(play_brigade_stand, &more_hits) <
                  chance);
    }
}

static void test_army_survival_is_monotonic(void **state) {
  (void)state;
  for (int brigadiers = 1; brigadiers <= 6; brigadiers++) {
    morale_army_stand stand = {{brigadiers, 3, MORALE_LAST_NONE}, 8, 0, 1};
    morale_army_stand larger = stand, higher_national = stand,
                      more_losses = stand;
    larger.army.brigadiers++;
    higher_national.army.national++;
    more_losses.losses++;
    double chance = compute_survival_chance(play_army_stand, &stand);
    assert_true(compute_survival_chance(play_army_stand, &larger) > chance);
    assert_true(compute_survival_chance(play_army_stand, &higher_national) >
                chance);
    assert_true(compute_survival_chance(play_army_stand, &more_losses) <
                chance);
  }
}

static void test_c_interface_validates_inputs(void **state) {
  (void)state;
  morale_error error;
  morale_solver *solver = morale_solver_new();
  morale_brigade_stand brigade = {.units = 13, .sp = 1, .hit = 1};
  assert_null(morale_odds_of(solver, play_brigade_stand, &brigade, 1, &error));
  assert_string_equal(error.input, "units");
  morale_army_stand army = {.army.national = 1, .tests = 0};
  assert_null(morale_odds_of(solver, play_army_stand, &army, 1, &error));
  assert_string_equal(error.input, "tests");
  morale_solver_free(solver);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_brigade_survival_is_monotonic),
      cmocka_unit_test(test_army_survival_is_monotonic),
      cmocka_unit_test(test_c_interface_validates_inputs),
  };
  return cmocka_run_group_tests_name("test/attrition.c", tests, NULL, NULL) !=
         0;
}
