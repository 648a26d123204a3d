/* Tangled from tests/unit/simulation.nw. Do not edit. */
#include "support.h"

static const morale_pool d3 = MORALE_DICE(1, 3);
static morale_error error;
static int call_count;

static void play_pool(const void *pool, int *outcome, morale_dice *dice) {
  call_count++;
  outcome[0] = morale_throw_total(dice, pool);
  outcome[1] = 7;
}

static morale_sampler *create_sampler(const morale_pool *pool, int width) {
  call_count = 0;
  return morale_sampler_new(play_pool, pool, width, &error);
}

static void assert_row(const morale_sampler *sampler, size_t row, int outcome,
                       uint64_t count) {
  assert_int_equal(*morale_sampler_get_outcome(sampler, row), outcome);
  assert_int_equal(morale_sampler_get_count(sampler, row), count);
}

static void test_merge_adds_counts(void **state) {
  (void)state;
  for (int width = 1; width <= 2; width++) {
    morale_sampler *sampler = create_sampler(&d3, width);
    morale_sampler *clone = morale_sampler_clone(sampler);
    for (int run_count = 3; run_count <= 4; run_count++) {
      morale_sampler_seek(clone, 0, 0);
      assert_true(morale_sampler_run(clone, run_count));
    }
    morale_sampler_merge(sampler, clone);
    assert_true(morale_sampler_finish(sampler, NULL));
    assert_int_equal(morale_sampler_get_row_count(sampler), 2);
    assert_row(sampler, 0, 2, 1 + 2);
    assert_row(sampler, 1, 3, 2 + 2);
    assert_null(morale_sampler_get_outcome(sampler, 2));
    assert_int_equal(morale_sampler_get_count(sampler, 2), 0);
    morale_sampler_free(clone);
    morale_sampler_free(sampler);
  }
}

static void test_invalid_arguments_are_refused(void **state) {
  (void)state;
  assert_null(morale_sampler_new(NULL, NULL, 1, NULL));
  assert_null(create_sampler(&d3, 0));
  assert_null(create_sampler(&d3, 66));
  assert_int_equal(error.code, MORALE_BAD_REQUEST);
  morale_sampler_free(NULL);
}

static void test_an_invalid_pool_is_refused(void **state) {
  (void)state;
  const morale_pool d0 = MORALE_DICE(1, 0);
  morale_sampler *sampler = create_sampler(&d0, 1);
  assert_false(morale_sampler_run(sampler, 2));
  assert_false(morale_sampler_finish(sampler, &error));
  assert_int_equal(error.code, MORALE_BAD_DICE);
  morale_sampler_free(sampler);
}

static void test_a_failed_clone_is_out_of_memory(void **state) {
  (void)state;
  morale_sampler *sampler = create_sampler(&d3, 1);
  fail_allocation(1);
  morale_sampler_merge(sampler, morale_sampler_clone(sampler));
  assert_true(allocation_failed());
  assert_false(morale_sampler_finish(sampler, &error));
  assert_int_equal(error.code, MORALE_NO_MEMORY);
  morale_sampler_free(sampler);
}

static void test_merge_keeps_the_error_of_a_clone(void **state) {
  (void)state;
  morale_sampler *sampler = create_sampler(&d3, 2);
  morale_sampler *clone = morale_sampler_clone(sampler);
  fail_allocation(1);
  assert_false(morale_sampler_run(clone, 99));
  assert_true(allocation_failed());
  morale_sampler_merge(sampler, clone);
  assert_false(morale_sampler_finish(sampler, &error));
  assert_int_equal(error.code, MORALE_NO_MEMORY);
  morale_sampler_free(clone);
  morale_sampler_free(sampler);
}

static void test_too_many_outcomes_are_refused(void **state) {
  (void)state;
  const morale_pool large_die = MORALE_DICE(1, MORALE_MAX_SIDES);
  morale_sampler *sampler = create_sampler(&large_die, 1);
  assert_false(morale_sampler_run(sampler, 2 * MORALE_MAX_OUTCOMES));
  assert_false(morale_sampler_finish(sampler, &error));
  assert_int_equal(error.code, MORALE_TOO_LARGE);
  morale_sampler_free(sampler);
}

static void test_each_path_is_played_once(void **state) {
  (void)state;
  morale_sampler *sampler = create_sampler(&d3, 1);
  assert_true(morale_sampler_run(sampler, 1000));
  assert_int_equal(call_count, 3);
  morale_sampler_free(sampler);
}

/* Three does not divide the generator's buffer, so some runs span a refill. */
static void test_cached_counts_equal_uncached_counts(void **state) {
  (void)state;
  const morale_pool pool = MORALE_DICE(3, 2);
  morale_sampler *sampler = create_sampler(&pool, 1);
  assert_true(morale_sampler_run(sampler, 500));
  assert_true(morale_sampler_finish(sampler, NULL));
  uint64_t expected_counts[7] = {0};
  morale_dice *dice = morale_dice_seeded(0, 0);
  for (int run = 0; run < 500; run++)
    expected_counts[morale_throw_total(dice, &pool)]++;
  for (int total = 3; total <= 6; total++)
    assert_row(sampler, (size_t)total - 3, total, expected_counts[total]);
  morale_dice_free(dice);
  morale_sampler_free(sampler);
}

static void test_a_die_too_large_to_cache_is_played_every_time(void **state) {
  (void)state;
  const morale_pool large_die = MORALE_DICE(1, 100000);
  morale_sampler *sampler = create_sampler(&large_die, 1);
  morale_sampler_disable_checks(sampler);
  assert_true(morale_sampler_run(sampler, 20000));
  assert_int_equal(call_count, 20000);
  morale_sampler_free(sampler);
}

static void test_a_query_sorts_never_last(void **state) {
  (void)state;
  morale_query *query =
      morale_query_new(morale_rule_find("moldvay", NULL), NULL);
  assert_null(morale_query_create_sampler(query, &error));
  assert_contains(error.message, "not ready");
  assert_true(morale_query_set(query, "score", "7", NULL) &&
              morale_query_by(query, "broke-at", NULL) &&
              morale_query_ready(query, NULL));
  fail_allocation(1);
  assert_null(morale_query_create_sampler(query, NULL));
  assert_true(allocation_failed());
  morale_sampler *sampler = morale_query_create_sampler(query, NULL);
  assert_true(morale_sampler_run(sampler, 100));
  assert_true(morale_sampler_finish(sampler, NULL));
  assert_int_equal(*morale_sampler_get_outcome(sampler, 0), 1);
  assert_int_equal(*morale_sampler_get_outcome(sampler, 1), 0);
  morale_sampler_free(sampler);
  morale_query_free(query);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_merge_adds_counts),
      cmocka_unit_test(test_invalid_arguments_are_refused),
      cmocka_unit_test(test_an_invalid_pool_is_refused),
      cmocka_unit_test(test_a_failed_clone_is_out_of_memory),
      cmocka_unit_test(test_merge_keeps_the_error_of_a_clone),
      cmocka_unit_test(test_too_many_outcomes_are_refused),
      cmocka_unit_test(test_each_path_is_played_once),
      cmocka_unit_test(test_cached_counts_equal_uncached_counts),
      cmocka_unit_test(test_a_die_too_large_to_cache_is_played_every_time),
      cmocka_unit_test(test_a_query_sorts_never_last),
  };
  return cmocka_run_group_tests_name("test/simulation.c", tests, NULL, NULL) !=
         0;
}
