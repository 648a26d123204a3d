/* Tangled from chapters/tools/conformance/vectors.nw. Do not edit. */
/* Generates all the test vectors, and defines the verb that writes them. */
#include "vectors.h"
#include "boundary-search.h"
#include "example.h"
#include "game-vectors.h"
#include "json-schema.h"
#include "typescript.h"

static void add_example(vector_set *set, const worked_example *example,
                        json_t *request) {
  json_t *expected = build_example_reply(set->catalogue, example);
  const morale_rule *rule = find_vector_rule(set, request);
  if (rule && json_object_get(expected, "outcome")) {
    json_t *reply = get_reference_reply(set, request);
    if (!json_object_set(request, "rolled", json_object_get(reply, "rolled")))
      json_object_del(request, "seed");
    json_decref(reply);
    remove_extra_fields(rule, json_object_get(expected, "outcome"));
  }
  if (!json_object_del(expected, "steps") && !json_object_size(expected))
    json_object_update_new(expected, get_final_state(set, request));
  json_t *citations = json_array();
  for (const char *id = example->clauses; *id; id += strspn(id, " ")) {
    json_array_append_new(citations, json_stringn(id, strcspn(id, " ")));
    id += strcspn(id, " ");
  }
  add_vector(set, example->id, request, expected, citations);
}

/* With a NULL `rule`, adds every example that is not yet in the set. */
static void add_examples(vector_set *set, json_t *requests,
                         const morale_rule *rule) {
  for (size_t i = 0; i < json_array_size(requests); i++) {
    json_t *request = json_array_get(requests, i);
    if (rule ? !strcmp(get_string_member(request, "rule"), rule->name)
             : !json_object_get(set->ids, worked_examples[i].id))
      add_example(set, &worked_examples[i], json_incref(request));
  }
}

bool generate_vectors(vector_set *set, morale_error *error) {
  json_t *requests = json_array();
  for (const worked_example *example = worked_examples; example->id;
       example++) {
    json_t *request = build_example_request(set->catalogue, example);
    json_array_append_new(requests, request ? request : json_object());
  }
  const morale_rule *rule = NULL;
  for (size_t i = 0; (rule = morale_catalogue_get_rule(set->catalogue, i)); i++)
    if (is_subject_selected(set, rule->name)) {
      add_examples(set, requests, rule);
      add_boundary_vectors(set, rule);
    }
  add_examples(set, requests, NULL);
  add_game_vectors(set, requests);
  json_decref(requests);
  return !set->is_out_of_memory || morale_fail_no_memory(error);
}

static bool handle_vectors(verb_request *request, morale_error *error) {
  bool is_schema = get_option(request, "schema");
  bool is_types = get_option(request, "types");
  if (is_schema && is_types)
    return morale_fail(error, MORALE_CONFLICT, "types",
                       "Give either --schema or --types, not both.");
  if (is_schema || is_types) {
    (is_schema ? write_json_schema : write_typescript)(request);
    return true;
  }
  vector_set set;
  bool ok = init_vector_set(&set, request, error) &&
            generate_vectors(&set, error) && check_vector_set(&set, error);
  for (size_t i = 0; ok && i < json_array_size(set.vectors); i++) {
    write_json_value(request->report.out, json_array_get(set.vectors, i));
    write_char(request->report.out, '\n');
  }
  free_vector_set(&set);
  return ok;
}

const verb_descriptor verb_vectors = {
    .name = "vectors",
    .summary = "write the test vectors for ports",
    .usage = "[--rules RULE,...] [--only KIND,...] | --schema | --types",
    .description =
        "Writes JSON Lines. A vector is a request to batch with four "
        "more keys: a stable id; its kind (rolls, odds, games or "
        "errors); cites, the ids of the numbered rules in play; and "
        "expect, the part of the reply that a port must match. Games "
        "go by the names play-SYSTEM and board in --rules.",
    .options =
        (const verb_option[]){
            OPTION_RULES,
            OPTION_ONLY,
            FLAG_OPTION("schema",
                        "write the JSON Schema of all requests and output"),
            FLAG_OPTION("types", "write the same as TypeScript declarations"),
            {0}},
    .handle = handle_vectors};
