/* Tangled from tests/unit/solver.nw. Do not edit. */
#include "brute-force.h"

#include "engine/odds/solver.h"

static const morale_pool d2 = MORALE_DICE(1, 2), d3 = MORALE_DICE(1, 3);

static void play_total(const void *pool, int *outcome, morale_dice *dice) {
  outcome[0] = morale_throw_total(dice, pool);
}

static void play_bands(const void *pool, int *outcome, morale_dice *dice) {
  const int thresholds[] = {9, 4, 9, 5, 99};
  outcome[0] = morale_throw_band(dice, pool, thresholds, 5);
  outcome[1] = morale_throw_reaches(dice, &d3, 3 * outcome[0]);
}

static void play_total_and_band(const void *pool, int *outcome,
                                morale_dice *dice) {
  morale_throw roll = morale_throw_against(dice, pool, (const int[]){9, 4}, 2);
  outcome[0] = roll.total;
  outcome[1] = roll.reached;
}

static void play_symbols(const void *context, int *outcome, morale_dice *dice) {
  morale_symbols die = {4, 4, (const int[]){1, 0, 1, 3}};
  int counts[4], second_counts[4];
  morale_throw_kinds(dice, &die, *(const int *)context, counts);
  morale_throw_kinds(dice, &die, counts[3] > 1, second_counts);
  outcome[0] = counts[0] + counts[2] + second_counts[0];
  outcome[1] = counts[1];
}

static void play_draws(const void *context, int *outcome, morale_dice *dice) {
  outcome[0] = morale_draw(dice, 5, 3, *(const int *)context);
  outcome[1] = outcome[0] == 2 ? morale_draw(dice, 7, 2, 1) : 0;
}

static bool begin_walk(const void *context, void *state, morale_dice *dice) {
  (void)context;
  *(int *)state = morale_throw_total(dice, &d3);
  return morale_throw_total(dice, &d2) == 1;
}

static bool step_walk(const void *context, void *state, morale_dice *dice) {
  (void)context;
  int *position = state;
  if (*position % 3 == 0)
    *position += morale_throw_total(dice, *position % 2 ? &d3 : &d2);
  else
    *position += *position != 8;
  return *position != 7;
}

static void play_walk(const void *times, int *outcome, morale_dice *dice) {
  morale_chain chain = {NULL, begin_walk, step_walk, NULL, sizeof(int)};
  int first = morale_throw_total(dice, &d2);
  outcome[1] = morale_repeat(dice, &chain, outcome, *(const int *)times);
  outcome[0] += first;
}

static bool step_long_walk(const void *context, void *state,
                           morale_dice *dice) {
  int *position = state;
  *position += *position % 29 < 3 ? morale_throw_total(dice, &d2) : 1;
  return *position != *(const int *)context;
}

static void play_long_walk(const void *times, int *outcome, morale_dice *dice) {
  morale_chain chain = {NULL, begin_walk, step_long_walk, &(int){60},
                        sizeof(int)};
  outcome[1] = morale_repeat(dice, &chain, outcome, *(const int *)times);
}

static bool step_threshold(const void *threshold, void *state,
                           morale_dice *dice) {
  (void)state;
  return morale_throw_reaches(dice, &d3, *(const int *)threshold);
}

static void play_memoised_chain(const void *times, int *outcome,
                                morale_dice *dice) {
  int threshold = 2 + morale_throw_total(dice, &d3) % 2;
  morale_chain chain = {.step = step_threshold,
                        .context = &threshold,
                        .size = threshold == 2 ? 0 : sizeof *outcome,
                        .context_size = sizeof threshold};
  outcome[1] = morale_repeat(dice, &chain, outcome, *(const int *)times);
}

static bool step_member(const void *context, void *state, morale_dice *dice) {
  (void)context;
  int *age = state;
  return ++*age < 2 || (*age < 4 && morale_throw_reaches(dice, &d3, 2));
}

static bool judge_group(const void *context, int standing, morale_dice *dice) {
  (void)context;
  return standing == 3 ||
         morale_throw_for(dice, standing == 1 ? &d3 : &d2, 3 - standing)
             .reached;
}

static void play_group(const void *turns, int *outcome, morale_dice *dice) {
  morale_group group = {
      {"Unit", NULL, step_member, NULL, sizeof(int)}, 3, judge_group};
  outcome[0] =
      morale_repeat_group(dice, &group, &(int){0}, *(const int *)turns);
}

static morale_odds *solve_procedure(morale_solver *solver,
                                    morale_procedure *play, const void *context,
                                    double initial_work, morale_error *error) {
  morale_experiment experiment = {play, context, 2};
  return morale_solve(solver, &experiment, initial_work, error);
}

static void check_procedure(morale_procedure *play, const void *context) {
  for (long n = 1, failed = true; failed; n++) {
    morale_error error = {0};
    fail_allocation(n);
    morale_solver *solver = morale_solver_new();
    morale_odds *odds = solver
                            ? solve_procedure(solver, play, context, 0, &error)
                            : morale_odds_of(NULL, play, NULL, 2, &error);
    failed = allocation_failed();
    assert_int_equal(error.code, failed ? MORALE_NO_MEMORY : MORALE_OK);
    if (!failed) {
      assert_true(compare_with_brute_force(odds, play, context, 2, 200000));
      odds = morale_odds_of(solver, play, context, 2, NULL);
      assert_true(compare_with_brute_force(odds, play, context, 2, 200000));
    }
    morale_solver_free(solver);
  }
}

static void test_small_pools_agree_with_brute_force(void **state) {
  (void)state;
  static const char *const pools[] = {
      "5",
      "0d6",
      "3d1",
      "4d5",
      "3dA+d6",
      "4d6kh3",
      "4d4kl2",
      "3dAkh1-d4",
      "2d6kh2",
      "-3d4kl1+7",
      "d2-d30",
      "0d{1,5}",
      "5d{0,0,1}",
      "3d{-9,1,700000000}",
      "d40+d41",
      ("2d{1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,"
       "21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,39}")};
  for (size_t i = 0; i < sizeof pools / sizeof *pools; i++) {
    morale_pool *pool = morale_pool_parse(pools[i], NULL);
    check_procedure(play_total, pool);
    check_procedure(play_bands, pool);
    check_procedure(play_total_and_band, pool);
    morale_pool_free(pool);
  }
}

static void test_procedures_agree_with_brute_force(void **state) {
  (void)state;
  for (int size = 0; size <= 5; size++) {
    check_procedure(play_symbols, &size);
    check_procedure(play_draws, &size);
    check_procedure(play_walk, &(int){2 * size});
    check_procedure(play_long_walk, &(int){12 + size});
    check_procedure(play_long_walk, &(int){20 + 9 * size});
    check_procedure(play_memoised_chain, &size);
    check_procedure(play_group, &size);
  }
}

static void test_large_pools_agree_with_addition(void **state) {
  (void)state;
  enum { MAX_TOTAL = 60 * 5 + 50 * 7 };
  mpz_t weights[MAX_TOTAL + 1];
  for (int sum = 0; sum <= MAX_TOTAL; sum++)
    mpz_init_set_ui(weights[sum], !sum);
  for (int die = 0; die < 110; die++)
    for (int sum = MAX_TOTAL; sum >= 0; sum--) {
      mpz_set_ui(weights[sum], 0);
      for (int side = 0; side < (die < 60 ? 6 : 7); side++) {
        int face = die < 60 ? morale_average_faces[side] : side + 1;
        if (face <= sum)
          mpz_add(weights[sum], weights[sum], weights[sum - face]);
      }
    }
  morale_solver *solver = morale_solver_new();
  morale_pool *pool = morale_pool_parse("60dA+50d7", NULL);
  morale_odds *odds = morale_odds_of(solver, play_total, pool, 1, NULL);
  assert_int_equal(morale_odds_rows(odds), MAX_TOTAL - 170 + 1);
  for (size_t row = 0; row < morale_odds_rows(odds); row++)
    assert_int_equal(
        mpz_cmp(morale_odds_get_weight(odds, row), weights[170 + row]), 0);
  for (int sum = 0; sum <= MAX_TOTAL; sum++)
    mpz_clear(weights[sum]);
  morale_pool_free(pool);
  morale_solver_free(solver);
}

static void check_fraction(morale_odds *odds, size_t row) {
  mpq_t chance;
  mpq_init(chance);
  mpq_set_num(chance, morale_odds_get_weight(odds, row));
  mpq_set_den(chance, morale_odds_get_total_weight(odds));
  mpq_canonicalize(chance);
  char text[2000];
  gmp_snprintf(text, sizeof text, "%Qd", chance);
  assert_string_equal(morale_odds_fraction(odds, row), text);
  double error = morale_odds_chance(odds, row) - mpq_get_d(chance);
  assert_true(-1e-12 < error && error < 1e-12);
  mpq_clear(chance);
}

static void test_fractions_are_in_lowest_terms(void **state) {
  (void)state;
  static const char *const pools[] = {
      "2d6",    "90d6",       "70d2",
      "20d29",  "70d{1,1,1}", "50d{1,1,1,2,2,2}",
      "1000d6", "70d{1,1,2}", "70d{1,2,2,4}"};
  morale_solver *solver = morale_solver_new();
  for (size_t i = 0; i < sizeof pools / sizeof *pools; i++) {
    morale_pool *pool = morale_pool_parse(pools[i], NULL);
    morale_odds *odds = morale_odds_of(solver, play_total, pool, 1, NULL);
    size_t rows = morale_odds_rows(odds);
    for (size_t row = 0; row < rows; row += 1 + rows / 500)
      check_fraction(odds, row);
    assert_null(morale_odds_fraction(odds, rows));
    assert_null(morale_odds_outcome(odds, rows));
    assert_true(morale_odds_chance(odds, rows) == 0);
    morale_pool_free(pool);
  }
  morale_odds *wide = morale_odds_of(
      solver, play_total, &(morale_pool)MORALE_DICE(1, 5000), 9, NULL);
  assert_int_equal(*morale_odds_outcome(wide, 4999), 5000);
  assert_null(morale_odds_of(solver, NULL, &d2, 1, NULL));
  assert_null(morale_odds_of(solver, play_total, &d2, 0, NULL));
  assert_null(morale_odds_of(solver, play_total, &d2, 999, NULL));
  morale_solver_free(solver);
}

static void play_unbounded(const void *pool, int *outcome, morale_dice *dice) {
  while (morale_throw_total(dice, pool) == 1)
    ++*outcome;
}

static void test_too_much_work_is_refused(void **state) {
  (void)state;
  static const char *const pools[] = {"2000d1000000", "900d1000kh450",
                                      "10000dA+0d6", "d1000000-d1000000kh1"};
  morale_solver *solver = morale_solver_new();
  morale_error error;
  for (size_t i = 0; i < sizeof pools / sizeof *pools; i++) {
    morale_pool *pool = morale_pool_parse(pools[i], NULL);
    assert_null(solve_procedure(solver, play_total, pool,
                                0.95 * MORALE_MAX_WORK, &error));
    assert_int_equal(error.code, MORALE_TOO_LARGE);
    morale_pool_free(pool);
  }
  assert_null(solve_procedure(solver, play_unbounded, &d2,
                              0.99 * MORALE_MAX_WORK, &error));
  assert_contains(error.message, "sim");
  morale_odds *odds = morale_odds_of(solver, play_total, &d3, 1, NULL);
  assert_string_equal(morale_odds_fraction(odds, 2), "1/3");
  morale_solver_free(solver);
}

static void check_every_budget(morale_procedure *play, const void *context) {
  morale_solver *solver = morale_solver_new();
  morale_odds *odds = NULL;
  morale_error error = {MORALE_TOO_LARGE};
  for (int remaining_work = 0; !odds; remaining_work += 19) {
    assert_int_equal(error.code, MORALE_TOO_LARGE);
    odds = solve_procedure(solver, play, context,
                           MORALE_MAX_WORK - remaining_work, &error);
  }
  assert_true(compare_with_brute_force(odds, play, context, 2, 200000));
  morale_solver_free(solver);
}

static void test_budget_exhaustion_never_gives_a_wrong_answer(void **state) {
  (void)state;
  morale_pool *pool = morale_pool_parse("3d3kh2+2d{1,2}+d2", NULL);
  check_every_budget(play_bands, pool);
  morale_pool_free(pool);
  check_every_budget(play_symbols, &(int){3});
  check_every_budget(play_draws, &(int){3});
  check_every_budget(play_walk, &(int){6});
  check_every_budget(play_group, &(int){4});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_small_pools_agree_with_brute_force),
      cmocka_unit_test(test_procedures_agree_with_brute_force),
      cmocka_unit_test(test_large_pools_agree_with_addition),
      cmocka_unit_test(test_fractions_are_in_lowest_terms),
      cmocka_unit_test(test_too_much_work_is_refused),
      cmocka_unit_test(test_budget_exhaustion_never_gives_a_wrong_answer),
  };
  return cmocka_run_group_tests_name("test/solver.c", tests, NULL, NULL) != 0;
}
