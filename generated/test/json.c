/* Tangled from tests/unit/json.nw. Do not edit. */
#include "support.h"
#include "tools/formats/json.h"

static void assert_written(writer *out, const char *expected) {
  assert_string_equal(get_written_text(out), expected);
  free_writer(out);
}

static void test_separates_every_type_of_value(void **state) {
  (void)state;
  writer out = {0};
  mpq_t fraction;
  mpq_init(fraction);
  mpq_set_si(fraction, -5, 18);
  begin_json_object(&out, NULL);
  add_json_integer(&out, "a", -30);
  add_json_boolean(&out, "b", true);
  add_json_boolean(&out, "c", false);
  add_json_null(&out, "d");
  begin_json_array(&out, "e");
  begin_json_object(&out, NULL);
  end_json_object(&out);
  add_json_integers(&out, NULL, (int[]){1, 2}, 2);
  add_json_strings(&out, NULL, (const char *[]){"[", ":", NULL});
  add_json_fraction(&out, NULL, fraction);
  add_json_fraction(&out, NULL, NULL);
  add_json_string(&out, NULL, NULL);
  add_json_real(&out, NULL, 1.0 / 3);
  add_json_unescaped(&out, NULL, "1/23", 3);
  end_json_array(&out);
  end_json_line(&out);
  add_json_integer(&out, NULL, 7);
  assert_written(&out, "{\"a\":-30,\"b\":true,\"c\":false,\"d\":null,"
                       "\"e\":[{},[1,2],[\"[\",\":\"],\"-5/18\",null,null,"
                       "0.333333333,\"1/2\"]}\n7");
  mpq_clear(fraction);
}

static void test_escapes_keys_and_strings(void **state) {
  (void)state;
  writer out = {0};
  add_json_integer(&out, "a\"b", 1);
  add_json_string(&out, "c\\", "d e!\n\033\xC3\xA9\xFF");
  add_json_formatted(&out, "f", "%d%s", 2, "\"");
  assert_written(
      &out, "\"a\\\"b\":1,\"c\\\\\":\"d e!\\n\\u001b\xC3\xA9\xEF\xBF\xBD\","
            "\"f\":\"2\\\"\"");
}

static void test_copies_encoded_values(void **state) {
  (void)state;
  writer out = {0};
  add_json_raw(&out, "a", "[1]");
  add_json_raw(&out, NULL, "");
  add_json_raw(&out, NULL, "\"b\":2");
  add_json_key(&out, "c");
  add_json_raw(&out, NULL, "3");
  assert_written(&out, "\"a\":[1],\"b\":2,\"c\":3");
}

static void discard_buffer(writer *out) {
  out->length = 0;
}

static void test_separates_values_across_a_flush(void **state) {
  (void)state;
  writer out = {.drain = discard_buffer};
  add_json_integer(&out, NULL, 1);
  assert_true(flush_writer(&out));
  assert_true(flush_writer(&out));
  add_json_integer(&out, NULL, 2);
  assert_written(&out, ",2");
}

static void test_writes_strings_of_every_length(void **state) {
  (void)state;
  writer out = {0}, expected = {0};
  char text[200] = "";
  for (size_t length = 0; length < sizeof text - 1; text[length++] = 'x') {
    add_json_string(&out, text, text);
    write_format(&expected, "%s\"%s\":\"%s\"", length ? "," : "", text, text);
  }
  assert_written(&out, get_written_text(&expected));
  free_writer(&expected);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_separates_every_type_of_value),
      cmocka_unit_test(test_escapes_keys_and_strings),
      cmocka_unit_test(test_copies_encoded_values),
      cmocka_unit_test(test_separates_values_across_a_flush),
      cmocka_unit_test(test_writes_strings_of_every_length),
  };
  return cmocka_run_group_tests_name("test/json.c", tests, NULL, NULL) != 0;
}
