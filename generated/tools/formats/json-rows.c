/* Tangled from chapters/tools/formats/json-rows.nw. Do not edit. */
/* Finds the records in JSON text, and flattens each to a line of CSV. */
#include "json-rows.h"
#include "json-parser.h"
#include "csv-limits.h"
#include <jansson.h>
#include <string.h>

static const char *skip_whitespace(const char *text) {
  return text + strspn(text, " \t\r\n");
}

bool is_json_table(const char *text) {
  text = skip_whitespace(text);
  if (*text != '[' && *text != '{')
    return false;
  return strspn(skip_whitespace(text + 1), *text == '[' ? "{]" : "\"}") > 0;
}

static bool parse_values(const char *name, const char *text, json_t *values,
                         morale_error *error) {
  const char *end = text + strlen(text);
  for (const char *at = text; at < end;) {
    json_error_t syntax;
    json_t *value =
        json_loadb(at, (size_t)(end - at),
                   JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &syntax);
    if (!value) {
      for (; text < at; text++)
        syntax.line += *text == '\n';
      return morale_fail(error, MORALE_BAD_FILE, "",
                         "%s, line %d: invalid JSON: %s.", name, syntax.line,
                         morale_quote(syntax.text).text);
    }
    if (json_array_append_new(values, value))
      return morale_fail_no_memory(error);
    at = skip_whitespace(at + syntax.position);
  }
  return true;
}

static json_t *find_records(json_t *values) {
  json_t *root = json_array_get(values, 0), *member, *array = NULL;
  if (json_array_size(values) > 1)
    return values;
  if (json_is_array(root))
    return root;
  const char *key;
  size_t array_count = 0, object_count = 0;
  json_object_foreach(root, key, member) {
    object_count += json_is_object(member);
    if (json_is_object(json_array_get(member, 0))) {
      array = member;
      array_count++;
    }
  }
  if (array_count == 1 && !json_object_get(root, "name"))
    return array;
  if (object_count < json_object_size(root))
    return values;
  json_incref(root);
  bool ok = json_array_clear(values) == 0;
  json_object_foreach(root, key, member) {
    ok = ok && json_array_append(values, member) == 0 &&
         (json_object_get(member, "name") ||
          json_object_set_new(member, "name", json_string(key)) == 0);
  }
  json_decref(root);
  return ok ? values : NULL;
}

static void write_escaped(writer *csv, const char *text) {
  for (; *text; text++)
    if (*text == '"')
      write_text(csv, "\"\"");
    else
      write_bytes(csv, strchr("\r\n", *text) ? " " : text, 1);
}

static void write_value(writer *csv, json_t *value) {
  if (json_is_string(value))
    write_escaped(csv, json_string_value(value));
  else if (json_is_number(value))
    write_format(csv, "%.15g", json_number_value(value));
  else if (json_is_boolean(value))
    write_text(csv, json_is_true(value) ? "true" : "false");
  for (size_t i = 0; i < json_array_size(value); i++) {
    write_text(csv, i ? ", " : "");
    write_value(csv, json_array_get(value, i));
  }
  const char *key, *separator = "";
  json_t *member;
  json_object_foreach(value, key, member) {
    write_text(csv, separator);
    write_escaped(csv, key);
    write_text(csv, ": ");
    write_value(csv, member);
    separator = ", ";
  }
}

static bool collect_keys(const char *name, json_t *records, json_t *keys,
                         morale_error *error) {
  size_t record_count = json_array_size(records);
  for (size_t i = 0; i < record_count; i++) {
    json_t *record = json_array_get(records, i);
    if (!json_is_object(record))
      return morale_fail(error, MORALE_BAD_FILE, "",
                         "%s: record %zu is not an object. " TABLE_FORMS, name,
                         i + 1);
    if (json_object_update(keys, record))
      return morale_fail_no_memory(error);
    if (json_object_size(keys) > CSV_MAX_COLUMNS)
      return morale_fail(error, MORALE_TOO_LARGE, "",
                         "%s has more than %d different keys by record %zu.",
                         name, CSV_MAX_COLUMNS, i + 1);
    if (json_object_size(keys) > CSV_MAX_CELLS / record_count)
      return morale_fail(error, MORALE_TOO_LARGE, "",
                         "%s has more than %d cells. Split it.", name,
                         CSV_MAX_CELLS);
  }
  return true;
}

static void write_line(writer *csv, json_t *keys, json_t *record) {
  const char *key, *separator = "\"";
  json_t *unused;
  json_object_foreach(keys, key, unused) {
    write_text(csv, separator);
    if (record)
      write_value(csv, json_object_get(record, key));
    else
      write_escaped(csv, key);
    write_char(csv, '"');
    separator = ",\"";
  }
  write_char(csv, '\n');
}

bool convert_json_table(const char *name, const char *text, writer *csv,
                        morale_error *error) {
  if (!is_within_value_limit(text, strlen(text)))
    return morale_fail(error, MORALE_TOO_LARGE, "",
                       "%s has more than %d values. Split it.", name,
                       MAX_JSON_VALUES);
  json_t *values = json_array(), *keys = json_object(), *records = NULL;
  bool ok =
      ((values && keys) || morale_fail_no_memory(error)) &&
      parse_values(name, text, values, error) &&
      ((records = find_records(values)) || morale_fail_no_memory(error)) &&
      collect_keys(name, records, keys, error);
  for (size_t i = 0; ok && i <= json_array_size(records); i++)
    write_line(csv, keys, i ? json_array_get(records, i - 1) : NULL);
  json_decref(values);
  json_decref(keys);
  return ok && check_writer(csv, error);
}
