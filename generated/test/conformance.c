/* Tangled from tests/unit/conformance.nw. Do not edit. */
#include "support.h"
#include "tools/conformance/boundary-search.h"
#include "tools/conformance/schema-model.h"
#include "tools/frontends/cli.h"
#include "tools/frontends/json-server.h"

static bool match_texts(const char *expected_text, const char *reply_text) {
  json_t *expected = json_loads(expected_text, 0, NULL);
  json_t *reply = json_loads(reply_text, 0, NULL);
  assert_true(expected && reply);
  bool matches = match_reply(expected, reply);
  json_decref(expected);
  json_decref(reply);
  return matches;
}

static void test_reply_must_be_a_superset(void **state) {
  (void)state;
  assert_true(match_texts("{\"a\":{\"b\":1}}", "{\"a\":{\"c\":2,\"b\":1.0}}"));
  assert_false(match_texts("{\"a\":{\"b\":1}}", "{\"a\":{\"b\":1.5}}"));
  assert_false(match_texts("{\"a\":{\"b\":1}}", "{\"a\":{\"b\":\"1\"}}"));
  assert_false(match_texts("{\"a\":{\"b\":0}}", "{\"a\":{}}"));
  assert_false(match_texts("{\"a\":false}", "{\"a\":0}"));
  assert_false(match_texts("{\"a\":{}}", "{\"a\":[]}"));
  assert_false(match_texts("{\"a\":[]}", "{\"a\":{}}"));
}

static void test_only_odds_are_unordered(void **state) {
  (void)state;
  const char *odds = "[{\"x\":1,\"p\":\"1/3\"},{\"x\":2,\"p\":\"2/3\"}]";
  assert_true(
      match_texts(odds, "[{\"x\":2,\"p\":\"2/3\"},{\"x\":1,\"p\":\"1/3\"}]"));
  assert_false(
      match_texts(odds, "[{\"x\":1,\"p\":\"2/3\"},{\"x\":2,\"p\":\"1/3\"}]"));
  assert_false(
      match_texts(odds, "[{\"x\":1,\"p\":\"1/3\"},{\"x\":1,\"p\":\"1/3\"}]"));
  assert_false(match_texts("[1,2]", "[2,1]"));
  assert_false(match_texts("[1]", "[1,1]"));
}

static void test_hash_is_a_prefix_of_sha256(void **state) {
  (void)state;
  assert_int_equal(hash_text("abc"), 0xba7816bf8f01cfea);
}

static void test_search_finds_the_boundary_of_every_score(void **state) {
  (void)state;
  const verb_request request = {
      .catalogue = morale_get_builtin_catalogue(),
      .frontend = &(frontend){.answer_json = answer_json_request}};
  vector_set set;
  assert_true(init_vector_set(&set, &request, NULL));
  add_boundary_vectors(&set, morale_rule_find("moldvay", NULL));
  bool is_found[13][2] = {{false}};
  for (size_t i = 0; i < json_array_size(set.vectors); i++) {
    int score = 0, modifier = 0, first = 0, second = 0;
    const char *result = NULL;
    if (json_unpack(json_array_get(set.vectors, i),
                    "{s{si s?i} s[ii] s{s{ss}}}", "inputs", "score", &score,
                    "modifier", &modifier, "rolled", &first, &second, "expect",
                    "outcome", "result", &result))
      continue;
    int margin = first + second - score - modifier;
    if (margin == 0 || margin == 1)
      is_found[score][margin] = true;
  }
  for (int score = 3; score <= 11; score++)
    assert_true(is_found[score][0] && is_found[score][1]);
  free_vector_set(&set);
}

static void test_new_verb_gets_a_request_type(void **state) {
  (void)state;
  const verb_descriptor verb = {
      .name = "rally",
      .options = (const verb_option[]){NUMBER_OPTION("turns", 2, 77, "turns"),
                                       OPTION_ENCODING,
                                       {0}},
      .operand_keys = (const operand_key[]){{"unit", FORM_STRING}, {0}},
      .formats = FORMAT_BIT(FORMAT_JSON)};
  json_t *model = build_model(
      &(verb_request){.catalogue = morale_get_builtin_catalogue(),
                      .verbs = (const verb_descriptor *[]){&verb, NULL},
                      .report.out = &(writer){0}});
  json_t *members =
      json_object_get(json_object_get(model, "rally-request"), "members");
  const char *turns_type = NULL;
  assert_false(json_unpack(members, "{s{s[s]}}", "turns?", "all", &turns_type));
  assert_string_equal(turns_type, "integer.2.77-value");
  assert_non_null(json_object_get(model, turns_type));
  assert_string_equal(get_string_member(members, "unit"), "string");
  assert_string_equal(get_string_member(members, "format?"), "choice.json");
  assert_null(json_object_get(members, "encoding?"));
  json_decref(model);
}

static void check_allocation_failures(int argc, char **argv) {
  writer expected = {0};
  run_command_line(argc, argv, &expected);
  bool has_failed = true;
  for (long n = 1; has_failed; n += 1 + n / 2) {
    writer out = {0};
    fail_allocation(n);
    int status = run_command_line(argc, argv, &out);
    has_failed = allocation_failed();
    if (status == 0)
      assert_string_equal(get_written_text(&out), get_written_text(&expected));
    else
      assert_int_equal(status, 1);
    free_writer(&out);
  }
  free_writer(&expected);
}

static void test_allocation_failure_never_truncates_output(void **state) {
  (void)state;
  char lines[][48] = {"morale vectors --rules black-hack",
                      "morale vectors --schema", "morale vectors --types",
                      "morale manual", "morale conform --rules black-hack cat"};
  for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
    char *argv[8], *rest = NULL;
    int argc = 0;
    while ((argv[argc] = strtok_r(argc ? NULL : lines[i], " ", &rest)))
      argc++;
    check_allocation_failures(argc, argv);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_reply_must_be_a_superset),
      cmocka_unit_test(test_only_odds_are_unordered),
      cmocka_unit_test(test_hash_is_a_prefix_of_sha256),
      cmocka_unit_test(test_search_finds_the_boundary_of_every_score),
      cmocka_unit_test(test_new_verb_gets_a_request_type),
      cmocka_unit_test(test_allocation_failure_never_truncates_output),
  };
  return cmocka_run_group_tests_name("test/conformance.c", tests, NULL, NULL) !=
         0;
}
