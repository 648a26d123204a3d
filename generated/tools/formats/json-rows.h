/* Tangled from chapters/tools/formats/json-rows.nw. Do not edit. */
/* Converts a JSON table to CSV. */
#ifndef JSON_ROWS_H
#define JSON_ROWS_H
#include "writer.h"

/* Whether `text` begins as a JSON object or an array of objects does. */
bool is_json_table(const char *text);

/* Appends the records of `text` to `csv`: the header, then one line for
   each. `name` is the file's, for errors. */
bool convert_json_table(const char *name, const char *text, writer *csv,
                        morale_error *error);
#endif
