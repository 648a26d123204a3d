/* Tangled from chapters/tools/conformance/schema-model.nw. Do not edit. */
/* Builds the model from which the schema and the types are translated. */
#include "schema-model.h"
#include "schema-analysis.h"
#include "schema-replies.h"
#include "schema-requests.h"
#include "schema-rules.h"
#include "schema-values.h"
#include <errno.h>
#include <stdio.h>

static json_t *parse_source(writer *source) {
  if (source->failure)
    return NULL;
  char *text = source->text;
  bool is_in_string = false;
  for (size_t i = 1; i < source->length; i++)
    if (text[i] == '\'') {
      text[i] = '"';
      is_in_string = !is_in_string;
    } else if (!is_in_string && text[i - 1] == ',' && strchr("]}", text[i]))
      text[i - 1] = ' ';
  return json_loadb(text, source->length, 0, NULL);
}

/* `verb_keys` maps each verb's name to its members. */
static bool inherit_keys(json_t *type, json_t *verb_keys) {
  const char *verb_name = json_string_value(json_object_get(type, "verb"));
  json_t *members = json_object_get(type, "members"), *value = NULL;
  const char *key = NULL;
  json_object_foreach(json_object_get(verb_keys, verb_name), key, value) {
    char name[64];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(key, "?"), key);
    if (!json_object_get(members, key) && !json_object_get(members, name) &&
        json_object_set(members, key, value))
      return false;
  }
  return true;
}

json_t *build_model(const verb_request *request) {
  writer source = {0};
  write_char(&source, '{');
  define_requests(&source, request->catalogue, request->verbs);
  define_rule_requests(&source, request->catalogue);
  define_analysis_requests(&source, request->catalogue);
  define_replies(&source, request->catalogue);
  define_value_types(&source, request->catalogue);
  write_char(&source, '}');
  json_t *model = parse_source(&source);
  free_writer(&source);
  bool ok = model;
  const char *name = NULL;
  json_t *type = NULL;
  json_object_foreach(model, name, type) {
    ok = ok && inherit_keys(type, json_object_get(model, "verb-keys"));
  }
  json_object_del(model, "verb-keys");
  if (ok)
    return model;
  json_decref(model);
  request->report.out->failure = ENOMEM;
  return NULL;
}
