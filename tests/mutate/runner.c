/* Runs test cases against the rules that it is linked with, and stops at the
   first mismatch. A case is two lines of standard input: a request, and what
   its reply must hold. With an argument, it writes the worked examples as
   vectors instead. */
#include "tools/conformance/example.h"
#include "tools/conformance/reply.h"
#include "harness.h"
#include "tools/formats/json-parser.h"
#include "tools/frontends/json-server.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

static int write_examples(void) {
  const morale_catalogue *catalogue = morale_get_builtin_catalogue();
  for (const worked_example *example = worked_examples; example->id;
       example++) {
    json_t *vector = build_example_request(catalogue, example);
    if (json_object_set_new(vector, "id", json_string(example->id)) ||
        json_object_set_new(vector, "expect",
                            build_example_reply(catalogue, example)) ||
        json_dumpf(vector, stdout, JSON_COMPACT) || puts("") < 0)
      return 2;
    json_decref(vector);
  }
  return 0;
}

static bool run_case(const char *request, const char *expectation) {
  /* A mutant that loops is ended by SIGPROF, however busy the machine. */
  static const struct itimerval timeout = {.it_value = {.tv_sec = 1}};
  (void)setitimer(ITIMER_PROF, &timeout, NULL);
  writer out = {0};
  answer_json_request(request, strlen(request), &out);
  json_t *reply = json_loads(get_written_text(&out), 0, NULL);
  json_t *expected = json_loads(expectation, 0, NULL);
  bool is_match = match_reply(expected, reply);
  json_decref(expected);
  json_decref(reply);
  free_writer(&out);
  return is_match;
}

int main(int argc, char **argv) {
  (void)argv;
  if (argc > 1)
    return write_examples();
  char *request = NULL, *expectation = NULL;
  size_t request_capacity = 0, expectation_capacity = 0;
  bool ok = true;
  while (ok && getline(&request, &request_capacity, stdin) > 0 &&
         getline(&expectation, &expectation_capacity, stdin) > 0) {
    begin_case();
    ok = run_case(request, expectation);
  }
  free(request);
  free(expectation);
  return !ok;
}
