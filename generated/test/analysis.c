/* Tangled from tests/unit/analysis.nw. Do not edit. */
#include <gmp.h>

#include "support.h"
#include "tools/frontends/cli.h"
#include <unistd.h>

static void assert_fraction(mpq_srcptr actual, const char *expected) {
  char text[40];
  gmp_snprintf(text, sizeof text, "%Qd", actual);
  assert_string_equal(text, expected);
}

typedef struct {
  int sides, scores[4]; /* two such dice; the median is the second score */
  bool leans_to_flee;
} fit_case;

static int count_under(int sides, int number) {
  int count = 0;
  for (int throw = 0; throw < sides * sides; throw ++)
    count += throw / sides + throw % sides + 2 < number;
  return count;
}

/* Returns INT32_MAX for a fit that does not lean as the case requires. */
static int compute_error(const fit_case *test, int x, int y, int z) {
  int error = 0, total = test->sides * test->sides;
  for (int i = 0; i < 4; i++) {
    int score = test->scores[i], bonus = (score - test->scores[1]) * z;
    int holds = score == 2 ? 0 : count_under(6, score + 1);
    int second = 1296 * count_under(test->sides, x - bonus) -
                 total * (1296 - holds * holds);
    if (test->leans_to_flee && i == 1 && second < 0)
      return INT32_MAX;
    error += abs(second) + abs(1296 * count_under(test->sides, y - bonus) -
                               total * 36 * (36 - holds));
  }
  return error;
}

static void assert_best_fit(const fit_case *test) {
  int min_error = INT32_MAX, expected[3] = {0};
  for (int z = 0; z <= 12; z++)
    for (int x = -20; x <= 40; x++)
      for (int y = -20; y <= x; y++)
        if (compute_error(test, x, y, z) < min_error) {
          min_error = compute_error(test, x, y, z);
          memcpy(expected, (int[]){x, y, z}, sizeof expected);
        }
  morale_term term = {.count = 2, .sides = test->sides};
  morale_fit_options options = {&(morale_pool){&term, 1, 0}, .max_fits = 3,
                                .leans_to_flee = test->leans_to_flee};
  for (int i = 0; i < 4; i++)
    options.group_counts[test->scores[i]]++;
  morale_fit_ranking *ranking = morale_fit_inverted(&options, NULL);
  const morale_fit *best = ranking->fits;
  assert_memory_equal(((int[]){best->x, best->y, best->z}), expected,
                      sizeof expected);
  assert_int_equal(mpq_cmp_si(best->error, min_error,
                              1296UL * (unsigned)(test->sides * test->sides)),
                   0);
  morale_fit_ranking_free(ranking);
}

static void test_the_sweep_finds_the_best_fit(void **state) {
  (void)state;
  static const fit_case cases[] = {
      {4, {6, 7, 8, 9}},       {3, {2, 7, 7, 12}},     {5, {5, 8, 11, 11}},
      {2, {7, 8, 9, 10}},      {4, {2, 3, 4, 5}},      {3, {9, 11, 12, 12}},
      {6, {7, 8, 8, 9}, true}, {4, {6, 7, 8, 9}, true}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_best_fit(&cases[i]);
}

static void test_the_ranking_of_a_d4(void **state) {
  (void)state;
  morale_pool *dice = morale_pool_parse("d4", NULL);
  morale_fit_ranking *ranking = morale_fit_inverted(
      &(morale_fit_options){dice, {[8] = 1}, .max_fits = MORALE_MAX_FITS},
      NULL);
  assert_int_equal(ranking->median_score, 8);
  assert_int_equal(ranking->fit_count, 15);
  assert_fraction(ranking->moldvay[8].broken[1], "155/324");
  assert_fraction(ranking->fits[0].inverted[8].broken[0], "1/4");
  assert_fraction(ranking->fits[0].inverted[8].broken[1], "1/2");
  assert_fraction(ranking->fits[0].error, "4/81");
  assert_fraction(ranking->fits[1].error, "79/324");
  assert_fraction(ranking->fits[2].error, "83/324");
  morale_fit_ranking_free(ranking);
  morale_pool_free(dice);
}

static void assert_fit_fails(const char *expression, size_t group_count,
                             int max_fits, const char *expected_message) {
  morale_pool *dice = expression ? morale_pool_parse(expression, NULL) : NULL;
  morale_fit_options options = {
      dice, {[2] = group_count, [12] = group_count}, .max_fits = max_fits};
  morale_error error;
  assert_null(morale_fit_inverted(&options, &error));
  assert_contains(error.message, expected_message);
  morale_pool_free(dice);
}

static void test_invalid_fit_options(void **state) {
  (void)state;
  assert_fit_fails("d6", 1, 0, "max_fits is 0");
  assert_fit_fails("d6", 1, 51, "max_fits is 51");
  assert_fit_fails(NULL, 1, 1, "needs dice");
  assert_fit_fails("d6", 0, 1, "at least one score");
  assert_fit_fails("d1001", 1, 1, "has 1001 totals");
  assert_fit_fails("d6-100002", 1, 1, "starting at -100001");
  assert_fit_fails("300d4", 1, 1, "901 totals to scores 2 to 12");
}

static void test_the_standard_conversion(void **state) {
  (void)state;
  morale_conversion *conversion =
      morale_convert_scores(&(morale_inverted){.modifier = 3}, NULL);
  const morale_converted_score *scores = conversion->scores;
  assert_int_equal(scores[8].modifier, 0);
  assert_fraction(scores[8].moldvay.broken[0], "5/18");
  assert_fraction(scores[8].inverted.broken[0], "1/6");
  assert_fraction(scores[8].inverted.broken[1], "7/12");
  assert_int_equal(scores[12].modifier, 6);
  assert_fraction(conversion->fearless.moldvay.broken[1], "0");
  assert_fraction(conversion->fearless.inverted.broken[1], "0");
  morale_conversion_free(conversion);
}

static void test_conversion_failures(void **state) {
  (void)state;
  morale_error error;
  morale_inverted invalid = {.x = {true, 3}, .y = {true, 9}};
  assert_null(morale_convert_scores(&invalid, &error));
  assert_int_equal(error.code, MORALE_CONFLICT);
  morale_pool *dice = morale_pool_parse("1000d1000kh500", NULL);
  morale_inverted large = {
      .dice = dice, .x = {true, 490000}, .y = {true, 480000}};
  assert_null(morale_convert_scores(&large, &error));
  assert_int_equal(error.code, MORALE_TOO_LARGE);
  morale_pool_free(dice);
}

static int run_command(const char *line, writer *out) {
  char copy[200], *arguments[20], *rest = NULL;
  int count = 0;
  snprintf(copy, sizeof copy, "morale %s", line);
  while ((arguments[count] = strtok_r(count ? NULL : copy, " ", &rest)))
    count++;
  return run_command_line(count, arguments, out);
}

static void assert_handles_allocation_failures(const char *line) {
  writer expected = {0};
  assert_int_equal(run_command(line, &expected), 0);
  bool has_failed = true;
  for (long n = 1; has_failed; n++) {
    writer out = {0};
    fail_allocation(n);
    int status = run_command(line, &out);
    has_failed = allocation_failed();
    if (status == 0)
      assert_string_equal(get_written_text(&out), get_written_text(&expected));
    else
      assert_true(status == 1 && has_failed);
    free_writer(&out);
  }
  free_writer(&expected);
}

static void test_allocation_failures(void **state) {
  (void)state;
  char path[] = "/tmp/morale-XXXXXX", line[100];
  FILE *file = fdopen(mkstemp(path), "w");
  fputs("name,ml\nImp,6 (8 with a hag)\nShade,\n", file);
  fclose(file);
  static const char *const verbs[] = {"convert", "convert --format json",
                                      "fit --dice d4 --bestiary"};
  for (int i = 0; i < 3; i++) {
    snprintf(line, sizeof line, "%s %s", verbs[i], path);
    assert_handles_allocation_failures(line);
  }
  unlink(path);
  assert_handles_allocation_failures("compare moldvay --size 2 --chart");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_the_sweep_finds_the_best_fit),
      cmocka_unit_test(test_the_ranking_of_a_d4),
      cmocka_unit_test(test_invalid_fit_options),
      cmocka_unit_test(test_the_standard_conversion),
      cmocka_unit_test(test_conversion_failures),
      cmocka_unit_test(test_allocation_failures),
  };
  return cmocka_run_group_tests_name("test/analysis.c", tests, NULL, NULL) != 0;
}
