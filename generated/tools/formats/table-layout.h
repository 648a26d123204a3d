/* Tangled from chapters/tools/formats/table-layout.nw. Do not edit. */
/* Measures a table's columns, and divides them into panels. */
#ifndef TABLE_LAYOUT_H
#define TABLE_LAYOUT_H
#include "report.h"
#include "table-cells.h"

enum { COLUMN_GAP = 2 }; /* in characters */

static inline size_t get_larger(size_t a, size_t b) {
  return a > b ? a : b;
}

/* Sets the widths of every column. Returns whether `show_fractions` was set
   but some were too long to show. */
bool measure_columns(output_table *table, bool show_fractions);

/* The half-open range of columns that follows the keys in one panel. */
typedef struct {
  size_t first, end;
} table_panel;

/* Returns the column after `column` in `panel`. Iterate from 0 to `end`. */
static inline size_t get_next_column(const output_table *table,
                                     table_panel panel, size_t column) {
  return column + 1 == table->key_count ? panel.first : column + 1;
}

typedef void panel_writer(const output_table *table, output_report *report,
                          table_panel panel);

/* Divides the measured `table` into panels of at most `max_width`
   characters, and calls `write_panel` for each in a block of its own. */
void write_panels(const output_table *table, output_report *report,
                  size_t max_width, panel_writer *write_panel);
#endif
