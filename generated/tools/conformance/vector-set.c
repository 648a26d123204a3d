/* Tangled from chapters/tools/conformance/vector-set.nw. Do not edit. */
/* A filtered set of test vectors. */
#include "vector-set.h"
#include "tools/storage/sha256.h"
#include <stdio.h>
#include <stdlib.h>

const char *const vector_kinds[] = {"rolls", "odds", "games", "errors", NULL};

const morale_rule *find_vector_rule(const vector_set *set,
                                    const json_t *vector) {
  return morale_catalogue_find_rule(set->catalogue,
                                    get_string_member(vector, "rule"), NULL);
}

static bool has_extra_inputs(const morale_rule *rule, const json_t *request) {
  morale_slot slots[MORALE_MOST_SLOTS];
  int count = rule ? morale_rule_slots(rule, slots) : 0;
  for (int i = 0; i < count; i++)
    if (slots[i].input->extra &&
        json_object_get(json_object_get(request, "inputs"), slots[i].name))
      return true;
  return false;
}

morale_quoted get_vector_subject(const vector_set *set, const json_t *vector) {
  const morale_rule *rule = find_vector_rule(set, vector);
  const char *name = rule ? rule->name : get_string_member(vector, "system");
  bool is_game = rule ? has_extra_inputs(rule, vector) : *name != '\0';
  char subject[80];
  (void)snprintf(subject, sizeof subject, "%s%s", is_game ? "play-" : "",
                 *name ? name : get_string_member(vector, "verb"));
  return morale_quote(subject);
}

int get_vector_kind(const json_t *vector) {
  int kind = 0;
  while (kind < VECTOR_ERRORS &&
         strcmp(vector_kinds[kind], get_string_member(vector, "kind")) != 0)
    kind++;
  return kind;
}

static json_t *parse_filter(const verb_request *request, const char *option) {
  json_t *filter = json_object();
  for (const char *list = get_option(request, option); list && *list;
       list += strspn(list, ", ")) {
    char name[64];
    size_t length = strcspn(list, ", ");
    (void)snprintf(name, sizeof name, "%.*s", (int)length, list);
    const morale_rule *rule =
        morale_catalogue_find_rule(request->catalogue, name, NULL);
    if (length)
      json_object_set_new_nocheck(filter, rule ? rule->name : name,
                                  json_true());
    list += length;
  }
  return filter;
}

static bool passes_filter(json_t *filter, const char *name) {
  return !json_object_size(filter) || json_object_get(filter, name);
}

bool init_vector_set(vector_set *set, const verb_request *request,
                     morale_error *error) {
  *set = (vector_set){.catalogue = request->catalogue,
                      .handler = request->frontend->answer_json,
                      .vectors = json_array(),
                      .ids = json_object(),
                      .subject_filter = parse_filter(request, "rules"),
                      .kind_filter = parse_filter(request, "only"),
                      .subjects = json_object()};
  size_t known_count = 0;
  for (const char *const *kind = vector_kinds; *kind; kind++)
    known_count += json_object_get(set->kind_filter, *kind) != NULL;
  return known_count == json_object_size(set->kind_filter) ||
         morale_fail(error, MORALE_BAD_VALUE, "only",
                     "only is %s, but the kinds are rolls, odds, games "
                     "and errors.",
                     morale_quote(get_option(request, "only")).text);
}

void free_vector_set(vector_set *set) {
  json_decref(set->vectors);
  json_decref(set->ids);
  json_decref(set->subject_filter);
  json_decref(set->kind_filter);
  json_decref(set->subjects);
}

bool is_subject_selected(const vector_set *set, const char *subject) {
  return passes_filter(set->subject_filter, subject);
}

void insert_vector(vector_set *set, json_t *vector) {
  morale_quoted subject = get_vector_subject(set, vector);
  const char *id = get_string_member(vector, "id");
  bool passes =
      is_subject_selected(set, subject.text) &&
      passes_filter(set->kind_filter, get_string_member(vector, "kind")) &&
      !json_object_get(set->ids, id);
  if (passes) {
    json_array_append(set->vectors, vector);
    json_object_set(set->ids, id, json_true());
  }
  if (passes || !json_object_get(set->subjects, subject.text))
    json_object_set(set->subjects, subject.text, json_boolean(passes));
  json_decref(vector);
}

bool check_vector_set(const vector_set *set, morale_error *error) {
  const char *name = NULL;
  json_t *value = NULL;
  json_object_foreach(set->subject_filter, name, value) {
    if (!json_object_get(set->subjects, name))
      return morale_catalogue_find_rule(set->catalogue, name, error) &&
             morale_fail(error, MORALE_BAD_VALUE, "rules",
                         "No vector is of the rule %s.", name);
  }
  return json_array_size(set->vectors) ||
         morale_fail(error, MORALE_BAD_VALUE, "only",
                     "No vector is of those rules and kinds.");
}

uint64_t hash_text(const char *text) {
  struct sha256_ctx context;
  uint8_t digest[SHA256_DIGEST_SIZE];
  sha256_init(&context);
  sha256_update(&context, strlen(text), (const uint8_t *)text);
  finish_sha256(&context, digest);
  uint64_t hash = 0;
  for (size_t i = 0; i < sizeof hash; i++)
    hash = hash << 8 | digest[i];
  return hash;
}

static json_t *generate_id(const vector_set *set, const json_t *request) {
  char *text = json_dumps(request, JSON_COMPACT | JSON_SORT_KEYS);
  uint64_t hash = hash_text(text ? text : "");
  free(text);
  return json_sprintf("%s/%08x", get_vector_subject(set, request).text,
                      (unsigned)(hash >> 32));
}

static int classify_vector(const vector_set *set, const json_t *request,
                           const json_t *expected) {
  const char *verb_name = get_string_member(request, "verb");
  bool is_roll = !strcmp(verb_name, "roll");
  if ((!is_roll && strcmp(verb_name, "odds") != 0) ||
      has_extra_inputs(find_vector_rule(set, request), request))
    return VECTOR_GAMES;
  if (json_object_get(expected, "error"))
    return VECTOR_ERRORS;
  return is_roll ? VECTOR_ROLLS : VECTOR_ODDS;
}

void add_vector(vector_set *set, const char *id, json_t *request,
                json_t *expected, json_t *citations) {
  json_t *vector = json_pack(
      "{so ss}", "id", id ? json_string(id) : generate_id(set, request), "kind",
      vector_kinds[classify_vector(set, request, expected)]);
  json_object_update_missing_new(vector, request);
  json_object_set_new(vector, "expect", expected);
  json_object_set_new(vector, "cites", citations);
  insert_vector(set, vector);
}

json_t *get_reference_reply(vector_set *set, const json_t *request) {
  json_t *reply = send_request(set->handler, request);
  set->is_out_of_memory |=
      !reply ||
      !strcmp(get_error_code(reply), morale_code_name(MORALE_NO_MEMORY));
  return reply;
}

json_t *list_citations(json_t *reply, const char *default_ids) {
  json_t *seen = json_object(), *citations = json_array();
  json_t *steps = json_object_get(reply, "steps");
  for (size_t i = 0; i < json_array_size(steps); i++) {
    const char *id = get_string_member(json_array_get(steps, i), "id");
    if (*id && !json_object_get(seen, id))
      json_array_append_new(citations, json_string(id));
    json_object_set(seen, id, json_true());
  }
  json_decref(seen);
  if (!json_array_size(citations))
    json_array_append_new(citations,
                          json_stringn(default_ids, strcspn(default_ids, " ")));
  return citations;
}

void remove_extra_fields(const morale_rule *rule, json_t *outcome) {
  for (const morale_field *field = rule->fields; field->name; field++)
    if (field->extra)
      json_object_del(outcome, field->name);
}
