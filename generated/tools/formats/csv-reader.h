/* Tangled from chapters/tools/formats/csv-reader.nw. Do not edit. */
/* Reads CSV, Markdown and JSON tables into rows of text. */
#ifndef CSV_READER_H
#define CSV_READER_H
#include "csv-header.h"
#include "csv-limits.h"

/* `all` has every column, under the headings in `header`. `selected` has
   the requested columns in order, with "" for an absent one. */
typedef struct {
  const char *const *header;
  morale_rows all, selected;
  const char *name; /* of the file, for messages */
  void *extra_text; /* NULL, or a block for free_csv to release */
} csv_file;

/* Reads `path` ("-" is standard input) in `encoding` (NULL is UTF-8). At
   least one of `columns` must be required. Returns a table for free_csv, or
   NULL on failure. */
csv_file *read_csv(const char *path, const char *encoding,
                   const csv_column *columns, morale_error *error);

/* The same for `size` bytes in memory, which messages call `name`. */
csv_file *parse_csv(const char *name, const char *bytes, size_t size,
                    const char *encoding, const csv_column *columns,
                    morale_error *error);

/* The same for `text` that is known to be valid UTF-8. */
csv_file *parse_csv_text(const char *name, const char *text,
                         const csv_column *columns, morale_error *error);

/* Returns a table of `rows` for free_csv, which also frees `header`: one block
   from malloc that holds the rows too. On failure frees it and returns NULL. */
csv_file *adopt_csv(const char *name, const char **header, morale_rows rows);

/* Frees `file`, which may be NULL. */
void free_csv(csv_file *file);
/* Returns the index in file->all of the column `name`, or -1. */
int find_csv_column(const csv_file *file, const char *name);

/* Returns a cell of `rows`, or "" if `column` is -1. */
static inline const char *get_row_cell(const morale_rows *rows, size_t row,
                                       int column) {
  return column < 0 ? "" : rows->cells[row * rows->width + (size_t)column];
}
#endif
