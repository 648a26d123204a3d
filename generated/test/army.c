/* Tangled from tests/unit/army.nw. Do not edit. */
#include "support.h"

static bool is_army_broken(morale_army army, int face) {
  morale_dice *dice = morale_dice_by_hand(&face, 1);
  morale_army_result result = morale_army_test(&army, dice).result;
  assert_true(morale_dice_finish(dice, NULL));
  morale_dice_free(dice);
  return result == MORALE_ARMY_BREAKS;
}

static void test_result_is_monotonic_in_resolve_and_losses(void **state) {
  (void)state;
  for (int face = 1; face <= 6; face++)
    for (int resolve = 1; resolve <= 20; resolve++)
      for (int lost = 0; lost <= 20; lost++) {
        bool is_broken = is_army_broken((morale_army){resolve, 0, lost}, face);
        assert_true(is_army_broken((morale_army){resolve + 1, 0, lost}, face) <=
                    is_broken);
        assert_true(is_army_broken((morale_army){resolve, 1, lost}, face) >=
                    is_broken);
        assert_true(is_army_broken((morale_army){resolve, lost, 0}, face) ==
                    is_broken);
      }
}

static void draw_any_test(const void *cup, int *outcome, morale_dice *dice) {
  *outcome = morale_cup_draw(cup, dice).tests > 0;
}

static void test_a_smaller_cup_brings_more_tests(void **state) {
  (void)state;
  morale_solver *solver = morale_solver_new();
  double previous_chance = 0;
  for (int units = 40; units >= 6; units--) {
    morale_cup cup = {.units = units, .brigadiers = 4, .draws = 10};
    morale_odds *odds = morale_odds_of(solver, draw_any_test, &cup, 1, NULL);
    assert_true(morale_odds_chance(odds, 1) > previous_chance);
    previous_chance = morale_odds_chance(odds, 1);
  }
  morale_solver_free(solver);
}

static void assert_invalid_input(morale_dice *dice, const char *input) {
  morale_error error;
  assert_false(morale_dice_finish(dice, &error));
  assert_string_equal(error.input, input);
  morale_dice_free(dice);
}

static void test_c_interface_validates_inputs(void **state) {
  (void)state;
  morale_dice *dice = morale_dice_seeded(1, 0);
  morale_resolve_roll(&(morale_resolve){.national = 7}, dice);
  assert_invalid_input(dice, "national");
  dice = morale_dice_seeded(1, 0);
  morale_cup_draw(&(morale_cup){.draws = 3}, dice);
  assert_invalid_input(dice, "draws");
  dice = morale_dice_seeded(1, 0);
  morale_army_test(&(morale_army){.resolve = 0}, dice);
  assert_invalid_input(dice, "resolve");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_result_is_monotonic_in_resolve_and_losses),
      cmocka_unit_test(test_a_smaller_cup_brings_more_tests),
      cmocka_unit_test(test_c_interface_validates_inputs),
  };
  return cmocka_run_group_tests_name("test/army.c", tests, NULL, NULL) != 0;
}
