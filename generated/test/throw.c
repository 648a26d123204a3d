/* Tangled from tests/unit/throw.nw. Do not edit. */
#include "support.h"

#include "rules/builtin.h"

static const morale_pool two_dice = MORALE_DICE(2, 6);

typedef struct {
  int score;
} house_inputs;

typedef struct {
  bool flees;
} house_outcome;

typedef bool house_rule(const house_inputs *group, morale_dice *dice);

static house_rule *rule_under_test;

static house_outcome play_house(const house_inputs *group, morale_dice *dice) {
  return (house_outcome){rule_under_test(group, dice)};
}

static const morale_input input_fields[] = {{"score", .min = -9, .max = 99},
                                            {0}};
static const morale_field fields[] = {{"flees", .type = MORALE_FLAG}, {0}};
MORALE_RULE(house, play_house, house_inputs, house_outcome, .name = "house",
            .inputs = input_fields, .fields = fields);
/* `expected` is the chance to flee, or part of the error message. */
static void assert_solved(house_rule *rule, const char *score,
                          morale_code expected_code, const char *expected) {
  morale_error error = {0};
  rule_under_test = rule;
  morale_solver *solver = morale_solver_new();
  morale_query *query = morale_query_new(&morale_rule_house, NULL);
  assert_true(morale_query_set(query, "score", score, NULL));
  assert_true(morale_query_ready(query, NULL));
  morale_odds *odds = morale_query_odds(query, solver, &error);
  assert_int_equal(error.code, expected_code);
  if (odds) {
    assert_int_equal(morale_odds_rows(odds), 2);
    assert_string_equal(morale_odds_fraction(odds, 1), expected);
  } else {
    assert_contains(error.message, expected);
  }
  morale_query_free(query);
  morale_solver_free(solver);
}

static bool flees_unless_double_one(const house_inputs *group,
                                    morale_dice *dice) {
  morale_throw roll = morale_throw_for(dice, &two_dice, group->score + 1);
  return roll.reached && roll.total != 2;
}

static bool step_flees(const void *group, void *state, morale_dice *dice) {
  (void)state;
  return flees_unless_double_one(group, dice);
}

static bool flees_twice(const house_inputs *group, morale_dice *dice) {
  morale_chain chain = {.step = step_flees, .context = group};
  return morale_repeat(dice, &chain, NULL, 2) == 0;
}

static void test_total_is_true_in_enumeration(void **state) {
  (void)state;
  assert_solved(flees_unless_double_one, "-1", MORALE_OK, "35/36");
  assert_solved(flees_unless_double_one, "7", MORALE_OK, "5/12");
  assert_solved(flees_twice, "-1", MORALE_OK, "1225/1296");
}

static bool fails_by_two(const house_inputs *group, morale_dice *dice) {
  morale_unit unit = {.sp = group->score};
  return morale_unit_test(&unit, dice).failed_by == 2;
}

static bool scores_exactly(const house_inputs *group, morale_dice *dice) {
  morale_mac_unit unit = {.rating = 5, .state = MORALE_MAC_ROUTING};
  return morale_mac_test(&unit, dice).score == group->score;
}

static void test_nested_outcome_is_true_in_enumeration(void **state) {
  (void)state;
  assert_solved(fails_by_two, "4", MORALE_OK, "1/6");
  assert_solved(scores_exactly, "7", MORALE_OK, "1/36");
}

static bool reads_faces(const house_inputs *group, morale_dice *dice) {
  bool reached = morale_throw_reaches(dice, &two_dice, group->score);
  size_t face_count;
  const int *faces = morale_dice_rolled(dice, &face_count);
  return reached && face_count == 2 && faces[0] != faces[1];
}

static bool reads_remark(const house_inputs *group, morale_dice *dice) {
  morale_say(dice, "id", "The score is %d.", group->score);
  return morale_dice_remark(dice, 0).text != NULL;
}

static void test_reading_the_record_is_refused(void **state) {
  (void)state;
  assert_solved(reads_faces, "7", MORALE_BAD_DICE, "faces or remarks");
  assert_solved(reads_remark, "7", MORALE_BAD_DICE, "faces or remarks");
}

static bool checks_random_score(const house_inputs *group, morale_dice *dice) {
  morale_baseline check = {
      .score = group->score + morale_throw_total(dice, &two_dice), .checks = 1};
  return morale_baseline_check(&check, dice).result == MORALE_BREAKS;
}

static bool throws_own_die(const house_inputs *group, morale_dice *dice) {
  morale_term die = {.count = 1, .sides = group->score};
  return morale_throw_reaches(dice, &(morale_pool){&die, 1}, 2);
}

static bool admits_own_inputs(const house_inputs *group, morale_dice *dice) {
  return morale_admit(dice, &morale_rule_house, group) &&
         morale_throw_reaches(dice, &two_dice, group->score);
}

static bool admits_higher_score(const house_inputs *group, morale_dice *dice) {
  house_inputs higher = {group->score + 1};
  return morale_admit(dice, &morale_rule_house, &higher);
}

static void test_invalid_arguments_are_refused(void **state) {
  (void)state;
  assert_solved(checks_random_score, "0", MORALE_OK, "575/1296");
  assert_solved(checks_random_score, "1", MORALE_OUT_OF_RANGE, "13");
  assert_solved(admits_higher_score, "99", MORALE_OUT_OF_RANGE, "100");
  assert_solved(admits_own_inputs, "7", MORALE_OK, "7/12");
  assert_solved(throws_own_die, "3", MORALE_OK, "2/3");
  assert_solved(throws_own_die, "0", MORALE_BAD_DICE, "side");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_total_is_true_in_enumeration),
      cmocka_unit_test(test_nested_outcome_is_true_in_enumeration),
      cmocka_unit_test(test_reading_the_record_is_refused),
      cmocka_unit_test(test_invalid_arguments_are_refused),
  };
  return cmocka_run_group_tests_name("test/throw.c", tests, NULL, NULL) != 0;
}
