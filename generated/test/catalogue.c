/* Tangled from tests/unit/catalogue.nw. Do not edit. */
#include "support.h"

static morale_error error;

static void play_nerve(const void *context, const void *inputs, void *outcome,
                       morale_dice *dice) {
  *(bool *)outcome = morale_throw_total(dice, context) <= *(const int *)inputs;
}

static bool check_nerve(const void *context, const void *inputs,
                        morale_error *cause) {
  int sides = ((const morale_pool *)context)->terms->sides;
  return *(const int *)inputs <= sides ||
         morale_fail(cause, MORALE_CONFLICT, "nerve", "nerve is over %d.",
                     sides);
}

static const morale_field nerve_inputs[] = {{"nerve", .min = 1, .max = 20},
                                            {0}};
static const morale_field nerve_fields[] = {{"holds", MORALE_FLAG}, {0}};
static const morale_pool d6 = MORALE_DICE(1, 6), d8 = MORALE_DICE(1, 8);

static morale_rule define_rule(const char *name, const morale_pool *die) {
  return (morale_rule){name,
                       .inputs = nerve_inputs,
                       .fields = nerve_fields,
                       .inputs_size = sizeof(int),
                       .outcome_size = sizeof(bool),
                       .context = die,
                       .play = play_nerve,
                       .check = check_nerve};
}

static morale_catalogue *create_catalogue(void) {
  static morale_rule rules[2];
  rules[0] = define_rule("nerve-d6", &d6);
  rules[1] = define_rule("nerve-d8", &d8);
  morale_catalogue *catalogue =
      morale_catalogue_new(morale_get_builtin_catalogue(), NULL);
  for (int i = 0; i < 2; i++)
    assert_true(morale_catalogue_add_rule(catalogue, &rules[i], NULL));
  return catalogue;
}

static size_t count_rules(const morale_catalogue *catalogue) {
  size_t count = 0;
  while (morale_catalogue_get_rule(catalogue, count))
    count++;
  return count;
}

static void test_every_rule_is_found_by_name(void **state) {
  (void)state;
  const morale_rule *rule;
  size_t count = 0;
  while ((rule = morale_rule_at(count++)))
    assert_ptr_equal(morale_rule_find(rule->name, NULL), rule);
  assert_true(count > 1);
  assert_null(morale_rule_find("moldvey", &error));
  assert_contains(error.message, "Did you mean moldvay? The rules are dice,");
  assert_null(morale_query_new(morale_rule_find(NULL, &error), &error));
  assert_int_equal(error.code, MORALE_UNKNOWN_RULE);
}

static void test_every_system_selects_its_kind(void **state) {
  (void)state;
  const morale_game_kind *kind;
  size_t count = 0;
  while ((kind = morale_game_kind_at(count++)))
    for (const char *const *name = kind->systems; *name; name++)
      assert_ptr_equal(morale_game_kind_for(*name, NULL), kind);
  assert_true(count > 1);
  morale_catalogue *catalogue = create_catalogue();
  morale_game *game = morale_game_create(catalogue, "Black Hack", NULL, NULL);
  assert_ptr_equal(morale_game_get_catalogue(game), catalogue);
  assert_string_equal(morale_game_get_system_name(game), "black-hack");
  morale_game_free(game);
  morale_catalogue_free(catalogue);
}

static void test_an_added_rule_is_only_in_the_copy(void **state) {
  (void)state;
  const morale_catalogue *builtin = morale_get_builtin_catalogue();
  morale_catalogue *catalogue = create_catalogue();
  size_t count = count_rules(builtin);
  assert_int_equal(count_rules(catalogue), count + 2);
  assert_ptr_equal(morale_catalogue_find_rule(catalogue, "Nerve D8", NULL),
                   morale_catalogue_get_rule(catalogue, count + 1));
  assert_non_null(morale_catalogue_find_rule(catalogue, "moldvay", NULL));
  assert_null(morale_rule_find("nerve-d8", NULL));
  assert_null(morale_catalogue_find_rule(catalogue, "nerv-d8", &error));
  assert_contains(error.message, "Did you mean nerve-d8?");
  morale_catalogue *copy = morale_catalogue_new(catalogue, NULL);
  assert_int_equal(count_rules(copy), count + 2);
  morale_catalogue_free(copy);
  morale_catalogue_free(catalogue);
  morale_catalogue_free(NULL);
}

static morale_query *build_query(const morale_catalogue *catalogue,
                                 const char *rule, const char *input,
                                 const char *text) {
  morale_query *query = morale_query_new(
      morale_catalogue_find_rule(catalogue, rule, &error), &error);
  if ((!input || morale_query_set(query, input, text, &error)) &&
      morale_query_ready(query, &error))
    return query;
  morale_query_free(query);
  return NULL;
}

static void test_an_added_rule_is_rolled(void **state) {
  (void)state;
  morale_catalogue *catalogue = create_catalogue();
  morale_query *query = build_query(catalogue, "nerve-d6", "nerve", "4");
  for (int face = 4; face <= 7; face++) {
    int holds = -1;
    morale_dice *dice = morale_dice_by_hand(&face, 1);
    assert_int_equal(morale_query_roll(query, dice, &holds, &error), face < 7);
    if (face < 7)
      assert_int_equal(holds, face == 4);
    morale_dice_free(dice);
  }
  assert_int_equal(error.code, MORALE_BAD_FACE);
  morale_query_free(query);
  morale_catalogue_free(catalogue);
}

static void test_each_context_has_its_own_odds(void **state) {
  (void)state;
  const char *const cases[][2] = {{"nerve-d6", "1/3"}, {"nerve-d8", "1/4"}};
  morale_catalogue *catalogue = create_catalogue();
  morale_solver *solver = morale_solver_new();
  for (int i = 0; i < 2; i++) {
    morale_query *query = build_query(catalogue, cases[i][0], "nerve", "1..2");
    morale_query_seek(query, 1);
    morale_odds *odds = morale_query_odds(query, solver, NULL);
    assert_true(*morale_odds_outcome(odds, 1));
    assert_string_equal(morale_odds_fraction(odds, 1), cases[i][1]);
    morale_query_free(query);
  }
  morale_solver_free(solver);
  morale_catalogue_free(catalogue);
}

static void test_an_added_rule_reports_errors(void **state) {
  (void)state;
  const char *const cases[][3] = {
      {NULL, NULL, "nerve is missing"},
      {"nerve", "21", "nerve is 21, but must be a whole number from 1 to 20."},
      {"nerv", "2", "nerve-d6 has no input \"nerv\". Did you mean nerve?"},
      {"nerve", "7", "nerve is over 6."}};
  morale_catalogue *catalogue = create_catalogue();
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    assert_null(build_query(catalogue, "nerve-d6", cases[i][0], cases[i][1]));
    assert_contains(error.message, cases[i][2]);
  }
  morale_catalogue_free(catalogue);
}

static void assert_not_added(const morale_rule *rule, const char *message) {
  morale_catalogue *catalogue = create_catalogue();
  size_t count = count_rules(catalogue);
  assert_false(morale_catalogue_add_rule(catalogue, rule, &error));
  assert_contains(error.message, message);
  assert_int_equal(count_rules(catalogue), count);
  morale_catalogue_free(catalogue);
}

#define ASSERT_NOT_ADDED(member, value, message)                               \
  do {                                                                         \
    morale_rule rule = define_rule("nerve", &d6);                              \
    rule.member = value;                                                       \
    assert_not_added(&rule, message);                                          \
  } while (0)
static void test_a_descriptor_must_be_complete_and_unique(void **state) {
  (void)state;
  assert_not_added(NULL, "A rule needs");
  ASSERT_NOT_ADDED(name, NULL, "A rule needs");
  ASSERT_NOT_ADDED(inputs, NULL, "A rule needs");
  ASSERT_NOT_ADDED(fields, NULL, "A rule needs");
  ASSERT_NOT_ADDED(play, NULL, "A rule needs");
  ASSERT_NOT_ADDED(name, "Moldvay", "already has a rule called \"Moldvay\"");
  ASSERT_NOT_ADDED(name, "nerve_d6", "already has");
}

static void test_a_descriptor_must_fit_a_query(void **state) {
  (void)state;
  static morale_field many[MORALE_MOST_SLOTS + 3];
  for (int i = 0; i < MORALE_MOST_SLOTS + 2; i++)
    many[i] = (morale_field){"n", .when = "none"};
  const morale_field *end = many + MORALE_MOST_SLOTS + 2;
  const morale_field text[] = {{"label", MORALE_TEXT}, {0}};
  const morale_field pool[] = {{"dice", MORALE_POOL}, {0}};
  ASSERT_NOT_ADDED(inputs, many, "nerve has 98 inputs");
  ASSERT_NOT_ADDED(fields, end, "and 0 outcomes");
  ASSERT_NOT_ADDED(fields, end - 9, "and 9 outcomes");
  ASSERT_NOT_ADDED(outcome_size, 129, "of 129 bytes");
  ASSERT_NOT_ADDED(inputs, text, "label is not allowed in a rule's inputs");
  ASSERT_NOT_ADDED(fields, pool, "dice is not allowed in a rule's outcome");
}

static void test_lack_of_memory_is_reported(void **state) {
  (void)state;
  static morale_rule rules[100];
  static char names[100][8];
  bool has_failed = true;
  for (long n = 1; has_failed; n++) {
    fail_allocation(n);
    morale_catalogue *catalogue =
        morale_catalogue_new(morale_get_builtin_catalogue(), &error);
    bool ok = catalogue;
    for (int i = 0; ok && i < 100; i++) {
      (void)snprintf(names[i], sizeof names[i], "r%d", i);
      rules[i] = define_rule(names[i], &d6);
      ok = morale_catalogue_add_rule(catalogue, &rules[i], &error);
      assert_int_equal(!!morale_catalogue_find_rule(catalogue, names[i], NULL),
                       ok);
    }
    has_failed = allocation_failed();
    assert_true(has_failed ? !ok && error.code == MORALE_NO_MEMORY : ok);
    morale_catalogue_free(catalogue);
  }
}

static void test_figures_replace_placeholders(void **state) {
  (void)state;
  const morale_figure figures[] = {{.pool = &d6}, {1}, {.at = &(int){-3}}};
  morale_clause clause = {.markup = "{}, {+}, {-}.", .figures = figures};
  char text[20];
  assert_int_equal(morale_clause_text(&clause, text, sizeof text), 10);
  assert_string_equal(text, "d6, +1, 3.");
}

static void test_every_clause_is_found_by_id(void **state) {
  (void)state;
  const morale_clause *clause;
  for (size_t i = 0; (clause = morale_clause_at(i)); i++)
    assert_ptr_equal(morale_clause_find(clause->id), clause);
  assert_string_equal(morale_clause_at(0)->number, "1.1");
  assert_null(morale_clause_find("no-such-rule"));
  assert_null(morale_clause_find(NULL));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_every_rule_is_found_by_name),
      cmocka_unit_test(test_every_system_selects_its_kind),
      cmocka_unit_test(test_an_added_rule_is_only_in_the_copy),
      cmocka_unit_test(test_an_added_rule_is_rolled),
      cmocka_unit_test(test_each_context_has_its_own_odds),
      cmocka_unit_test(test_an_added_rule_reports_errors),
      cmocka_unit_test(test_a_descriptor_must_be_complete_and_unique),
      cmocka_unit_test(test_a_descriptor_must_fit_a_query),
      cmocka_unit_test(test_lack_of_memory_is_reported),
      cmocka_unit_test(test_figures_replace_placeholders),
      cmocka_unit_test(test_every_clause_is_found_by_id),
  };
  return cmocka_run_group_tests_name("test/catalogue.c", tests, NULL, NULL) !=
         0;
}
