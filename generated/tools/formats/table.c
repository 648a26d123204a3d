/* Tangled from chapters/tools/formats/table.nw. Do not edit. */
/* Chooses a table's renderer, and renders CSV and JSON. */
#include "table.h"
#include "chart.h"
#include "table-svg.h"
#include "table-text.h"

static void write_csv_header(const output_table *table, writer *out) {
  writer heading = {0};
  for (size_t i = 0; i < table->columns.count; i++) {
    write_repeated(out, ",", i > 0);
    write_csv_cell(out, get_column_heading(table, i));
    if (get_column_type(table, i) >= COLUMN_PERCENT) {
      heading.length = 0;
      write_format(&heading, "%s decimal", get_column_heading(table, i));
      write_char(out, ',');
      write_csv_cell(out, get_written_text(&heading));
    }
  }
  free_temporary_writer(&heading, out);
  write_char(out, '\n');
}

static void write_csv_row(const output_table *table, writer *out, size_t row) {
  for (size_t i = 0; i < table->columns.count; i++) {
    const table_cell *cell = get_table_cell(table, row, i);
    bool has_decimal = get_column_type(table, i) >= COLUMN_PERCENT;
    write_repeated(out, ",", i > 0);
    if (cell->type == TABLE_CELL_TEXT)
      write_csv_cell(out, get_table_string(table, cell->text));
    else if (has_decimal)
      write_text(out, get_table_string(table, cell->exact));
    write_repeated(out, ",", has_decimal);
    if (cell->type == TABLE_CELL_NUMBER)
      write_text(out, get_table_string(table, cell->text));
    else if (cell->type != TABLE_CELL_TEXT)
      write_format(out, "%.10g", cell->value);
  }
  write_char(out, '\n');
}

static void write_json_row(const output_table *table, writer *out, size_t row) {
  begin_json_object(out, NULL);
  for (size_t i = 0; i < table->columns.count; i++) {
    const table_cell *cell = get_table_cell(table, row, i);
    const char *key = get_column_heading(table, i);
    const char *fraction = get_table_string(table, cell->exact);
    if (cell->type == TABLE_CELL_NUMBER)
      add_json_raw(out, key, get_table_string(table, cell->text));
    else if (cell->type == TABLE_CELL_TEXT)
      add_json_string(out, key, get_table_string(table, cell->text));
    else if (*fraction)
      add_json_string(out, key, fraction);
    else {
      add_json_key(out, key);
      write_format(out, "%.10g", cell->value);
    }
  }
  end_json_line(out);
}

static void render_table(output_table *table, output_report *report) {
  size_t row_count = count_table_rows(table);
  switch (report->format) {
  case FORMAT_JSON:
    for (size_t row = 0; row < row_count; row++)
      write_json_row(table, report->out, row);
    break;
  case FORMAT_CSV:
    write_csv_header(table, report->out);
    for (size_t row = 0; row < row_count; row++)
      write_csv_row(table, report->out, row);
    break;
  case FORMAT_LATEX:
    write_latex_table(table, report);
    break;
  case FORMAT_SVG:
    draw_table(table, &report->canvas);
    break;
  default:
    write_text_table(table, report);
  }
}

static bool is_chart(const output_table *table, const output_report *report) {
  enum { MAX_BARS = 60 };
  size_t series_count = 0, row_count = count_table_rows(table);
  for (size_t i = 0; i < table->columns.count; i++)
    series_count += (get_table_column(table, i)->flags & COLUMN_PLOT) != 0;
  if (!series_count || !row_count)
    return false;
  if (report->format == FORMAT_SVG)
    return report->chart || table->key_count == 1 || series_count == 1 ||
           series_count * row_count <= MAX_BARS;
  return report->chart &&
         (report->format == FORMAT_TEXT || report->format == FORMAT_LATEX);
}

bool write_table(output_table *table, output_report *report,
                 morale_error *error) {
  table->key_count += !table->key_count;
  if (report->format == FORMAT_SVG &&
      table->cells.count > MAX_SVG_ROWS * table->columns.count) {
    free_table(table);
    return morale_fail(error, MORALE_TOO_LARGE, "format",
                       "A picture has at most %d rows: ask for fewer, or "
                       "use the format csv.",
                       MAX_SVG_ROWS);
  }
  if (!table->strings.failure) {
    if (table->title)
      write_heading(report, table->title);
    begin_block(report);
    if (is_chart(table, report))
      render_chart(table, report);
    else
      render_table(table, report);
  }
  free_table(table);
  return check_writer(&table->strings, error) &&
         check_writer(report->out, error);
}
