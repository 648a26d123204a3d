/* Tangled from chapters/tools/conformance/example.nw. Do not edit. */
/* Converts a worked example's words to JSON. */
#include "example.h"
#include <stdio.h>
#include <string.h>

static json_t *convert_word(const char *word) {
  json_t *value = json_loads(word + (*word == '+'), JSON_DECODE_ANY, NULL);
  if (json_is_integer(value) || json_is_boolean(value))
    return value;
  json_decref(value);
  return json_string(word);
}

static json_t *convert_list(const char *list) {
  json_t *values = json_array();
  while (*list) {
    char word[64];
    size_t length = strcspn(list, ", ");
    (void)snprintf(word, sizeof word, "%.*s", (int)length, list);
    json_array_append_new(values, convert_word(word));
    list += length + strspn(list + length, ", ");
  }
  return values;
}

static json_t *convert_input(const morale_rule *rule, const char *name,
                             const char *word) {
  morale_slot slots[MORALE_MOST_SLOTS];
  int count = rule ? morale_rule_slots(rule, slots) : 0;
  for (int i = 0; i < count; i++)
    if (slots[i].input->type == MORALE_POOL && !strcmp(slots[i].name, name))
      return json_string(word);
  return convert_word(word);
}

json_t *build_example_request(const morale_catalogue *catalogue,
                              const worked_example *example) {
  const char *const *words = example->request;
  if (example->kind == EXAMPLE_JSON)
    return json_loads(words[0], JSON_REJECT_DUPLICATES, NULL);
  const morale_rule *rule =
      morale_catalogue_find_rule(catalogue, words[0], NULL);
  json_t *request =
      json_pack("{ss ss s{}}", "verb", "odds", "rule", words[0], "inputs");
  bool has_dice = false;
  for (const char *const *word = words + 1; *word; word += 2) {
    bool is_faces = !strcmp(*word, "rolled") || !strcmp(*word, "totals");
    bool is_seed = !strcmp(*word, "seed");
    if (is_faces || !strcmp(*word, "by"))
      json_object_set_new(request, *word, convert_list(word[1]));
    else if (is_seed)
      json_object_set_new(request, *word, convert_word(word[1]));
    else
      json_object_set_new(json_object_get(request, "inputs"), *word,
                          convert_input(rule, *word, word[1]));
    has_dice |= is_faces || is_seed;
  }
  if (example->kind == EXAMPLE_ROLL && !has_dice)
    json_object_set_new(request, "rolled", json_array());
  if (example->kind == EXAMPLE_ROLL || has_dice)
    json_object_set_new(request, "verb", json_string("roll"));
  return request;
}

static json_t *build_expected_odds(const morale_rule *rule,
                                   const worked_example *example) {
  if (!rule)
    return NULL;
  const char *by = rule->fields[0].name;
  for (const char *const *word = example->request + 1; *word; word += 2)
    if (!strcmp(*word, "by"))
      by = word[1];
  json_t *fields = convert_list(by), *odds = json_array();
  for (const char *const *word = example->expected; *word; word += 2) {
    json_t *values = convert_list(*word), *outcome = json_object();
    for (size_t i = 0; i < json_array_size(fields); i++) {
      json_t *value = json_array_get(values, i);
      json_object_set(outcome, json_string_value(json_array_get(fields, i)),
                      value ? value : json_null());
    }
    json_array_append_new(
        odds, json_pack("{so ss}", "outcome", outcome, "p", word[1]));
    json_decref(values);
  }
  json_decref(fields);
  return json_pack("{so}", "odds", odds);
}

json_t *build_example_reply(const morale_catalogue *catalogue,
                            const worked_example *example) {
  if (example->kind == EXAMPLE_JSON)
    return json_loads(example->expected[0], JSON_REJECT_DUPLICATES, NULL);
  if (example->kind == EXAMPLE_REFUSE)
    return json_pack("{s{ss}}", "error", "code", example->expected[0]);
  if (example->kind == EXAMPLE_ODDS)
    return build_expected_odds(
        morale_catalogue_find_rule(catalogue, example->request[0], NULL),
        example);
  json_t *outcome = json_object();
  for (const char *const *word = example->expected; *word; word += 2)
    json_object_set_new(outcome, *word, convert_word(word[1]));
  return json_pack("{so}", "outcome", outcome);
}
