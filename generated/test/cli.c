/* Tangled from tests/unit/cli.nw. Do not edit. */
/* The command-line and JSON front ends, when allocations fail. */
#include "tools/frontends/cli.h"
#include "support.h"
#include "tools/commands/request.h"
#include "tools/frontends/json-server.h"
#include <fcntl.h>
#include <unistd.h>

static int run_command(const char *line, writer *out) {
  char copy[200];
  char *argv[20];
  int argc = 0;
  (void)snprintf(copy, sizeof copy, "morale %s", line);
  for (char *token = strtok(copy, " "); token; token = strtok(NULL, " "))
    argv[argc++] = token;
  int saved_stderr = dup(STDERR_FILENO);
  int null_device = open("/dev/null", O_WRONLY);
  dup2(null_device, STDERR_FILENO);
  int exit_status = run_command_line(argc, argv, out);
  dup2(saved_stderr, STDERR_FILENO);
  close(null_device);
  close(saved_stderr);
  return exit_status;
}

static void fail_each_allocation(int (*run_line)(const char *, writer *),
                                 const char *line) {
  writer expected = {0};
  assert_int_equal(run_line(line, &expected), 0);
  bool has_failed = true;
  for (long index = 1; has_failed; index++) {
    writer out = {0};
    fail_allocation(index);
    int exit_status = run_line(line, &out);
    has_failed = allocation_failed();
    if (exit_status
            ? exit_status != 1 || !has_failed
            : strcmp(get_written_text(&out), get_written_text(&expected)) != 0)
      fail_msg("status %d at allocation %ld of %s: %s", exit_status, index,
               line, get_written_text(&out));
    free_writer(&out);
  }
  free_writer(&expected);
}

static void test_commands_without_memory(void **state) {
  (void)state;
  static const char *const lines[] = {
      "--help",
      "odds moldvay --help",
      "rules",
      "rules mac-test",
      "rules moldvay --format json",
      "roll moldvay --score 8 --rolled 3,4",
      "roll 2d6 + 1 --seed 1 --format svg",
      "odds 2d6",
      "odds 2d6 --format svg",
      "odds 2d6 --where total=7 --brief",
      "odds moldvay --score 7,8 --by result --format json",
      "odds moldvay --score 7,8 --format csv",
      "odds moldvay --score 7,8 --format svg",
      "odds moldvay --score 7,8 --checks 1,2 --where result=breaks"};
  for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
    fail_each_allocation(run_command, lines[i]);
}

static int send_request(const char *line, writer *out) {
  if (!answer_json_request(line, strlen(line), out) && !out->failure) {
    assert_contains(get_written_text(out), "{\"code\":\"no-memory\"");
    return 1;
  }
  return out->failure != 0;
}

static void test_json_requests_without_memory(void **state) {
  (void)state;
  static const char *const lines[] = {
      "{\"verb\":\"roll\",\"rule\":\"moldvay\",\"id\":1,"
      "\"inputs\":{\"score\":8},\"rolled\":[3,4]}",
      "{\"verb\":\"odds\",\"rule\":\"d6\",\"mean\":true}",
      "{\"verb\":\"odds\",\"rule\":\"2d6\",\"by\":[\"total\"],"
      "\"format\":\"markdown\"}",
      "{\"verb\":\"board\",\"position\":[{\"hex\":\"A1\",\"side\":\"north\"}]}",
      "{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[],\"roster\":"
      "[{\"name\":\"Line\",\"rating\":5}],"
      "\"events\":[{\"event\":\"Line routs\",\"rolled\":[]}]}"};
  for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
    fail_each_allocation(send_request, lines[i]);
}

static morale_code parse_digit(const char *text, long long *value) {
  morale_error error = {0};
  parse_integer("runs", text, 1, 9, value, &error);
  return error.code;
}

static void test_integer_range(void **state) {
  (void)state;
  long long value = 5;
  assert_int_equal(parse_digit(NULL, &value), MORALE_OK);
  assert_int_equal(parse_digit("", &value), MORALE_BAD_VALUE);
  assert_int_equal(parse_digit("3x", &value), MORALE_BAD_VALUE);
  assert_int_equal(parse_digit("0", &value), MORALE_OUT_OF_RANGE);
  assert_int_equal(parse_digit("10", &value), MORALE_OUT_OF_RANGE);
  assert_int_equal(parse_digit("99999999999999999999", &value),
                   MORALE_OUT_OF_RANGE);
  assert_int_equal(value, 5);
  assert_int_equal(parse_digit("9", &value), MORALE_OK);
  assert_int_equal(value, 9);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_commands_without_memory),
      cmocka_unit_test(test_json_requests_without_memory),
      cmocka_unit_test(test_integer_range),
  };
  return cmocka_run_group_tests_name("test/cli.c", tests, NULL, NULL) != 0;
}
