/* Tangled from tests/unit/examples.nw. Do not edit. */
#include "support.h"
#include "tools/commands/program-catalogue.h"
#include "tools/conformance/example.h"
#include "tools/conformance/reply.h"
#include "tools/frontends/json-server.h"
#include <stdlib.h>
#include <string.h>

static const morale_catalogue *catalogue;

static bool cites_clause(json_t *reply, const char *id) {
  if (json_object_get(reply, "text") &&
      !strcmp(get_string_member(reply, "id"), id))
    return true;
  for (size_t i = 0; i < json_array_size(reply); i++)
    if (cites_clause(json_array_get(reply, i), id))
      return true;
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(reply, key, value) {
    if (cites_clause(value, id))
      return true;
  }
  return false;
}

static bool lists_clause(const worked_example *example, const char *id) {
  for (const char *list = example->clauses; *list; list += strspn(list, " ")) {
    size_t length = strcspn(list, " ");
    if (length == strlen(id) && !strncmp(list, id, length))
      return true;
    list += length;
  }
  return false;
}

static const char *find_uncited_clause(const worked_example *example,
                                       json_t *reply) {
  const morale_clause *clause = NULL;
  if (json_object_get(reply, "error") || json_object_get(reply, "odds") ||
      json_object_get(reply, "table"))
    return NULL;
  for (size_t i = 0; (clause = morale_catalogue_get_clause(catalogue, i)); i++)
    if (lists_clause(example, clause->id) && !clause->referee &&
        !cites_clause(reply, clause->id))
      return clause->id;
  return NULL;
}

static void print_json(const char *label, const json_t *value) {
  (void)fprintf(stderr, "%9s ", label);
  (void)json_dumpf(value, stderr, JSON_COMPACT);
  (void)fputc('\n', stderr);
}

static void run_example(void **state) {
  const worked_example *example = *state;
  json_t *request = build_example_request(catalogue, example);
  json_t *expected = build_example_reply(catalogue, example);
  json_t *reply = send_request(answer_json_request, request);
  bool matches = match_reply(expected, reply);
  const char *uncited_id = find_uncited_clause(example, reply);
  if (!matches || uncited_id) {
    (void)fprintf(stderr, "%s: example %s %s%s\n", example->file, example->id,
                  !request || !expected ? "is malformed"
                  : matches             ? "never cites "
                                        : "gets another answer",
                  matches ? uncited_id : "");
    print_json("request", request);
    print_json("expected", expected);
    print_json("reply", reply);
  }
  json_decref(request);
  json_decref(expected);
  json_decref(reply);
  assert_true(matches && !uncited_id);
}

static bool has_example(const char *id) {
  bool is_cited = false;
  for (const worked_example *example = worked_examples;
       example->id && !is_cited; example++)
    if (lists_clause(example, id)) {
      json_t *request = build_example_request(catalogue, example);
      json_t *reply = send_request(answer_json_request, request);
      is_cited = cites_clause(reply, id);
      json_decref(request);
      json_decref(reply);
    }
  return is_cited;
}

static void check_clause_coverage(void **state) {
  (void)state;
  int missing_count = 0;
  const morale_clause *clause = NULL;
  for (size_t i = 0; (clause = morale_catalogue_get_clause(catalogue, i)); i++)
    if (!clause->referee && !has_example(clause->id)) {
      print_error("no example plays the rule %s\n", clause->id);
      missing_count++;
    }
  assert_int_equal(missing_count, 0);
}

int main(void) {
  const char *filter = getenv("ONLY");
  filter = filter ? filter : "";
  catalogue = get_program_catalogue(NULL);
  size_t count = 0;
  while (worked_examples[count].id)
    count++;
  struct CMUnitTest *tests = calloc(count + 1, sizeof *tests);
  count = 0;
  for (const worked_example *example = worked_examples; tests && example->id;
       example++)
    if (strstr(example->file, filter) || strstr(example->id, filter))
      tests[count++] = (struct CMUnitTest){example->id, run_example,
                                           .initial_state = (void *)example};
  if (tests && !*filter)
    tests[count++] = (struct CMUnitTest){"every clause has an example",
                                         .test_func = check_clause_coverage};
  int failed =
      !count || _cmocka_run_group_tests("examples", tests, count, NULL, NULL);
  free(tests);
  return failed;
}
