/* Tangled from chapters/tools/formats/table-layout.nw. Do not edit. */
/* Column widths and panels, in characters. */
#include "table-layout.h"

static void measure_cells(output_table *table, size_t index,
                          bool show_fractions) {
  table_column *column = get_table_column(table, index);
  column->text_width = column->fraction_width = 0;
  show_fractions &= get_column_type(table, index) == COLUMN_CHANCE;
  for (size_t row = 0, count = count_table_rows(table); row < count; row++) {
    const table_cell *cell = get_table_cell(table, row, index);
    percentage buffer;
    column->text_width = get_larger(
        column->text_width, get_text_width(format_cell(table, cell, &buffer)));
    if (show_fractions && !cell->is_certain)
      column->fraction_width = get_larger(
          column->fraction_width, strlen(get_table_string(table, cell->exact)));
  }
}

enum { MAX_GRID_FRACTION_WIDTH = 19, MAX_COLUMN_WIDTH = 72 };

bool measure_columns(output_table *table, bool show_fractions) {
  size_t max_fraction_width =
      table->group_heading ? MAX_GRID_FRACTION_WIDTH : MAX_FRACTION_WIDTH;
  bool has_omitted = false;
  for (size_t i = 0; i < table->columns.count; i++) {
    table_column *column = get_table_column(table, i);
    measure_cells(table, i, show_fractions);
    if (column->fraction_width > max_fraction_width) {
      column->fraction_width = 0;
      has_omitted = true;
    }
    size_t cell_width = column->text_width + column->fraction_width +
                        (column->fraction_width > 0);
    column->width =
        get_larger(cell_width, get_text_width(get_column_heading(table, i)));
    if (column->width > MAX_COLUMN_WIDTH)
      column->width = MAX_COLUMN_WIDTH;
  }
  if (has_omitted && table->group_heading)
    measure_columns(table, false);
  return has_omitted;
}

static table_panel fit_panel(const output_table *table, size_t first,
                             size_t max_width) {
  size_t width = 0;
  for (size_t i = 0; i < table->key_count; i++)
    width += get_table_column(table, i)->width + COLUMN_GAP;
  size_t end = first;
  for (; end < table->columns.count; end++) {
    width += get_table_column(table, end)->width + COLUMN_GAP;
    if (end > first && width - COLUMN_GAP > max_width)
      break;
  }
  return (table_panel){first, end};
}

void write_panels(const output_table *table, output_report *report,
                  size_t max_width, panel_writer *write_panel) {
  table_panel panel = fit_panel(table, table->key_count, max_width);
  write_panel(table, report, panel);
  while (panel.end < table->columns.count) {
    panel = fit_panel(table, panel.end, max_width);
    begin_block(report);
    write_panel(table, report, panel);
  }
}
