/* Tangled from tests/unit/systems.nw. Do not edit. */
#include <gmp.h>

#include "support.h"

typedef struct {
  int nerve, formation, checks;
  bool steady;
  const morale_pool *die;
} grit_group;

static morale_check_result make_checks(const morale_checks *checks,
                                       morale_dice *dice) {
  const grit_group *group = checks->inputs;
  int target = group->nerve + group->steady + 2 * group->formation;
  for (int i = 0; i < checks->due; i++)
    if (morale_throw_reaches(dice, group->die, target + 1))
      return MORALE_BREAKS;
  return MORALE_HOLDS;
}

static void play_grit(const void *context, const void *inputs, void *outcome,
                      morale_dice *dice) {
  (void)context;
  morale_checks checks = {NULL, inputs, 0,
                          ((const grit_group *)inputs)->checks};
  *(morale_check_result *)outcome = make_checks(&checks, dice);
}

static const morale_field grit_inputs[] = {
    {"nerve", MORALE_NUMBER, offsetof(grit_group, nerve), .min = 1, .max = 10},
    {"die", MORALE_POOL, offsetof(grit_group, die), .default_value = "d10"},
    {"formation", MORALE_CHOICE, offsetof(grit_group, formation),
     .default_value = "line", .choices = MORALE_WORDS("line", "square")},
    {"steady", MORALE_FLAG, offsetof(grit_group, steady)},
    {"checks", MORALE_NUMBER, offsetof(grit_group, checks), .max = 9},
    {0}};
static const morale_system_descriptor grit_system = {
    make_checks, grit_inputs, MORALE_ON(FIRST_DOWN) | MORALE_ON(FEAR),
    .comparable = {"nerve", "7"}};
static const morale_rule grit = {
    "grit",
    .inputs = grit_inputs,
    .inputs_size = sizeof(grit_group),
    .fields = (const morale_field[]){{"result", MORALE_NUMBER}, {0}},
    .outcome_size = sizeof(int),
    .play = play_grit,
    .system = &grit_system};

static morale_catalogue *create_catalogue(void) {
  morale_catalogue *catalogue =
      morale_catalogue_new(morale_get_builtin_catalogue(), NULL);
  assert_true(morale_catalogue_add_rule(catalogue, &grit, NULL));
  return catalogue;
}

static void assert_fraction(mpq_srcptr actual, unsigned long numerator,
                            unsigned long denominator) {
  assert_int_equal(mpq_cmp_ui(actual, numerator, denominator), 0);
}

static void test_an_added_system_is_a_choice_of_fight(void **state) {
  (void)state;
  morale_catalogue *catalogue = create_catalogue();
  morale_query *query = morale_query_new(
      morale_catalogue_find_rule(catalogue, "fight", NULL), NULL);
  const char *const inputs[][2] = {{"system", "grit"},
                                   {"nerve", "7"},
                                   {"size", "6"},
                                   {"down", "1"},
                                   {"fear", "y"}};
  for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
    assert_true(morale_query_set(query, inputs[i][0], inputs[i][1], NULL));
  assert_true(morale_query_ready(query, NULL));
  morale_solver *solver = morale_solver_new();
  assert_string_equal(
      morale_odds_fraction(morale_query_odds(query, solver, NULL), 0),
      "49/100");
  morale_solver_free(solver);
  morale_query_free(query);
  morale_catalogue_free(catalogue);
}

static void test_an_added_system_is_compared(void **state) {
  (void)state;
  morale_catalogue *catalogue = create_catalogue();
  morale_comparison *all =
      morale_compare(catalogue, &(morale_comparison_options){.size = 4}, NULL);
  assert_int_equal(all->count, MORALE_SYSTEMS + 1);
  const morale_comparison_entry *entry = &all->entries[MORALE_SYSTEMS];
  assert_string_equal(entry->system, "grit");
  assert_fraction(entry->mean_fall, 31, 10);
  assert_fraction(all->entries[MORALE_SYSTEM_MOLDVAY].mean_fall, 224, 81);
  mpq_t chance;
  mpq_init(chance);
  for (int count = 0; count <= 4; count++) {
    morale_comparison_get_fall(all, MORALE_SYSTEMS, count, chance);
    assert_fraction(chance, (const unsigned[]){0, 3, 0, 0, 7}[count], 10);
  }
  mpq_clear(chance);
  morale_comparison_free(all);
  morale_catalogue_free(catalogue);
}

static void test_settings_have_a_precedence(void **state) {
  (void)state;
  morale_catalogue *catalogue = create_catalogue();
  morale_comparison_options options = {
      MORALE_WORDS("grit", "grit:nerve=2:steady", "cairn", "inverted:x=4,5"),
      (const morale_setting[]){{"nerve", "5"}, {"ambushed", "no"}}, 2, 2};
  morale_comparison *result = morale_compare(catalogue, &options, NULL);
  assert_fraction(result->entries[0].broken[1], 1, 2);
  assert_fraction(result->entries[1].broken[1], 7, 10);
  assert_int_equal(result->entries[1].setting_count, 3);
  assert_fraction(result->entries[2].broken[1], 51, 100);
  assert_int_equal(result->entries[3].cause.code, MORALE_CONFLICT);
  assert_int_equal(result->entries[4].cause.code, MORALE_OK);
  morale_comparison_free(result);
  morale_catalogue_free(catalogue);
}

static morale_game *start_game(const morale_catalogue *catalogue,
                               const char *system) {
  morale_game *game = morale_game_create(catalogue, system, NULL, NULL);
  const char *cells[MORALE_MOST_COLUMNS + 1];
  size_t width = morale_game_roster(morale_game_kind_of(game), cells);
  for (size_t i = 0; i < width; i++)
    cells[i] = !strcmp(cells[i], "name")     ? "imps"
               : !strcmp(cells[i], "size")   ? "6"
               : !strcmp(cells[i], "nerve")  ? "4"
               : !strcmp(cells[i], "traits") ? "steady"
                                             : "";
  morale_dice *dice = morale_dice_by_hand(NULL, 0);
  assert_true(morale_game_start(
      game, &(morale_rows){1, width, cells, &(long){2}}, "", NULL, dice, NULL));
  morale_dice_free(dice);
  return game;
}

static morale_error play_event(morale_game *game, const char *event, int face) {
  morale_dice *dice = morale_dice_by_hand(&face, face != 0);
  morale_error error = {0};
  morale_game_play(game, event, dice, &error);
  morale_dice_free(dice);
  return error;
}

static const char *get_cell(const morale_game *game, int record,
                            const char *name) {
  const morale_field *column = morale_game_kind_of(game)->lists->columns;
  while (strcmp(column->name, name) != 0)
    column++;
  return morale_game_entry(game, 0, record, column).text;
}

static void test_an_added_system_is_tracked(void **state) {
  (void)state;
  morale_catalogue *catalogue = create_catalogue();
  morale_game *game = start_game(catalogue, "grit");
  assert_string_equal(get_cell(game, 0, "can-endure"), "holds on 1/2");
  assert_string_equal(get_cell(game, 0, "next"), "1 more down, fear");
  assert_false(play_event(game, "imps set formation square die d20", 0).code);
  assert_string_equal(get_cell(game, 0, "can-endure"), "holds on 7/20");
  assert_contains(play_event(game, "imps set nerve 11", 0).message, "1 to 10");
  assert_contains(play_event(game, "imps set nerve x", 0).message, "1 to 10");
  assert_int_equal(play_event(game, "imps set die 2d", 0).code,
                   MORALE_BAD_DICE);
  assert_int_equal(play_event(game, "imps set die d{1,2},d4", 0).code,
                   MORALE_BAD_VALUE);
  assert_false(play_event(game, "imps fear", 7).code);
  assert_false(play_event(game, "imps down 1", 8).code);
  assert_string_equal(get_cell(game, 0, "result"), "breaks");
  assert_false(play_event(game, "rats arrive 3 system grit nerve 9", 0).code);
  assert_string_equal(get_cell(game, 1, "can-endure"), "holds on 9/10");
  morale_game_free(game);
  morale_catalogue_free(catalogue);
}

static void test_errors_cite_the_range_that_applies(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"imps set nerve 0", "1 to 10"},
      {"rats arrive 3 wil x", "0 to 20"},
      {"rats arrive 3 system wolves modifier x", "-3 to 3"},
      {"rats arrive 3 system inverted x 4", "y must be at most x"},
      {"rats arrive 3 system wolves", ""},
      {"imps set modifier x", "in the range of the group's system"}};
  morale_catalogue *catalogue = create_catalogue();
  morale_game *game = start_game(catalogue, "grit");
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(play_event(game, cases[i][0], 0).message, cases[i][1]);
  morale_game_free(game);
  morale_catalogue_free(catalogue);
}

static void test_a_restored_value_is_validated_at_its_use(void **state) {
  (void)state;
  morale_catalogue *catalogue = create_catalogue();
  morale_game *game = start_game(catalogue, "grit");
  assert_true(morale_game_restore(game, 0, 0, "nerve", "99", NULL));
  assert_string_equal(get_cell(game, 0, "can-endure"), "");
  assert_contains(play_event(game, "imps fear", 0).message, "nerve is 99");
  morale_game_free(game);
  morale_catalogue_free(catalogue);
}

typedef struct {
  morale_rule rule;
  morale_system_descriptor system;
  morale_field inputs[MORALE_MOST_SLOTS];
  char name[16];
} system_variant;

static morale_code add_variant(morale_catalogue *catalogue,
                               system_variant *variant) {
  variant->rule.name = *variant->name ? variant->name : "variant";
  variant->rule.inputs = variant->inputs;
  variant->rule.fields = grit.fields;
  variant->rule.play = grit.play;
  variant->system = (morale_system_descriptor){make_checks, variant->inputs};
  variant->rule.system = &variant->system;
  const morale_rule *fight =
      morale_catalogue_find_rule(catalogue, "fight", NULL);
  morale_error error = {0};
  if (!morale_catalogue_add_rule(catalogue, &variant->rule, &error)) {
    assert_null(
        morale_catalogue_find_rule(catalogue, variant->rule.name, NULL));
    assert_ptr_equal(fight,
                     morale_catalogue_find_rule(catalogue, "fight", NULL));
  }
  return error.code;
}

static void test_conflicting_inputs_are_rejected(void **state) {
  (void)state;
  const morale_field conflicts[] = {
      {"size"},
      {"name"},
      {"tests"},
      {"undead", MORALE_FLAG},
      {"score", MORALE_FLAG},
      {"score", .min = -2000000},
      {"score", .max = 2000000},
      {"table", MORALE_ROWS},
      {"formation", MORALE_CHOICE, .choices = MORALE_WORDS("line")},
      {"formation", MORALE_CHOICE, .choices = MORALE_WORDS("line", "wedge")},
      {"formation", MORALE_CHOICE,
       .choices = MORALE_WORDS("line", "square", "wedge")}};
  morale_catalogue *catalogue = create_catalogue();
  static system_variant variant;
  for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++) {
    variant.inputs[0] = conflicts[i];
    assert_int_equal(add_variant(catalogue, &variant), MORALE_CONFLICT);
  }
  variant.inputs[0] = grit_inputs[0];
  variant.inputs[1] = grit_inputs[2];
  assert_int_equal(add_variant(catalogue, &variant), MORALE_OK);
  morale_catalogue_free(catalogue);
}

static void test_limits_on_systems_are_enforced(void **state) {
  (void)state;
  morale_catalogue *catalogue = create_catalogue();
  system_variant *variants = calloc(32, sizeof *variants),
                 *last = variants + 31;
  last->inputs[0] = (morale_field){"second-die", MORALE_POOL};
  assert_int_equal(add_variant(catalogue, last), MORALE_TOO_LARGE);
  for (int i = 0; i < 60; i++)
    last->inputs[i] = grit_inputs[0];
  assert_int_equal(add_variant(catalogue, last), MORALE_TOO_LARGE);
  *last = (system_variant){.rule.inputs_size = 1000};
  assert_int_equal(add_variant(catalogue, last), MORALE_TOO_LARGE);
  for (int count = MORALE_SYSTEMS + 1; count <= 32; count++) {
    system_variant *variant = &variants[count - MORALE_SYSTEMS];
    (void)snprintf(variant->name, sizeof variant->name, "system-%d", count);
    fail_allocation(1);
    assert_int_equal(add_variant(catalogue, variant), MORALE_NO_MEMORY);
    assert_int_equal(add_variant(catalogue, variant),
                     count < 32 ? MORALE_OK : MORALE_TOO_LARGE);
  }
  morale_catalogue_free(catalogue);
  free(variants);
}

static void test_an_incomplete_descriptor_is_rejected(void **state) {
  (void)state;
  morale_catalogue *catalogue = create_catalogue();
  const morale_system_descriptor systems[] = {{make_checks},
                                              {NULL, grit_inputs}};
  for (size_t i = 0; i < 2; i++) {
    morale_rule rule = grit;
    rule.name = "incomplete";
    rule.system = &systems[i];
    morale_error error;
    assert_false(morale_catalogue_add_rule(catalogue, &rule, &error));
    assert_int_equal(error.code, MORALE_MISSING_INPUT);
  }
  morale_catalogue_free(catalogue);
}

static void test_a_fearless_group_needs_its_dice(void **state) {
  (void)state;
  morale_catalogue *catalogue = create_catalogue();
  static system_variant variant = {.inputs = {{"dice", MORALE_POOL}}};
  assert_int_equal(add_variant(catalogue, &variant), MORALE_OK);
  morale_game *game = start_game(catalogue, "grit");
  assert_int_equal(
      play_event(game, "ghouls arrive 3 system variant undead", 0).code,
      MORALE_MISSING_INPUT);
  morale_game_free(game);
  morale_catalogue_free(catalogue);
}

static morale_code get_comparison_error(const char *system, const char *input,
                                        int size) {
  morale_error error = {0};
  morale_comparison_options options = {
      MORALE_WORDS(system), &(morale_setting){input, "9"}, input != NULL, size};
  morale_comparison_free(
      morale_compare(morale_get_builtin_catalogue(), &options, &error));
  return error.code;
}

static void test_invalid_comparisons_are_rejected(void **state) {
  (void)state;
  assert_int_equal(get_comparison_error(NULL, NULL, 2), MORALE_OK);
  assert_int_equal(get_comparison_error("moldvey", NULL, 2), MORALE_BAD_VALUE);
  assert_int_equal(get_comparison_error("cairn", NULL, 0), MORALE_OUT_OF_RANGE);
  assert_int_equal(get_comparison_error("cairn", "Down", 2), MORALE_CONFLICT);
  assert_int_equal(get_comparison_error("cairn:size=2:wil=3", NULL, 2),
                   MORALE_CONFLICT);
  assert_int_equal(get_comparison_error("cairn", "score", 2),
                   MORALE_UNKNOWN_INPUT);
  assert_int_equal(get_comparison_error("inverted:x=10..50", NULL, 1),
                   MORALE_TOO_LARGE);
  assert_int_equal(get_comparison_error("vanilla:save=20,20,20,20", NULL, 1000),
                   MORALE_TOO_LARGE);
}

static void test_allocation_failures_are_reported(void **state) {
  (void)state;
  morale_comparison_options options = {MORALE_WORDS("grit:steady"), .size = 2};
  bool failed = true;
  for (long n = 1; failed; n++) {
    morale_error error = {0};
    fail_allocation(n);
    morale_catalogue *catalogue =
        morale_catalogue_new(morale_get_builtin_catalogue(), &error);
    morale_comparison *result =
        catalogue && morale_catalogue_add_rule(catalogue, &grit, &error)
            ? morale_compare(catalogue, &options, &error)
            : NULL;
    failed = allocation_failed();
    if (result)
      assert_fraction(result->entries[0].broken[1], 1, 5);
    else
      assert_int_equal(error.code, MORALE_NO_MEMORY);
    morale_comparison_free(result);
    morale_catalogue_free(catalogue);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_an_added_system_is_a_choice_of_fight),
      cmocka_unit_test(test_an_added_system_is_compared),
      cmocka_unit_test(test_settings_have_a_precedence),
      cmocka_unit_test(test_an_added_system_is_tracked),
      cmocka_unit_test(test_errors_cite_the_range_that_applies),
      cmocka_unit_test(test_a_restored_value_is_validated_at_its_use),
      cmocka_unit_test(test_conflicting_inputs_are_rejected),
      cmocka_unit_test(test_limits_on_systems_are_enforced),
      cmocka_unit_test(test_an_incomplete_descriptor_is_rejected),
      cmocka_unit_test(test_a_fearless_group_needs_its_dice),
      cmocka_unit_test(test_invalid_comparisons_are_rejected),
      cmocka_unit_test(test_allocation_failures_are_reported),
  };
  return cmocka_run_group_tests_name("test/systems.c", tests, NULL, NULL) != 0;
}
