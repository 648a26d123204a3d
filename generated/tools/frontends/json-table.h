/* Tangled from chapters/tools/frontends/json-table.nw. Do not edit. */
/* Tables that are members of a JSON request. */
#ifndef JSON_TABLE_H
#define JSON_TABLE_H
#include "tools/commands/request.h"
#include <jansson.h>

/* Reads `columns` of `value`, which errors call `key`. `form` is FORM_TABLE or
   FORM_RECORDS. Returns a table for free_csv, or NULL on failure. */
csv_file *read_json_table(json_t *value, const char *key, argument_form form,
                          const csv_column *columns, morale_error *error);

/* Writes a scalar as a user would type it, or an array of scalars with
   `separator` between them. Returns false for any other value. */
bool write_json_scalars(writer *out, json_t *value, const char *separator);
#endif
