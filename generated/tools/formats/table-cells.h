/* Tangled from chapters/tools/formats/table-cells.nw. Do not edit. */
/* A table's columns and cells, independent of any output format. */
#ifndef TABLE_CELLS_H
#define TABLE_CELLS_H
#include "writer.h"

enum {
  COLUMN_TEXT = 0,
  COLUMN_NUMBER = 1,    /* right-aligned */
  COLUMN_PERCENT = 2,   /* a chance, as a percentage */
  COLUMN_CHANCE = 3,    /* a chance, with its fraction beside it */
  COLUMN_TYPE_MASK = 3, /* selects the above; either flag may be added */
  COLUMN_BAR = 4,       /* a terminal draws a bar after the row */
  COLUMN_PLOT = 8       /* the column is a series of the chart */
};

/* Initialise as `output_table table = {.title = ...}`. These three strings
   are optional and are not copied; those of columns and cells are copied. */
typedef struct {
  const char *title;
  const char *group_heading; /* spans the columns after the keys */
  const char *value_label;   /* of a chart's vertical axis */
  size_t key_count;          /* leading columns that name a row; 0 means 1 */
  bool has_plain_labels;     /* a chart's row labels omit the keys' headings */
  bool is_line_chart;
  morale_array columns, cells;
  writer strings; /* also records the table's first failure */
} output_table;

typedef enum {
  TABLE_CELL_TEXT,
  TABLE_CELL_NUMBER,
  TABLE_CELL_MEAN,
  TABLE_CELL_CHANCE
} table_cell_type;

typedef struct {
  size_t text, exact; /* offsets in the table's strings; 0 is "" */
  double value;
  int scaled_chance; /* floor(2000000 * chance) */
  bool is_certain;   /* the chance is exactly 0 or 1 */
  unsigned char type;
} table_cell;

typedef struct {
  size_t heading; /* an offset in the table's strings */
  int flags;
  /* Set by the layout, in characters: */
  size_t text_width;     /* of the widest cell, without its fraction */
  size_t fraction_width; /* of the widest fraction; 0 if none is shown */
  size_t width;          /* of the whole column, with its heading */
} table_column;

/* Appends a column. `flags` combines the COLUMN_ constants. */
void add_column(output_table *table, const char *heading, int flags);

/* Each appends one cell. Any column may hold text, and "" is a blank. */
void add_text_cell(output_table *table, const char *text);
void add_formatted_cell(output_table *table, const char *format, ...)
    MORALE_PRINTF(2, 3);
void add_integer_cell(output_table *table, long long number);
void add_decimal_cell(output_table *table, mpq_srcptr value); /* two places */
void add_chance_cell(output_table *table, mpq_srcptr chance);
void add_fraction_cell(output_table *table, const char *chance); /* "5/18" */
void add_estimate_cell(output_table *table, double chance); /* no fraction */

/* Frees the columns, cells and strings. write_table calls this. */
void free_table(output_table *table);
/* Each returns a cell for append_cell, with its strings stored in `table`.
   `fraction` is the text of weight/total_weight to show, or "". */
table_cell make_chance_cell(output_table *table, mpz_srcptr weight,
                            mpz_srcptr total_weight, const char *fraction);
table_cell make_mean_cell(output_table *table, mpq_srcptr value);

/* Appends `cell`, which may be appended any number of times. */
void append_cell(output_table *table, table_cell cell);
enum { MAX_FRACTION_WIDTH = 41 }; /* a longer fraction helps no reader */

/* A chance such as "27.8%", exactly rounded, or "<0.1%" or ">99.9%". */
typedef struct {
  char text[24];
} percentage;

/* Return a chance as a percentage with 0 to 4 decimal `places`. */
percentage format_percentage(mpq_srcptr chance, int places);
percentage format_cell_percentage(const table_cell *cell, int places);

/* Returns the display text of `cell`, which may be stored in *buffer. */
const char *format_cell(const output_table *table, const table_cell *cell,
                        percentage *buffer);

/* Returns the string at `offset`, valid until `table` next grows. */
const char *get_table_string(const output_table *table, size_t offset);
static inline size_t count_table_rows(const output_table *table) {
  return table->cells.count / table->columns.count;
}

static inline table_column *get_table_column(const output_table *table,
                                             size_t column) {
  return (table_column *)table->columns.items + column;
}

static inline int get_column_type(const output_table *table, size_t column) {
  return get_table_column(table, column)->flags & COLUMN_TYPE_MASK;
}

static inline const char *get_column_heading(const output_table *table,
                                             size_t column) {
  return get_table_string(table, get_table_column(table, column)->heading);
}

static inline const table_cell *get_table_cell(const output_table *table,
                                               size_t row, size_t column) {
  const table_cell *cells = table->cells.items;
  return cells + row * table->columns.count + column;
}
#endif
