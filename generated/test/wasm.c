/* Tangled from tests/unit/wasm.nw. Do not edit. */
#include "tools/frontends/wasm.h"
#include "tools/formats/json-parser.h"
#include "tools/frontends/json-server.h"
#include "support.h"

static void test_answer(void **state) {
  (void)state;
  const char request[] = "{\"verb\":\"odds\",\"rule\":\"baseline\","
                         "\"inputs\":{\"score\":9,\"checks\":3}}!";
  char *reply = answer_web_request(request, strlen(request) - 1);
  assert_contains(reply, "\"holds\"},\"p\":\"125/216\"");
  assert_string_equal(strchr(reply, '\n'), "\n");
  free(reply);
}

static void test_too_long(void **state) {
  (void)state;
  char *request = calloc(LONGEST_LINE + 1, 1);
  char *longest = answer_web_request(request, LONGEST_LINE);
  char *longer = answer_web_request(request, LONGEST_LINE + 1);
  assert_contains(longest, "\"code\":\"bad-request\"");
  assert_contains(longer, "\"code\":\"too-large\"");
  free(request);
  free(longest);
  free(longer);
}

static void test_no_memory(void **state) {
  (void)state;
  int null_reply_count = 0;
  bool has_failed = true;
  for (long index = 1; has_failed; index++) {
    fail_allocation(index);
    char *reply = answer_web_request("{}", 2);
    has_failed = allocation_failed();
    null_reply_count += !reply;
    if (reply)
      assert_contains(reply, "\"}}\n");
    free(reply);
  }
  assert_int_equal(null_reply_count, 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(test_answer),
                                     cmocka_unit_test(test_too_long),
                                     cmocka_unit_test(test_no_memory)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
