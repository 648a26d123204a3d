/* Tangled from tests/unit/mac.nw. Do not edit. */
#include "support.h"

typedef struct {
  morale_mac_unit unit;
  morale_mac_level level;
} level_query;

static void play_level_query(const void *context, int *is_reached,
                             morale_dice *dice) {
  const level_query *query = context;
  *is_reached = morale_mac_test(&query->unit, dice).level <= query->level;
}

static double compute_chance(morale_solver *solver, level_query query) {
  morale_odds *odds = morale_odds_of(solver, play_level_query, &query, 1, NULL);
  assert_non_null(odds);
  size_t last = morale_odds_rows(odds) - 1;
  return *morale_odds_outcome(odds, last) ? morale_odds_chance(odds, last) : 0;
}

static void assert_penalties_never_help(morale_solver *solver,
                                        level_query base) {
  level_query worse[] = {base, base, base, base, base};
  worse[0].unit.mac++;
  worse[1].unit.rating -= base.unit.rating > MORALE_MAC_WORST;
  worse[2].unit.routers++;
  worse[3].unit.modifier--;
  worse[4].unit.state += base.unit.state < MORALE_MAC_ROUTING;
  double base_chance = compute_chance(solver, base);
  for (int i = 0; i < 5; i++)
    assert_true(compute_chance(solver, worse[i]) <= base_chance + 1e-12);
}

static void test_no_penalty_raises_a_level(void **state) {
  (void)state;
  morale_solver *solver = morale_solver_new();
  for (int rating = 1; rating <= 10; rating++)
    for (int mac = 0; mac <= 95; mac++)
      for (unsigned i = 0; i < 9; i++)
        assert_penalties_never_help(solver,
                                    (level_query){{rating, mac, i / 3}, i % 3});
  morale_solver_free(solver);
}

static void test_more_fire_and_less_range_hurt_more(void **state) {
  (void)state;
  for (int firers = 0; firers <= 1000; firers++)
    for (int yards = 0; yards <= 310; yards++) {
      int fire = morale_mac_fire(firers, yards);
      assert_true(morale_mac_fire(firers + 1, yards) >= fire);
      assert_in_range(morale_mac_fire(firers, yards + 1), 0, fire);
    }
}

static void test_can_rally_means_that_some_throw_does(void **state) {
  (void)state;
  morale_solver *solver = morale_solver_new();
  for (int rating = 1; rating <= 10; rating++)
    for (int mac = 0; mac <= 60; mac++) {
      level_query query = {{rating, mac, MORALE_MAC_ROUTING}, MORALE_MAC_C};
      assert_int_equal(morale_mac_can_rally(&query.unit),
                       compute_chance(solver, query) > 0);
    }
  morale_solver_free(solver);
}

static void test_median_mac_at_which_units_break(void **state) {
  (void)state;
  static const int medians[][2] = {{1, 20}, {5, 30}, {10, 45}};
  morale_solver *solver = morale_solver_new();
  for (int i = 0; i < 3; i++) {
    level_query query = {{.rating = medians[i][0]}, MORALE_MAC_C};
    for (double standing = 1; standing > 0.5;) {
      query.unit.mac += 5;
      standing *= compute_chance(solver, query);
    }
    assert_int_equal(query.unit.mac, medians[i][1]);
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
  morale_mac_test(&(morale_mac_unit){.rating = 11}, dice);
  assert_invalid_input(dice, "rating");
  dice = morale_dice_seeded(1, 0);
  morale_mac_move(&(morale_mac_events){.firers = -1, .men = 900}, dice);
  assert_invalid_input(dice, "firers");
  dice = morale_dice_seeded(1, 0);
  morale_mac_casualties(&(morale_mac_survivors){.men = 0}, dice);
  assert_invalid_input(dice, "men");
  dice = morale_dice_seeded(1, 0);
  morale_mac_stand(&(morale_mac_ordeal){.rating = 0}, dice);
  assert_invalid_input(dice, "rating");
}

typedef const char *two_rows[10];

static morale_mac_table *parse_table_with(const two_rows last_rows,
                                          morale_error *error) {
  static const char *const ratings[] = {"2", "3", "4", "5", "6",
                                        "7", "8", "9", "10"};
  static const long lines[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
  const char *cells[11][5];
  for (int i = 0; i < 9; i++)
    memcpy(cells[i], (const char *[]){ratings[i], "0", "9", "9", "9"},
           sizeof cells[i]);
  memcpy(cells + 9, last_rows, sizeof(two_rows));
  return morale_mac_table_read(
      &(morale_rows){11, 5, (const char *const *)cells, lines}, error);
}

static void test_table_spellings(void **state) {
  (void)state;
  static const two_rows spellings[] = {
      {"1", "0", "20", "15", "0", "1", "10", "999", "25", "12"},
      {"1", "10+", "-", "25+", "12 +", "1", "0-9", "20", "15", "0"},
      {"1.0", "0 to 9", "20,00", "15", "0", "1", "10-1000", "—", "25", "12"},
      {"1", "0 – 9", "2E+01", "15", "0", "1", "10", "–", "25", "12"}};
  for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
    morale_mac_table *table = parse_table_with(spellings[i], NULL);
    assert_non_null(table);
    static const int rows[][4] = {{0, 20, 15, 0},
                                  {9, 20, 15, 0},
                                  {10, 999, 25, 12},
                                  {1000, 999, 25, 12},
                                  {5000, 999, 25, 12}};
    for (int r = 0; r < 5; r++) {
      morale_mac_scores scores = morale_mac_least(table, 1, rows[r][0]);
      assert_memory_equal(scores.least, rows[r] + 1, sizeof scores.least);
    }
    assert_int_equal(morale_mac_least(table, 10, 1000).least[0], 9);
    free(table);
  }
}
#define FIRST "1", "0-9", "20", "15", "10"
static const struct {
  two_rows rows;
  const char *message;
} invalid_tables[] = {
    {{FIRST, "0", "10", "9", "9", "9"}, "row 11: rating is \"0\""},
    {{FIRST, "11", "10", "9", "9", "9"}, "row 11: rating is \"11\""},
    {{FIRST, "1.5", "10", "9", "9", "9"}, "row 11: rating is \"1.5\""},
    {{FIRST, "1 or 2", "10", "9", "9", "9"}, "rating is \"1 or 2\""},
    {{FIRST, "1", "10,5", "9", "9", "9"}, "row 11: mac is \"10,5\""},
    {{FIRST, "1", "NaN", "9", "9", "9"}, "row 11: mac is \"NaN\""},
    {{FIRST, "1", "-1", "9", "9", "9"}, "row 11: mac is \"-1\""},
    {{FIRST, "1", "1001", "9", "9", "9"}, "row 11: mac is \"1001\""},
    {{FIRST, "1", "10-9", "9", "9", "9"}, "row 11: mac is \"10-9\""},
    {{FIRST, "1", "10-19x", "9", "9", "9"}, "row 11: mac is \"10-19x\""},
    {{FIRST, "1", "10x", "9", "9", "9"}, "row 11: mac is \"10x\""},
    {{FIRST, "1", "10", "9", "", "9"}, "row 11: B is \"\""},
    {{FIRST, "1", "10", "9", "9", "-1"}, "row 11: C is \"-1\""},
    {{FIRST, "1", "10", "1000", "9", "9"}, "row 11: A is \"1000\""},
    {{FIRST, "1", "10", "8", "9", "9"}, "row 11: the levels are out of"},
    {{FIRST, "1", "10", "9", "8", "9"}, "row 11: the levels are out of"},
    {{FIRST, "1", "0", "9", "9", "9"}, "already given in row 10"},
    {{FIRST, "1", "11", "9", "9", "9"}, "row 11: rating 1 has a gap"},
    {{FIRST, "1", "9", "9", "9", "9"}, "or an overlap"},
    {{"1", "1", "9", "9", "9", "1", "5", "9", "9", "9"}, "1 from MAC 0"}};
static void test_invalid_tables_name_their_row(void **state) {
  (void)state;
  morale_error error;
  for (size_t i = 0; i < sizeof invalid_tables / sizeof *invalid_tables; i++) {
    assert_null(parse_table_with(invalid_tables[i].rows, &error));
    assert_contains(error.message, invalid_tables[i].message);
  }
  fail_allocation(1);
  assert_null(parse_table_with(invalid_tables[0].rows, &error));
  assert_true(allocation_failed());
  assert_int_equal(error.code, MORALE_NO_MEMORY);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_no_penalty_raises_a_level),
      cmocka_unit_test(test_more_fire_and_less_range_hurt_more),
      cmocka_unit_test(test_can_rally_means_that_some_throw_does),
      cmocka_unit_test(test_median_mac_at_which_units_break),
      cmocka_unit_test(test_c_interface_validates_inputs),
      cmocka_unit_test(test_table_spellings),
      cmocka_unit_test(test_invalid_tables_name_their_row),
  };
  return cmocka_run_group_tests_name("test/mac.c", tests, NULL, NULL) != 0;
}
