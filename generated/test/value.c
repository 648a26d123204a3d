/* Tangled from tests/unit/value.nw. Do not edit. */
#include "support.h"

static void assert_range(morale_field field, const char *expected) {
  char text[40];
  assert_int_equal(morale_describe_range(&field, text, sizeof text),
                   strlen(expected));
  assert_string_equal(text, expected);
}

static void test_every_type_has_a_description(void **state) {
  (void)state;
  const char *const *words = MORALE_WORDS("a", "b", "c");
  assert_range((morale_field){.min = -1, .max = 4}, "-1 to 4");
  assert_range((morale_field){"", MORALE_FLAG}, "true or false");
  assert_range((morale_field){"", MORALE_CHOICE, .choices = words},
               "a, b or c");
  assert_range((morale_field){"", MORALE_ROWS, .choices = words},
               "a table of a, b and c");
  assert_range((morale_field){"", MORALE_POOL}, "dice, such as 2d6+1");
  assert_range((morale_field){"", MORALE_TEXT}, "text");
}

static void assert_formats(morale_field field, morale_value value,
                           const char *expected) {
  morale_short_text actual = morale_format_value(&field, &value);
  assert_string_equal(actual.text, expected);
}

static void test_every_type_is_formatted(void **state) {
  (void)state;
  const morale_field flag = {"", MORALE_FLAG};
  const morale_field choice = {"", MORALE_CHOICE,
                               .choices = MORALE_WORDS("a", "b")};
  assert_formats((morale_field){0}, (morale_value){true, -3}, "-3");
  assert_formats((morale_field){0}, (morale_value){false, -3}, "");
  assert_formats(flag, (morale_value){true, 1}, "true");
  assert_formats(flag, (morale_value){true, 0}, "false");
  assert_formats(choice, (morale_value){true, 1}, "b");
  assert_formats((morale_field){"", MORALE_LINK},
                 (morale_value){true, 4, "Foot"}, "Foot");
  assert_formats((morale_field){"", MORALE_ROWS}, (morale_value){true}, "");
}

static void test_an_item_that_does_not_fit_is_omitted(void **state) {
  (void)state;
  morale_short_text list = {""};
  for (int i = 0; i < 100; i++)
    morale_append_item(&list, "item");
  assert_int_equal(strlen(list.text), 250);
  morale_append_item(&list, "end");
  assert_string_equal(list.text + 246, "item, end");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_every_type_has_a_description),
      cmocka_unit_test(test_every_type_is_formatted),
      cmocka_unit_test(test_an_item_that_does_not_fit_is_omitted),
  };
  return cmocka_run_group_tests_name("test/value.c", tests, NULL, NULL) != 0;
}
