/* Tangled from tests/unit/error.nw. Do not edit. */
#include "support.h"

static void test_an_error_has_a_code_an_input_and_a_message(void **state) {
  (void)state;
  morale_error error;
  assert_false(morale_fail(&error, MORALE_CONFLICT, "y", "%d > %d", 9, 8));
  assert_string_equal(morale_code_name(error.code), "conflict");
  assert_string_equal(error.input, "y");
  assert_string_equal(error.message, "9 > 8");
  assert_false(morale_fail(&error, MORALE_NO_MEMORY, NULL, "none"));
  assert_string_equal(error.input, "");
  assert_string_equal(morale_code_name(error.code), "no-memory");
  assert_string_equal(morale_code_name((morale_code)99), "system");
  assert_false(morale_fail_no_memory(NULL));
  assert_int_equal(strspn(morale_version(), "0123456789."),
                   strlen(morale_version()));
}

static void test_a_quotation_is_truncated_at_a_code_point(void **state) {
  (void)state;
  assert_string_equal(morale_quote("a\033[2J\177é").text, "a?[2J?é");
  char text[100] = {0};
  memset(text, 'x', 59);
  memcpy(text + 59, "éé", sizeof "éé");
  assert_string_equal(morale_quote(text).text + 58, "x...");
  memset(text, 0x80, 99);
  assert_string_equal(morale_quote(text).text, "...");
}

static const char *suggest_name(const char *typed) {
  static morale_quoted hint;
  static const char *const names[] = {"score", "scores", "scare", "x",
                                      "modifier"};
  morale_suggestion suggestion = {.typed = typed};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    morale_add_candidate(&suggestion, names[i]);
  hint = morale_format_suggestion(&suggestion);
  return hint.text;
}

static void test_only_a_near_name_is_suggested(void **state) {
  (void)state;
  assert_string_equal(suggest_name("SCROE"), " Did you mean score?");
  assert_string_equal(suggest_name("scarey"), " Did you mean scare?");
  assert_string_equal(suggest_name("mod"), " Did you mean modifier?");
  assert_string_equal(suggest_name("y"), "");
  assert_string_equal(suggest_name("dragon"), "");
  assert_true(morale_names_equal("Last_battle won", "last-battle-WON"));
  assert_false(morale_names_equal("score", "scores"));
  assert_false(morale_names_equal("scores", "score"));
}

static void test_a_string_buffer_counts_beyond_its_capacity(void **state) {
  (void)state;
  char buffer[4];
  morale_string_buffer text = {buffer, sizeof buffer, 0};
  morale_append_format(&text, "%s", "abcde");
  morale_append_format(&text, "%d", 67);
  assert_string_equal(buffer, "abc");
  assert_int_equal(text.length, 7);
}

static void test_an_array_survives_allocation_failure(void **state) {
  (void)state;
  morale_array array = {0};
  for (int i = 0; i < 100; i++)
    *(int *)morale_array_extend(&array, 1, sizeof i) = i;
  assert_null(morale_array_extend(&array, SIZE_MAX / 2, sizeof(int)));
  fail_allocation(1);
  assert_null(morale_array_extend(&array, 1000, sizeof(int)));
  assert_int_equal(array.count, 100);
  assert_int_equal(((int *)array.items)[99], 99);
  free(array.items);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_an_error_has_a_code_an_input_and_a_message),
      cmocka_unit_test(test_a_quotation_is_truncated_at_a_code_point),
      cmocka_unit_test(test_only_a_near_name_is_suggested),
      cmocka_unit_test(test_a_string_buffer_counts_beyond_its_capacity),
      cmocka_unit_test(test_an_array_survives_allocation_failure),
  };
  return cmocka_run_group_tests_name("test/error.c", tests, NULL, NULL) != 0;
}
