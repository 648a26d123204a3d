/* Tangled from chapters/tools/conformance/json-schema.nw. Do not edit. */
/* Translates the model to JSON Schema. */
#include "json-schema.h"
#include "reply.h"
#include "schema-model.h"
#include "schema-values.h"
#include <stdio.h>

static void expand_type(writer *out, const char *key, json_t *type);
static bool is_listed(const char *key, const char *const *keys) {
  while (*keys && strcmp(*keys, key) != 0)
    keys++;
  return *keys;
}

static void expand_name(writer *out, const char *name) {
  if (is_listed(name,
                MORALE_WORDS("integer", "number", "string", "boolean", "null")))
    add_json_string(out, "type", name);
  else
    add_json_formatted(out, "$ref", "#/$defs/%s", name);
}

static void expand_elements(writer *out, json_t *types) {
  for (size_t i = 0; i < json_array_size(types); i++)
    expand_type(out, NULL, json_array_get(types, i));
}

static bool is_optional(const char *key) {
  return strchr(key, '?');
}

static void expand_member(writer *out, const char *name, json_t *type,
                          bool is_nullable) {
  if (!is_nullable) {
    expand_type(out, name, type);
    return;
  }
  begin_json_object(out, name);
  begin_json_array(out, "anyOf");
  expand_type(out, NULL, type);
  add_json_raw(out, NULL, "{\"type\":\"null\"}");
  end_json_array(out);
  end_json_object(out);
}

static void expand_members(writer *out, json_t *object, json_t *members) {
  const char *key = NULL;
  json_t *type = NULL;
  add_json_string(out, "type", "object");
  begin_json_object(out, "properties");
  json_object_foreach(members, key, type) {
    char name[64];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(key, "|?"), key);
    expand_member(out, name, type,
                  is_optional(key) && json_object_get(object, "nullable"));
  }
  end_json_object(out);
  if (!json_object_get(object, "folded")) {
    begin_json_array(out, "required");
    json_object_foreach(members, key, type) {
      if (!is_optional(key))
        add_json_string(out, NULL, key);
    }
    end_json_array(out);
    if (!json_object_get(object, "open"))
      add_json_boolean(out, "additionalProperties", false);
  }
}

static void add_key_pattern(writer *out, const char *key) {
  char names[512];
  (void)snprintf(names, sizeof names, "%.*s", (int)strcspn(key, "?"), key);
  separate_json_value(out);
  write_text(out, "\"^");
  write_name_pattern(out, names);
  write_text(out, "$\":");
}

static void require_folded_key(writer *out, const char *key) {
  begin_json_object(out, NULL);
  begin_json_object(out, "not");
  begin_json_object(out, "patternProperties");
  add_key_pattern(out, key);
  add_json_raw(out, NULL, "{\"type\":\"null\"}");
  for (int depth = 3; depth; depth--)
    end_json_object(out);
}

static void expand_folded_members(writer *out, json_t *object) {
  json_t *members = json_object_get(object, "members"), *type = NULL;
  const char *key = NULL;
  begin_json_object(out, NULL);
  begin_json_object(out, "patternProperties");
  json_object_foreach(members, key, type) {
    add_key_pattern(out, key);
    expand_member(out, NULL, type, json_object_get(object, "nullable"));
  }
  end_json_object(out);
  if (!json_object_get(object, "open"))
    add_json_raw(out, "additionalProperties",
                 json_object_get(object, "skips-null") ? "{\"type\":\"null\"}"
                                                       : "false");
  end_json_object(out);
  json_object_foreach(members, key, type) {
    if (!is_optional(key))
      require_folded_key(out, key);
  }
}

static void expand_cases(writer *out, const char *key, json_t *cases,
                         size_t index) {
  begin_json_object(out, "if");
  add_json_strings(out, "required", MORALE_WORDS(key));
  begin_json_object(out, "properties");
  expand_type(out, key, json_array_get(cases, index));
  end_json_object(out);
  end_json_object(out);
  expand_type(out, "then", json_array_get(cases, index + 1));
  if (index + 2 == json_array_size(cases)) {
    add_json_boolean(out, "else", false);
    return;
  }
  begin_json_object(out, "else");
  expand_cases(out, key, cases, index + 2);
  end_json_object(out);
}

static void expand_intersections(writer *out, json_t *type) {
  json_t *all = json_object_get(type, "all");
  json_t *constraints = json_object_get(type, "constraints");
  bool is_folded = json_object_get(type, "folded");
  if (!all && !constraints && !is_folded)
    return;
  begin_json_array(out, "allOf");
  if (is_folded)
    expand_folded_members(out, type);
  expand_elements(out, all);
  expand_elements(out, constraints);
  end_json_array(out);
}

static const char *const type_keywords[] = {
    "if", "then", "else", "not", "contains", "propertyNames", NULL};
static const char *const modifier_keywords[] = {
    "verb",        "open",  "nullable", "folded", "skips-null", "all",
    "constraints", "cases", "ts",       "inline", NULL};
static void expand_keyword(writer *out, json_t *type, const char *key,
                           json_t *value) {
  if (!strcmp(key, "is"))
    expand_name(out, json_string_value(value));
  else if (!strcmp(key, "members"))
    expand_members(out, type, value);
  else if (!strcmp(key, "select")) {
    add_json_string(out, "type", "object");
    expand_cases(out, json_string_value(value), json_object_get(type, "cases"),
                 0);
  } else if (is_listed(key, MORALE_WORDS("list", "input-list"))) {
    add_json_string(out, "type", "array");
    expand_type(out, "items", value);
  } else if (is_listed(key, type_keywords))
    expand_type(out, key, value);
  else if (!is_listed(key, modifier_keywords)) {
    add_json_key(out, key);
    write_json_value(out, value);
  }
}

static void expand_type(writer *out, const char *key, json_t *type) {
  const char *keyword = NULL;
  json_t *value = NULL;
  begin_json_object(out, key);
  if (json_is_string(type))
    expand_name(out, json_string_value(type));
  else if (json_is_array(type)) {
    begin_json_array(out, "anyOf");
    expand_elements(out, type);
    end_json_array(out);
  }
  json_object_foreach(type, keyword, value) {
    expand_keyword(out, type, keyword, value);
  }
  expand_intersections(out, type);
  end_json_object(out);
}

static const char schema_description[] =
    "#/$defs/request accepts every request that morale batch answers, "
    "#/$defs/reply every reply, and #/$defs/VERB-output each line of morale "
    "VERB --format json. A valid request is refused only for these reasons, "
    "listed by error code. "
    "conflict, out-of-range, missing-input: a rule's inputs contradict each "
    "other (unshaken above units), or one is given under two spellings. "
    "bad-value: a range runs backwards, or convert is given a range. "
    "bad-dice: a well-formed expression exceeds a limit, or keeps more dice "
    "than it throws. "
    "unknown-field: the outcome does not exist with these inputs. "
    "bad-face, too-few-faces, too-many-faces: the faces or totals do not fit "
    "the throws. "
    "too-large, no-memory, system: a limit on size or work, or a failure of "
    "the host. "
    "bad-file: the text of a saved game or of a table is invalid, or a "
    "bestiary has no usable names and scores. "
    "bad-value, out-of-range, missing-input, unknown-input, conflict, "
    "bad-dice: an event or an attack is impossible in the game or position; "
    "or a row of a roster, position or table contradicts its system or "
    "another row, names a column twice, or has spreadsheet text in a cell "
    "that cannot be read; or a setting is invalid under a system that is "
    "written as SYSTEM:SETTINGS.";
void write_json_schema(const verb_request *request) {
  writer *out = request->report.out;
  json_t *model = build_model(request), *type = NULL;
  const char *name = NULL;
  begin_json_object(out, NULL);
  add_json_string(out, "$schema",
                  "https://json-schema.org/draft/2020-12/schema");
  add_json_string(out, "title", "A line of JSON to or from morale");
  add_json_string(out, "description", schema_description);
  add_json_string(out, "$ref", "#/$defs/line");
  begin_json_object(out, "$defs");
  json_object_foreach(model, name, type) {
    separate_json_value(out);
    write_char(out, '\n');
    expand_type(out, name, type);
  }
  end_json_object(out);
  end_json_line(out);
  json_decref(model);
}
