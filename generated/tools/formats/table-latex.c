/* Tangled from chapters/tools/formats/table-latex.nw. Do not edit. */
/* Writes a table as a longtable, or as tabulars in a fragment. */
#include "table-latex.h"
#include "table-layout.h"

enum {
  MAX_PRINTED_FRACTION_WIDTH = 15,
  MAX_UNWRAPPED_WIDTH = 28,
  PAGE_WIDTH = 90,
  MAX_FRAGMENT_WIDTH = 130,
  MAX_FRAGMENT_LINES = 36
};

void write_latex_cell(writer *out, const output_table *table,
                      const table_cell *cell) {
  const char *text = get_table_string(table, cell->text);
  const char *fraction = get_table_string(table, cell->exact);
  if (strlen(fraction) > MAX_PRINTED_FRACTION_WIDTH)
    fraction = "";
  if (cell->type == TABLE_CELL_CHANCE) {
    percentage rounded = format_cell_percentage(cell, 0);
    write_format(out, "\\moralechance{%.*s\\%%}{%s}",
                 (int)strlen(rounded.text) - 1, rounded.text, fraction);
  } else if (cell->type == TABLE_CELL_MEAN)
    write_format(out, "\\moralemean{%s}{%s}", text, fraction);
  else if (cell->type == TABLE_CELL_NUMBER && *text == '-')
    write_format(out, "$-$%s", text + 1);
  else
    write_latex_text(out, text);
}

static void write_column_specification(const output_table *table,
                                       output_report *report,
                                       table_panel panel) {
  for (size_t i = 0; i < panel.end; i = get_next_column(table, panel, i)) {
    const table_column *column = get_table_column(table, i);
    bool is_text = get_column_type(table, i) == COLUMN_TEXT;
    if (!report->fragment)
      write_format(report->out, ">{\\ragged%s\\arraybackslash}p{%.1fem}",
                   is_text ? "right" : "left", (double)(column->width + 1) / 2);
    else if (is_text && column->text_width > MAX_UNWRAPPED_WIDTH)
      write_format(report->out,
                   ">{\\raggedright\\arraybackslash}p{%.2f\\linewidth}",
                   (double)column->width / (double)PAGE_WIDTH);
    else
      write_char(report->out, is_text ? 'l' : 'r');
  }
}

static void write_latex_header(const output_table *table, writer *out,
                               table_panel panel) {
  if (table->group_heading) {
    size_t count = panel.end - panel.first;
    write_repeated(out, "& ", table->key_count);
    write_format(out, "\\multicolumn{%zu}{c}{", count);
    write_latex_text(out, table->group_heading);
    write_format(out, "} \\\\\n\\cmidrule{%zu-%zu}\n", table->key_count + 1,
                 table->key_count + count);
  }
  for (size_t i = 0; i < panel.end; i = get_next_column(table, panel, i)) {
    write_repeated(out, " & ", i > 0);
    write_latex_text(out, get_column_heading(table, i));
  }
  write_text(out, " \\\\\n\\midrule\n");
}

static void write_latex_rows(const output_table *table, output_report *report,
                             table_panel panel, size_t first_row,
                             size_t end_row) {
  writer *out = report->out;
  write_text(out, report->fragment ? "\\begin{moraletable}\n\\begin{tabular}{"
                                   : "\\begin{longtable}[l]{");
  write_column_specification(table, report, panel);
  write_text(out, "}\n\\toprule\n");
  write_latex_header(table, out, panel);
  write_repeated(out, "\\endhead\n", !report->fragment);
  for (size_t row = first_row; row < end_row; row++) {
    for (size_t i = 0; i < panel.end; i = get_next_column(table, panel, i)) {
      write_repeated(out, " & ", i > 0);
      write_latex_cell(out, table, get_table_cell(table, row, i));
    }
    write_text(out, " \\\\\n");
  }
  write_text(out, report->fragment
                      ? "\\bottomrule\n\\end{tabular}\n\\end{moraletable}\n"
                      : "\\bottomrule\n\\end{longtable}\n");
}

static size_t count_row_lines(const output_table *table, table_panel panel,
                              size_t row) {
  size_t line_count = 1;
  for (size_t i = 0; i < panel.end; i = get_next_column(table, panel, i)) {
    const table_column *column = get_table_column(table, i);
    percentage buffer;
    size_t width = get_text_width(
        format_cell(table, get_table_cell(table, row, i), &buffer));
    if (column->text_width > MAX_UNWRAPPED_WIDTH)
      line_count = get_larger(line_count, 1 + width / (column->width * 3 / 4));
  }
  return line_count;
}

static void write_latex_panel(const output_table *table, output_report *report,
                              table_panel panel) {
  size_t row_count = count_table_rows(table), first_row = 0, line_count = 0;
  for (size_t row = 0; report->fragment && row < row_count; row++) {
    size_t row_lines = count_row_lines(table, panel, row);
    if (line_count && line_count + row_lines > MAX_FRAGMENT_LINES) {
      write_latex_rows(table, report, panel, first_row, row);
      first_row = row;
      line_count = 0;
    }
    line_count += row_lines;
  }
  write_latex_rows(table, report, panel, first_row, row_count);
}

static size_t measure_longest_word(const char *text) {
  size_t max_length = 0;
  while (*text) {
    size_t length = strcspn(text, " ");
    max_length = get_larger(max_length, length);
    text += length + (text[length] != '\0');
  }
  return max_length;
}

void write_latex_table(output_table *table, output_report *report) {
  measure_columns(table, false);
  size_t fixed_width = 0, wrapped_count = 0;
  for (size_t i = 0; i < table->columns.count; i++) {
    table_column *column = get_table_column(table, i);
    bool wraps = column->text_width > MAX_UNWRAPPED_WIDTH;
    column->width = get_larger(
        column->text_width + (get_column_type(table, i) == COLUMN_TEXT),
        measure_longest_word(get_column_heading(table, i)));
    wrapped_count += wraps;
    fixed_width += COLUMN_GAP + (wraps ? 0 : column->width);
  }
  size_t share = (get_larger(PAGE_WIDTH, fixed_width) - fixed_width) /
                 get_larger(wrapped_count, 1);
  for (size_t i = 0; i < table->columns.count; i++)
    if (get_table_column(table, i)->text_width > MAX_UNWRAPPED_WIDTH)
      get_table_column(table, i)->width =
          share < MAX_UNWRAPPED_WIDTH / 2 ? MAX_UNWRAPPED_WIDTH : share;
  write_panels(table, report,
               report->fragment ? MAX_FRAGMENT_WIDTH : PAGE_WIDTH,
               write_latex_panel);
}
