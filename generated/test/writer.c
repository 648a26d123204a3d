/* Tangled from tests/unit/writer.nw. Do not edit. */
#include "tools/formats/stream.h"
#include "support.h"

static void test_writes_numbers(void **state) {
  (void)state;
  writer out = {0};
  assert_string_equal(get_written_text(&out), "");
  write_integer(&out, INT64_MIN);
  write_format(&out, ",%03d", 7);
  assert_string_equal(get_written_text(&out), "-9223372036854775808,007");
  free_writer(&out);
}

static void test_records_a_failed_write(void **state) {
  (void)state;
  writer out = open_file_writer(-1);
  morale_error error;
  write_repeated(&out, "more than one buffer", 10000);
  assert_false(check_writer(&out, &error));
  assert_int_equal(error.code, MORALE_SYSTEM);
  assert_string_equal(get_written_text(&out), "");
  free_writer(&out);
}

static void test_passes_on_a_temporary_writers_failure(void **state) {
  (void)state;
  writer out = {0}, temporary = {0};
  morale_error error;
  fail_allocation(1);
  write_text(&temporary, "lost");
  assert_true(allocation_failed());
  free_temporary_writer(&temporary, &out);
  assert_false(check_writer(&out, &error));
  assert_contains(error.message, "memory");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_writes_numbers),
      cmocka_unit_test(test_records_a_failed_write),
      cmocka_unit_test(test_passes_on_a_temporary_writers_failure),
  };
  return cmocka_run_group_tests_name("test/writer.c", tests, NULL, NULL) != 0;
}
