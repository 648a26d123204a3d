/* Tangled from tests/unit/pool.nw. Do not edit. */
#include "support.h"

#include <limits.h>

#include "engine/dice/pool.h"

static const struct {
  const char *input, *canonical;
  int min, max;
} valid_cases[] = {
    {"2d6", "2d6", 2, 12},
    {" 4 DA +\u00A01d6\t", "4dA+d6", 9, 26},
    {"2d6\u22121", "2d6-1", 1, 11},
    {"2d6 \u2013 1", "2d6-1", 1, 11},
    {"2d6+-1", "2d6-1", 1, 11},
    {"-d4+3+2", "-d4+5", 1, 4},
    {"d%-d4", "d100-d4", -3, 99},
    {"4d6KH3", "4d6kh3", 3, 18},
    {"2d20kl1", "2d20kl1", 1, 20},
    {"3d{0, 1, \u22122}", "3d{0,1,-2}", -6, 3},
    {"0d6", "0d6", 0, 0},
    {"+5", "5", 5, 5},
    {"2147483647", "2147483647", INT_MAX, INT_MAX},
};

static void test_valid_expressions_are_parsed(void **state) {
  (void)state;
  for (size_t i = 0; i < sizeof valid_cases / sizeof *valid_cases; i++) {
    morale_pool *pool = morale_pool_parse(valid_cases[i].input, NULL);
    assert_non_null(pool);
    char text[40];
    assert_int_equal(morale_pool_text(pool, text, sizeof text),
                     strlen(valid_cases[i].canonical));
    assert_string_equal(text, valid_cases[i].canonical);
    assert_int_equal(morale_pool_least(pool), valid_cases[i].min);
    assert_int_equal(morale_pool_most(pool), valid_cases[i].max);
    morale_pool_free(pool);
  }
}

static const struct {
  const char *input, *expected_message;
} invalid_cases[] = {
    {NULL, "a number or a die at the end"},
    {"2d", "a number of sides"},
    {"2d6+", "a number or a die at the end"},
    {"2d6--1", "at \"-1\""},
    {"2d6 1", "+ or - at \"1\""},
    {"2d6*2", "+ or - at \"*2\""},
    {"d0", "sides, not 0"},
    {"d1000001", "sides, not 1000001"},
    {"d{}", "a face"},
    {"d{1,2", "a comma or }"},
    {"4d6k3", "h or l"},
    {"4d6kh", "how many dice to keep"},
    {"4d6kh0", "at least 1 die"},
    {"2d6kl3", "keep 3 dice when 2"},
    {"5000d2+5001d2", "at most 10000 dice"},
    {"2147483648", "within 32 bits"},
    {"2147483647+1", "within 32 bits"},
    {"2147483647+d2", "within 32 bits"},
    {"-3000d1000000", "within 32 bits"},
    {"2000d1000000+2000d1000000", "within 32 bits"},
};

static void test_invalid_expressions_report_the_cause(void **state) {
  (void)state;
  morale_error error;
  for (size_t i = 0; i < sizeof invalid_cases / sizeof *invalid_cases; i++) {
    assert_null(morale_pool_parse(invalid_cases[i].input, &error));
    assert_contains(error.message, invalid_cases[i].expected_message);
  }
  char longest[MORALE_MAX_EXPRESSION_LENGTH + 2] = {0};
  memset(longest, '0', MORALE_MAX_EXPRESSION_LENGTH + 1);
  assert_null(morale_pool_parse(longest, &error));
  assert_int_equal(error.code, MORALE_TOO_LARGE);
  fail_allocation(1);
  assert_null(morale_pool_parse("d6", &error));
  assert_int_equal(error.code, MORALE_NO_MEMORY);
}

static void test_a_constructed_pool_is_validated(void **state) {
  (void)state;
  assert_false(morale_pool_check(NULL, NULL));
  assert_false(morale_pool_check(&(morale_pool){NULL, 1, 0}, NULL));
  assert_false(morale_pool_check(&(morale_pool)MORALE_DICE(-1, 6), NULL));
  assert_true(morale_pool_check(&(morale_pool){NULL, 0, 3}, NULL));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_valid_expressions_are_parsed),
      cmocka_unit_test(test_invalid_expressions_report_the_cause),
      cmocka_unit_test(test_a_constructed_pool_is_validated),
  };
  return cmocka_run_group_tests_name("test/pool.c", tests, NULL, NULL) != 0;
}
