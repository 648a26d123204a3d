/* Tangled from tests/unit/brigade.nw. Do not edit. */
#include "support.h"

static int get_unit_result(morale_unit unit, int face) {
  morale_dice *dice = morale_dice_by_hand(&face, 1);
  morale_unit_result result = morale_unit_test(&unit, dice).result;
  assert_true(morale_dice_finish(dice, NULL));
  morale_dice_free(dice);
  return (int)result;
}

static bool is_withdrawn(morale_brigade brigade, int face) {
  morale_dice *dice =
      morale_dice_by_hand(&face, morale_brigade_must_test(&brigade));
  morale_brigade_result result = morale_brigade_test(&brigade, dice).result;
  assert_true(morale_dice_finish(dice, NULL));
  morale_dice_free(dice);
  return result == MORALE_BRIGADE_WITHDRAWS;
}

static void test_a_unit_gains_by_bonus_and_strength(void **state) {
  (void)state;
  for (int face = 1; face <= 6; face++)
    for (int sp = 1; sp < 20; sp++)
      for (int bonus = -10; bonus < 10; bonus++) {
        morale_unit unit = {.sp = sp, .modifier = bonus};
        morale_unit with_bonus = unit, stronger = unit;
        with_bonus.modifier++;
        stronger.sp++;
        assert_true(get_unit_result(with_bonus, face) <=
                    get_unit_result(unit, face));
        assert_true(get_unit_result(stronger, face) <=
                    get_unit_result(unit, face));
      }
}

static void test_each_circumstance_is_worth_one(void **state) {
  (void)state;
  const morale_unit with_bonus[] = {{.supported = true},
                                    {.brigadier = true},
                                    {.cinc = true},
                                    {.fortified = true}};
  const morale_unit with_penalty[] = {{.enemy_adjacent = true},
                                      {.artillery = true},
                                      {.disordered = true},
                                      {.shaken = true},
                                      {.out_of_command = true}};
  for (int i = 0; i < 4; i++)
    assert_int_equal(morale_unit_target(&with_bonus[i]), 1);
  for (int i = 0; i < 5; i++)
    assert_int_equal(morale_unit_target(&with_penalty[i]), -1);
}

static void test_a_brigade_gains_by_bonus_and_numbers(void **state) {
  (void)state;
  for (int face = 1; face <= 6; face++)
    for (int units = 1; units <= 30; units++)
      for (int unshaken = 1; unshaken <= units; unshaken++) {
        bool has_withdrawn =
            is_withdrawn((morale_brigade){units, unshaken, 0, 0}, face);
        morale_brigade with_bonus = {units, unshaken, 0, 1};
        morale_brigade fewer = {units, unshaken - 1, 0, 0};
        morale_brigade disordered = {units, unshaken, 1, 0};
        assert_true(is_withdrawn(with_bonus, face) <= has_withdrawn);
        assert_true(is_withdrawn(fewer, face) >= has_withdrawn);
        assert_true(is_withdrawn(disordered, face) >= has_withdrawn);
      }
}

static void test_c_interface_validates_inputs(void **state) {
  (void)state;
  morale_error error;
  morale_dice *dice = morale_dice_seeded(1, 0);
  morale_unit_test(&(morale_unit){.sp = 0}, dice);
  assert_false(morale_dice_finish(dice, &error));
  assert_string_equal(error.input, "sp");
  morale_dice_free(dice);
  dice = morale_dice_seeded(1, 0);
  morale_brigade_test(&(morale_brigade){.units = 2, .unshaken = 3}, dice);
  assert_false(morale_dice_finish(dice, &error));
  assert_string_equal(error.input, "unshaken");
  morale_dice_free(dice);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_a_unit_gains_by_bonus_and_strength),
      cmocka_unit_test(test_each_circumstance_is_worth_one),
      cmocka_unit_test(test_a_brigade_gains_by_bonus_and_numbers),
      cmocka_unit_test(test_c_interface_validates_inputs),
  };
  return cmocka_run_group_tests_name("test/brigade.c", tests, NULL, NULL) != 0;
}
