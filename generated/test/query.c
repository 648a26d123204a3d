/* Tangled from tests/unit/query.nw. Do not edit. */
#include "support.h"

#include "engine/schema/rule.h"

typedef struct {
  int size, hidden;
} side;

typedef struct {
  int mode;
  side own, other, small, large;
  bool loud;
  morale_maybe bonus;
  const morale_pool *dice, *spare;
  const int *table;
} toy;

typedef struct {
  int total, stopped;
  bool loud;
} toy_outcome;

static toy_outcome play_toy(const toy *inputs, morale_dice *dice) {
  int total = morale_throw_for(dice, inputs->dice, 2).total;
  return (toy_outcome){total + inputs->bonus.value, total > 1, inputs->loud};
}

static void *load_table(const morale_rows *rows, morale_error *error) {
  if (!rows->count)
    morale_fail(error, MORALE_BAD_FILE, "", "The table is empty.");
  return rows->count ? malloc(rows->count) : NULL;
}

static const morale_input sides[] = {
    {"size", .min = -5, .max = 1000000, .default_value = "4"},
    {"hidden", .offset = offsetof(side, hidden), .max = 1,
     .default_value = "1"},
    {0}};
static const morale_input small[] = {{"n", .min = 1, .max = 3}, {0}};
static const morale_input large[] = {{"n", .min = 2, .max = 9}, {0}};
static const morale_input toy_inputs[] = {
    {"", MORALE_INCLUDE, offsetof(toy, own), .inputs = sides},
    {"mode", MORALE_CHOICE, offsetof(toy, mode), .default_value = "plain",
     .choices = MORALE_WORDS("plain", "small", "large")},
    {"other-", MORALE_INCLUDE, offsetof(toy, other), .inputs = sides,
     .except = "hidden"},
    {"", MORALE_INCLUDE, offsetof(toy, small), .inputs = small, .when = "mode",
     .is = 1},
    {"", MORALE_INCLUDE, offsetof(toy, large), .inputs = large, .when = "mode",
     .is = 2},
    {"loud", MORALE_FLAG, offsetof(toy, loud)},
    {"bonus", MORALE_NUMBER, offsetof(toy, bonus), .max = 5, .optional = true},
    {"dice", MORALE_POOL, offsetof(toy, dice), .default_value = "d3"},
    {"spare", MORALE_POOL, offsetof(toy, spare), .optional = true},
    {"table", MORALE_ROWS, offsetof(toy, table), .optional = true,
     .choices = MORALE_WORDS("a", "b", "c"), .load = load_table},
    {0}};
static bool is_loud(const void *inputs) {
  return ((const toy *)inputs)->loud;
}

static bool check_size(const void *context, const void *inputs,
                       morale_error *error) {
  (void)context;
  return ((const toy *)inputs)->own.size != 13 ||
         morale_fail(error, MORALE_CONFLICT, "size", "Unlucky.");
}

static const morale_field toy_fields[] = {
    {"total", MORALE_NUMBER, offsetof(toy_outcome, total), .shows_throw = true},
    {"stopped", MORALE_NUMBER, offsetof(toy_outcome, stopped),
     .zero_is_never = true},
    {"loud", MORALE_FLAG, offsetof(toy_outcome, loud), "only if loud",
     .applies = is_loud},
    {0}};
MORALE_RULE(toy, play_toy, toy, toy_outcome, .name = "toy",
            .inputs = toy_inputs, .fields = toy_fields, .check = check_size);
static const morale_rows one_row = {1}, no_rows = {0};
static morale_error error;

static morale_query *build_query(const char *const *words) {
  morale_query *query = morale_query_new(&morale_rule_toy, &error);
  bool ok = query;
  for (; ok && *words; words += 2)
    if (strcmp(words[0], "by") == 0)
      ok = morale_query_by(query, words[1], &error);
    else if (words[1][0] == '<')
      ok = morale_query_set_rows(query, words[0],
                                 words[1][1] ? &one_row : &no_rows, &error);
    else
      ok = morale_query_set(query, words[0], words[1], &error);
  if (ok && morale_query_ready(query, &error))
    return query;
  morale_query_free(query);
  return NULL;
}
#define BUILD_QUERY(...) build_query(MORALE_WORDS(__VA_ARGS__))
static void test_the_first_axis_runs_slowest(void **state) {
  (void)state;
  morale_query *query = BUILD_QUERY(
      "Other_Size", " \u22121..+5/3 , 9", "mode", "small, LARGE", "n", "2..3",
      "dice", "d{1,2},d4", "loud", "yes", "bonus", "5", "table", "<>");
  assert_int_equal(morale_query_axes(query), 4);
  assert_int_equal(morale_query_cells(query), 4 * 2 * 2 * 2);
  morale_query_seek(query, 2 * 8 + 4 + 2 + 1);
  const toy *inputs = morale_query_inputs(query);
  assert_true(inputs->other.size == 5 && inputs->mode == 2 &&
              inputs->large.size == 3);
  assert_true(inputs->own.size == 4 && inputs->own.hidden &&
              !inputs->other.hidden);
  assert_true(inputs->loud && inputs->bonus.given && inputs->table &&
              !inputs->spare);
  int count;
  const morale_value *values = morale_query_values(query, &count);
  assert_int_equal(count, 11);
  assert_true(!values[4].present && values[5].present && !values[9].present);
  assert_string_equal(values[2].text, "large");
  assert_string_equal(values[8].text, "d4");
  assert_string_equal(morale_query_fields(query, &count)[0]->name, "total");
  morale_query_free(query);
}

static const struct {
  const char *words[5], *input, *message;
} invalid_queries[] = {
    {{"sise", "1"},
     "sise",
     "mean size? Its inputs are size, hidden, mode, "
     "other-size, n, loud,"},
    {{"size", "1", "size", "2"}, "size", "given twice"},
    {{"size", "-6"}, "size", "is -6, but must be a whole number from -5 to"},
    {{"size", "99999999999999999999"}, "size", "is 99999999999999999999,"},
    {{"size", "1.5"}, "size", "is \"1.5\""},
    {{"size", "1,"}, "size", "is \"\""},
    {{"size", "x..3"}, "size", "is \"x\""},
    {{"size", "1..x"}, "size", "is \"x\""},
    {{"size", "1..3/0"}, "size", "step is 0"},
    {{"size", "3..1"}, "size", "write 1..3"},
    {{"size", "0..1000000"}, "size", "at most 200000 cells"},
    {{"size", "20..999", "other-size", "0..999"}, "", "at most 200000"},
    {{"size", "13", "other-size", "1..3"}, "size", "Unlucky"},
    {{"size", "<>"}, "size", "a table"},
    {{"mode", "smal"}, "mode", "plain, small or large. Did you mean small?"},
    {{"mode", "small"}, "n", "n is missing"},
    {{"mode", "small", "n", "4"}, "n", "1 to 3"},
    {{"n", "2"}, "n", "does not apply with this mode"},
    {{"loud", "perhaps"}, "loud", "true or false"},
    {{"dice", "2d"}, "dice", "Cannot read the dice"},
    {{"table", "x.csv"}, "table", "a table of a, b and c"},
    {{"table", "<"}, "table", "empty"},
    {{"by", "totl"}, "by", "mean total? Its outcomes are total, stopped,"},
    {{"by", "loud"}, "by", "only if loud"},
};

static void test_an_error_names_the_input(void **state) {
  (void)state;
  for (size_t i = 0; i < sizeof invalid_queries / sizeof *invalid_queries;
       i++) {
    assert_null(build_query(invalid_queries[i].words));
    assert_contains(error.message, invalid_queries[i].message);
    assert_string_equal(error.input, invalid_queries[i].input);
  }
}

static void test_never_sorts_last(void **state) {
  (void)state;
  morale_solver *solver = morale_solver_new();
  morale_query *query =
      BUILD_QUERY("by", "stopped", "by", "loud", "by", "stopped", "loud", "1");
  morale_odds *odds = morale_query_odds(query, solver, NULL);
  assert_int_equal(morale_odds_rows(odds), 2);
  assert_memory_equal(morale_odds_outcome(odds, 1), ((int[]){0, true}),
                      2 * sizeof(int));
  assert_string_equal(morale_odds_fraction(odds, 1), "1/3");
  morale_query_free(query);
  query = BUILD_QUERY("bonus", "1,2");
  odds = morale_query_odds(query, solver, NULL);
  assert_int_equal(morale_odds_rows(odds), 3);
  int outcome[MORALE_MOST_FIELDS];
  morale_dice *dice = morale_dice_by_hand((const int[]){3}, 1);
  assert_true(morale_query_roll(query, dice, outcome, NULL));
  assert_memory_equal(outcome, ((int[]){4, 1, false}), 3 * sizeof(int));
  morale_dice_free(dice);
  morale_query_free(query);
  morale_solver_free(solver);
}

static void test_an_impossible_cell_has_no_odds(void **state) {
  (void)state;
  morale_solver *solver = morale_solver_new();
  morale_query *query = BUILD_QUERY("size", "13..14");
  assert_int_equal(morale_query_cells(query), 2);
  assert_false(morale_query_check_cell(query, NULL));
  assert_null(morale_query_odds(query, solver, &error));
  assert_string_equal(error.message, "Unlucky.");
  assert_null(morale_query_create_sampler(query, NULL));
  morale_query_seek(query, 1);
  assert_true(morale_query_check_cell(query, NULL));
  assert_int_equal(morale_odds_rows(morale_query_odds(query, solver, NULL)), 3);
  morale_query_free(query);
  morale_solver_free(solver);
}

static void test_numbers_are_set_without_text(void **state) {
  (void)state;
  morale_query *query = morale_query_new(&morale_rule_toy, NULL);
  assert_ptr_equal(morale_query_get_rule(query), &morale_rule_toy);
  assert_ptr_equal(morale_query_find_input(query, "N"), large);
  assert_null(morale_query_find_input(query, "m"));
  assert_true(morale_query_set_number(query, "size", -5, NULL));
  assert_true(morale_query_set_number(query, "mode", 2, NULL));
  assert_true(morale_query_set_number(query, "n", 9, NULL));
  assert_true(morale_query_set_number(query, "loud", true, NULL));
  assert_true(morale_query_set_number(query, "bonus", 0, NULL));
  assert_false(morale_query_set_number(query, "size", 1, &error));
  assert_int_equal(error.code, MORALE_CONFLICT);
  assert_true(morale_query_ready(query, NULL));
  const toy *inputs = morale_query_inputs(query);
  assert_true(inputs->own.size == -5 && inputs->large.size == 9);
  assert_true(inputs->loud && inputs->bonus.given && !inputs->bonus.value);
  int count;
  assert_string_equal(morale_query_values(query, &count)[2].text, "large");
  morale_query_free(query);
}

static void assert_number_rejected(const char *name, int number,
                                   const char *message) {
  morale_query *query = morale_query_new(&morale_rule_toy, NULL);
  assert_false(morale_query_set_number(query, name, number, &error) &&
               morale_query_ready(query, &error));
  assert_contains(error.message, message);
  morale_query_free(query);
}

static void test_a_number_must_fit_its_input(void **state) {
  (void)state;
  assert_number_rejected("size", -6, "size is -6, but must be a whole number");
  assert_number_rejected("mode", 3, "mode is 3, but must be plain, small or");
  assert_number_rejected("mode", -1, "mode is -1");
  assert_number_rejected("loud", 2, "loud is 2, but must be true or false");
  assert_number_rejected("dice", 6, "but must be dice");
  assert_number_rejected("table", 1, "but must be a table");
}

static void test_a_query_must_be_ready_once(void **state) {
  (void)state;
  morale_solver *solver = morale_solver_new();
  morale_query *query = morale_query_new(&morale_rule_toy, NULL);
  assert_false(morale_query_set(query, NULL, NULL, NULL));
  assert_false(morale_query_set_rows(query, NULL, &one_row, NULL));
  assert_false(morale_query_by(query, NULL, NULL));
  assert_false(morale_query_roll(query, NULL, NULL, NULL));
  assert_null(morale_query_odds(query, solver, &error));
  assert_contains(error.message, "not ready");
  assert_null(morale_query_create_sampler(query, NULL));
  assert_true(morale_query_ready(query, NULL));
  assert_false(morale_query_ready(query, NULL));
  assert_null(morale_query_odds(query, NULL, &error));
  assert_int_equal(error.code, MORALE_NO_MEMORY);
  morale_query_free(query);
  query = morale_query_new(&morale_rule_toy, NULL);
  assert_true(morale_query_set(query, "dice", "d", NULL));
  assert_false(morale_query_ready(query, NULL));
  morale_query_free(query);
  morale_solver_free(solver);
}

static void assert_not_admitted(toy inputs, const char *message) {
  morale_dice *dice = morale_dice_seeded(0, 0);
  assert_false(morale_admit(dice, &morale_rule_toy, &inputs));
  assert_false(morale_dice_finish(dice, &error));
  assert_contains(error.message, message);
  morale_dice_free(dice);
}

static void test_a_struct_is_checked_like_text(void **state) {
  (void)state;
  const morale_pool d3 = MORALE_DICE(1, 3), d0 = MORALE_DICE(1, 0);
  toy inputs = {.dice = &d3, .table = &inputs.mode, .bonus = {false, 99}};
  morale_rule_set_defaults(&morale_rule_toy, &inputs);
  assert_true(inputs.other.size == 4);
  assert_true(morale_rule_check(&morale_rule_toy, &inputs, NULL));
  assert_not_admitted((toy){.mode = 3},
                      "mode is 3, but must be plain, small or large");
  assert_not_admitted((toy){.other.size = -6}, "other-size is -6");
  assert_not_admitted((toy){.mode = 1}, "n is 0");
  assert_not_admitted((toy){.bonus = {true, 6}}, "bonus is 6");
  assert_not_admitted((toy){0}, "dice is missing, but must be dice, such as");
  assert_not_admitted((toy){.dice = &d0}, "sides");
  assert_not_admitted((toy){.dice = &d3, .own.size = 13}, "Unlucky");
  assert_false(morale_rule_check(NULL, &inputs, NULL));
  assert_false(morale_rule_check(&morale_rule_toy, NULL, NULL));
  assert_false(morale_admit(NULL, &morale_rule_toy, &inputs));
}

static void test_slots_never_overflow(void **state) {
  (void)state;
  morale_input many[MORALE_MOST_SLOTS + 2] = {{0}};
  for (int i = 0; i <= MORALE_MOST_SLOTS; i++)
    many[i] = (morale_input){"n", .when = i == 1 ? "nothing" : NULL};
  const morale_rule rule = {.inputs = many};
  morale_slot slots[MORALE_MOST_SLOTS];
  assert_int_equal(morale_rule_slots(&rule, slots), MORALE_MOST_SLOTS);
  assert_true(morale_rule_check(&rule, &(int){0}, NULL));
}

static void test_lack_of_memory_is_reported(void **state) {
  (void)state;
  for (long n = 1, has_failed = true; has_failed; n++) {
    fail_allocation(n);
    morale_query *query = BUILD_QUERY("size", "1..3", "dice", "d4");
    has_failed = allocation_failed();
    assert_true(has_failed ? !query && error.code == MORALE_NO_MEMORY
                           : !!query);
    morale_query_free(query);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_the_first_axis_runs_slowest),
      cmocka_unit_test(test_an_error_names_the_input),
      cmocka_unit_test(test_never_sorts_last),
      cmocka_unit_test(test_an_impossible_cell_has_no_odds),
      cmocka_unit_test(test_numbers_are_set_without_text),
      cmocka_unit_test(test_a_number_must_fit_its_input),
      cmocka_unit_test(test_a_query_must_be_ready_once),
      cmocka_unit_test(test_a_struct_is_checked_like_text),
      cmocka_unit_test(test_slots_never_overflow),
      cmocka_unit_test(test_lack_of_memory_is_reported),
  };
  return cmocka_run_group_tests_name("test/query.c", tests, NULL, NULL) != 0;
}
