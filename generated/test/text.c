/* Tangled from tests/unit/text.nw. Do not edit. */
#include "support.h"

static void test_case_normal_form_and_blanks_are_ignored(void **state) {
  (void)state;
  static const char *const pairs[][2] = {
      {"\"Dire  Wolves\"", " dire\twolves "},
      {"Qu\u00E2n \u0110\u1ECF", "QUA\u0302N \u0110O\u0309"},
      {"\u1EC7", "E\u0302\u0323"},
      {"Stra\u00DFe", "STRASSE"},
      {"\u03A3\u039F\u03A3", "\u03C3\u03BF\u03C2"},
      {"\uAC00", "\u1100\u1161"},
      {"\u201COld\u00A0Guard\u201D", "old guard"},
      {"\u2018Ned\u2019s", "'ned's"},
      {"Last_battle won", "last-battle-WON"},
      {"a\xFF", "A\xFF"}};
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
    assert_true(morale_names_equal(pairs[i][0], pairs[i][1]));
    assert_true(morale_names_equal(pairs[i][1], pairs[i][0]));
    assert_string_equal(morale_fold_name(pairs[i][0]).text,
                        morale_fold_name(pairs[i][1]).text);
  }
  assert_string_equal(morale_fold_name(" \u00C9LITE  Guard").text,
                      "e\u0301lite guard");
}

static void test_accents_and_word_breaks_count(void **state) {
  (void)state;
  static const char *const pairs[][2] = {
      {"Quan", "Qu\u00E2n"}, {"\u00E9", "\u00E8"},
      {"orc", "orcs"},       {"orc", "orc 2"},
      {"ab", "a b"},         {"\xFF", "\xFE"},
      {"", "orc"},           {"", "-"},
      {"1", "-1"},           {"orc", "orc-"},
      {"orc", "orc-2"}};
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
    assert_false(morale_names_equal(pairs[i][0], pairs[i][1]));
    assert_false(morale_names_equal(pairs[i][1], pairs[i][0]));
  }
}

static void test_a_prefix_ends_at_a_blank_or_an_equals_sign(void **state) {
  (void)state;
  assert_string_equal(morale_match_name("Old Guard", "old guard fear"),
                      " fear");
  assert_string_equal(morale_match_name("score", "SCORE=7"), "=7");
  assert_null(morale_match_name("wolves", "wolves-2 down"));
  assert_string_equal(morale_find_blank("a=b\u00A0c"), "\u00A0c");
  assert_string_equal(morale_find_blank("abc"), "");
}

static void test_a_long_name_has_a_truncated_key(void **state) {
  (void)state;
  char name[600] = "\u00E9";
  memset(name + 2, 'x', sizeof name - 3);
  name[400] = ' ';
  assert_true(morale_names_equal(name, name));
  assert_int_equal(strlen(morale_fold_name(name).text), 255);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_case_normal_form_and_blanks_are_ignored),
      cmocka_unit_test(test_accents_and_word_breaks_count),
      cmocka_unit_test(test_a_prefix_ends_at_a_blank_or_an_equals_sign),
      cmocka_unit_test(test_a_long_name_has_a_truncated_key),
  };
  return cmocka_run_group_tests_name("test/text.c", tests, NULL, NULL) != 0;
}
