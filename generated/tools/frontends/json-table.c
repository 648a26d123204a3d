/* Tangled from chapters/tools/frontends/json-table.nw. Do not edit. */
/* Tables that are members of a JSON request. */
#include "json-table.h"
#include <stdio.h>
#include <stdlib.h>

static bool write_scalar(writer *out, json_t *value) {
  if (json_is_string(value))
    write_text(out, json_string_value(value));
  else if (json_is_integer(value))
    write_integer(out, json_integer_value(value));
  else if (json_is_real(value))
    write_format(out, "%.17g", json_real_value(value));
  else if (json_is_boolean(value))
    write_text(out, json_is_true(value) ? "true" : "false");
  else
    return false;
  return true;
}

bool write_json_scalars(writer *out, json_t *value, const char *separator) {
  for (size_t i = 0; i < json_array_size(value); i++) {
    write_text(out, i ? separator : "");
    if (!write_scalar(out, json_array_get(value, i)))
      return false;
  }
  return json_is_array(value) || write_scalar(out, value);
}

static bool is_alias(const char *key, const csv_column *column) {
  for (const char *const *alias = column->aliases; alias && *alias; alias++)
    if (morale_names_equal(key, *alias))
      return true;
  return false;
}

static json_t *find_cell(json_t *row, const csv_column *column) {
  const char *key = NULL;
  json_t *value = NULL, *alias_value = NULL;
  json_object_foreach(row, key, value) {
    if (json_is_null(value))
      continue;
    if (morale_names_equal(key, column->name))
      return value;
    if (is_alias(key, column))
      alias_value = value;
  }
  return alias_value;
}

static bool check_key(const char *key, const char *table_key, size_t row_index,
                      const csv_column *columns, morale_error *error) {
  const char *names[CSV_MAX_COLUMNS + 1];
  size_t count = 0;
  for (; columns[count].name; count++) {
    names[count] = columns[count].name;
    if (morale_names_equal(key, names[count]) || is_alias(key, &columns[count]))
      return true;
  }
  names[count] = NULL;
  const morale_input field = {table_key, MORALE_CHOICE, .choices = names};
  char label[80];
  int index = 0;
  (void)snprintf(label, sizeof label, "Row %zu: a key in %s", row_index + 1,
                 table_key);
  morale_parse_value(&field, label, key, &index, error);
  (void)snprintf(error->input, sizeof error->input, "%s", table_key);
  return false;
}

static bool write_cells(writer *cells, json_t *row, const csv_column *columns) {
  bool ok = json_is_object(row);
  for (const csv_column *column = columns; ok && column->name; column++) {
    json_t *value = find_cell(row, column);
    ok = !value || (strcmp(column->name, "traits")
                        ? write_scalar(cells, value)
                        : write_json_scalars(cells, value, " "));
    write_char(cells, '\0');
  }
  return ok;
}

static bool reject_table(const char *key, const csv_column *columns,
                         morale_error *error) {
  return morale_fail(error, MORALE_BAD_VALUE, key,
                     "%s must be a list of rows, each an object such as "
                     "{\"%s\":...}, or a file's text. A request cannot name a "
                     "file.",
                     key, columns->name);
}

static csv_file *pack_table(const char *key, const csv_column *columns,
                            size_t row_count, writer *cells) {
  size_t width = 0;
  while (columns[width].name)
    width++;
  size_t pointer_count = (row_count + 1) * width;
  const char **block =
      (const char **)malloc(pointer_count * sizeof(char *) +
                            row_count * sizeof(long) + cells->length + 1);
  if (!block)
    return NULL;
  long *lines = (long *)(block + pointer_count);
  char *text =
      memcpy(lines + row_count, get_written_text(cells), cells->length);
  for (size_t i = 0; i < width; i++)
    block[i] = columns[i].name;
  for (size_t i = width; i < pointer_count; i++, text += strlen(text) + 1)
    block[i] = text;
  for (size_t i = 0; i < row_count; i++)
    lines[i] = (long)i + 1;
  return adopt_csv(key, block,
                   (morale_rows){row_count, width, block + width, lines});
}

static csv_file *read_rows(json_t *rows, const char *table_key,
                           const csv_column *columns, morale_error *error) {
  writer cells = {0};
  bool ok = true;
  for (size_t i = 0; ok && i < json_array_size(rows); i++) {
    json_t *row = json_array_get(rows, i), *value = NULL;
    const char *key = NULL;
    json_object_foreach(row, key, value) {
      ok = ok && check_key(key, table_key, i, columns, error);
    }
    ok = ok && (write_cells(&cells, row, columns) ||
                reject_table(table_key, columns, error));
  }
  csv_file *table = NULL;
  if (ok && check_writer(&cells, error) &&
      !(table = pack_table(table_key, columns, json_array_size(rows), &cells)))
    morale_fail_no_memory(error);
  free_writer(&cells);
  return table;
}

csv_file *read_json_table(json_t *value, const char *key, argument_form form,
                          const csv_column *columns, morale_error *error) {
  const char *text = json_string_value(value);
  if (text && strpbrk(text, "\r\n{"))
    return parse_csv_text(key, text, columns, error);
  if (!json_is_array(value)) {
    reject_table(key, columns, error);
    return NULL;
  }
  if (form == FORM_TABLE)
    return read_rows(value, key, columns, error);
  char *encoded = json_dumps(value, JSON_COMPACT);
  csv_file *table = NULL;
  if (encoded)
    table = parse_csv_text(key, encoded, columns, error);
  else
    morale_fail_no_memory(error);
  free(encoded);
  return table;
}
