/* Tangled from chapters/tools/formats/table-text.nw. Do not edit. */
/* Aligns a table's cells with spaces, or separates them with bars. */
#include "table-text.h"
#include "table-layout.h"

typedef struct {
  writer *out;
  size_t column;
} line_cursor;

static void pad_to_column(line_cursor *cursor, size_t column) {
  if (cursor->column && column <= cursor->column)
    column = cursor->column + 1;
  write_repeated(cursor->out, " ", column - cursor->column);
  cursor->column = column;
}

static void write_left_aligned(line_cursor *cursor, size_t left,
                               const char *text) {
  if (*text) {
    pad_to_column(cursor, left);
    write_terminal_text(cursor->out, text);
    cursor->column += get_text_width(text);
  }
}

static void write_right_aligned(line_cursor *cursor, size_t right,
                                const char *text) {
  size_t width = get_text_width(text);
  write_left_aligned(cursor, get_larger(right, width) - width, text);
}

static void write_text_header(const output_table *table, writer *out,
                              table_panel panel) {
  if (table->group_heading) {
    for (size_t i = 0; i < table->key_count; i++)
      write_repeated(out, " ", get_table_column(table, i)->width + COLUMN_GAP);
    write_terminal_text(out, table->group_heading);
    write_char(out, '\n');
  }
  line_cursor cursor = {out, 0};
  size_t left = 0;
  for (size_t i = 0; i < panel.end; i = get_next_column(table, panel, i)) {
    size_t width = get_table_column(table, i)->width;
    if (get_column_type(table, i) == COLUMN_TEXT)
      write_left_aligned(&cursor, left, get_column_heading(table, i));
    else
      write_right_aligned(&cursor, left + width, get_column_heading(table, i));
    left += width + COLUMN_GAP;
  }
  write_char(out, '\n');
}

enum { MAX_WRAP_INDENT = 52 };
#define MAX_BAR_LENGTH 24

static void write_text_row(const output_table *table, writer *out,
                           table_panel panel, size_t row, double max_value) {
  line_cursor cursor = {out, 0};
  size_t left = 0;
  double bar_length = 0;
  for (size_t i = 0; i < panel.end; i = get_next_column(table, panel, i)) {
    const table_column *column = get_table_column(table, i);
    const table_cell *cell = get_table_cell(table, row, i);
    percentage buffer;
    const char *text = format_cell(table, cell, &buffer);
    size_t right = left + column->width,
           fraction_width = column->fraction_width;
    if (get_column_type(table, i) != COLUMN_TEXT) {
      write_right_aligned(&cursor,
                          right - fraction_width - (fraction_width > 0), text);
      if (fraction_width && !cell->is_certain)
        write_right_aligned(&cursor, right,
                            get_table_string(table, cell->exact));
    } else if (i + 1 == panel.end && left <= MAX_WRAP_INDENT && *text) {
      pad_to_column(&cursor, left);
      write_wrapped_text(out, text, cursor.column, left);
      return;
    } else
      write_left_aligned(&cursor, left, text);
    if (column->flags & COLUMN_BAR && cell->value > 0)
      bar_length = cell->value / max_value * MAX_BAR_LENGTH + 0.5;
    left += column->width + COLUMN_GAP;
  }
  if (bar_length >= 1)
    pad_to_column(&cursor, left);
  write_repeated(out, "#", (size_t)bar_length);
  write_char(out, '\n');
}

static void write_text_panel(const output_table *table, output_report *report,
                             table_panel panel) {
  double max_value = 0;
  const table_cell *cells = table->cells.items;
  for (size_t i = 0; i < table->cells.count; i++)
    if (get_table_column(table, i % table->columns.count)->flags & COLUMN_BAR)
      max_value = cells[i].value > max_value ? cells[i].value : max_value;
  write_repeated(report->out, ANSI_BOLD, report->colour);
  write_text_header(table, report->out, panel);
  write_repeated(report->out, ANSI_RESET, report->colour);
  for (size_t row = 0, count = count_table_rows(table); row < count; row++)
    write_text_row(table, report->out, panel, row, max_value);
}

static void write_markdown_header(const output_table *table, writer *out) {
  for (size_t i = 0; i < table->columns.count; i++) {
    write_text(out, "| ");
    if (table->group_heading && i == table->key_count) {
      write_markdown_text(out, table->group_heading);
      write_text(out, ": ");
    }
    write_markdown_text(out, get_column_heading(table, i));
    write_char(out, ' ');
  }
  write_text(out, "|\n");
  for (size_t i = 0; i < table->columns.count; i++)
    write_text(out, get_column_type(table, i) == COLUMN_TEXT ? "|---" : "|--:");
  write_text(out, "|\n");
}

static void write_markdown_row(const output_table *table, writer *out,
                               size_t row) {
  for (size_t i = 0; i < table->columns.count; i++) {
    const table_cell *cell = get_table_cell(table, row, i);
    const char *fraction = get_table_string(table, cell->exact);
    percentage buffer;
    write_text(out, "| ");
    write_markdown_text(out, format_cell(table, cell, &buffer));
    if (get_table_column(table, i)->fraction_width && !cell->is_certain &&
        *fraction)
      write_format(out, " (%s)", fraction);
    write_char(out, ' ');
  }
  write_text(out, "|\n");
}

void write_text_table(output_table *table, output_report *report) {
  bool has_omitted_fractions = measure_columns(table, true);
  if (report->format == FORMAT_MARKDOWN) {
    write_markdown_header(table, report->out);
    for (size_t row = 0, count = count_table_rows(table); row < count; row++)
      write_markdown_row(table, report->out, row);
  } else
    write_panels(table, report,
                 table->group_heading ? TERMINAL_WIDTH : SIZE_MAX,
                 write_text_panel);
  if (has_omitted_fractions)
    write_paragraph(report, "Long fractions are left out here: "
                            "--format csv or json gives them all.");
}
