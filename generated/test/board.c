/* Tangled from tests/unit/board.nw. Do not edit. */
#include "tools/frontends/json-server.h"
#include "support.h"

static void assert_complete_or_failed(const char *options) {
  writer line = {0}, expected = {0};
  write_format(&line,
               "{\"verb\":\"board\",\"position\":[{\"hex\":\"C4\",\"side\":"
               "\"north\"},{\"hex\":\"C5\",\"side\":\"south\"}]%s}",
               options);
  assert_true(answer_json_request(line.text, line.length, &expected));
  bool has_failed = true;
  for (long n = 1; has_failed; n++) {
    writer reply = {0};
    fail_allocation(n);
    bool ok = answer_json_request(line.text, line.length, &reply);
    has_failed = allocation_failed();
    if (!reply.failure && ok)
      assert_string_equal(get_written_text(&reply),
                          get_written_text(&expected));
    else if (!reply.failure)
      assert_contains(get_written_text(&reply), "memory");
    free_writer(&reply);
  }
  free_writer(&line);
  free_writer(&expected);
}

static void test_reports_every_allocation_failure(void **state) {
  (void)state;
  assert_complete_or_failed("");
  assert_complete_or_failed(",\"format\":\"svg\"");
  assert_complete_or_failed(",\"from\":\"C5\",\"to\":\"C4\",\"odds\":true");
  assert_complete_or_failed(
      ",\"from\":\"C5\",\"to\":\"C4\",\"rolled\":[5,2,6]");
  assert_complete_or_failed(
      ",\"from\":\"C5\",\"to\":\"C4\",\"seed\":1,\"format\":\"text\"");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_reports_every_allocation_failure),
  };
  return cmocka_run_group_tests_name("test/board.c", tests, NULL, NULL) != 0;
}
