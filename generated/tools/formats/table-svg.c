/* Tangled from chapters/tools/formats/table-svg.nw. Do not edit. */
/* Draws a table column by column, in a proportional font. */
#include "table-svg.h"

static double estimate_column_width(const output_table *table, size_t column) {
  double max_width =
      estimate_text_width(get_column_heading(table, column), true);
  for (size_t row = 0, count = count_table_rows(table); row < count; row++) {
    percentage buffer;
    double width = estimate_text_width(
        format_cell(table, get_table_cell(table, row, column), &buffer), false);
    max_width = width > max_width ? width : max_width;
  }
  return max_width;
}

void draw_table(const output_table *table, drawing_canvas *canvas) {
  const double gap = 2 * CHARACTER_WIDTH;
  size_t row_count = count_table_rows(table);
  double top = table->group_heading ? 2 * LINE_HEIGHT : LINE_HEIGHT;
  double left = IMAGE_MARGIN;
  for (size_t i = 0; i < table->columns.count; i++) {
    double width = estimate_column_width(table, i);
    if (table->group_heading && i == table->key_count)
      draw_text(canvas, (point2d){left, LINE_HEIGHT}, (text_style){0},
                table->group_heading);
    bool is_text = get_column_type(table, i) == COLUMN_TEXT;
    text_style style = {is_text ? ANCHOR_START : ANCHOR_END, .bold = true};
    point2d origin = {is_text ? left : left + width, top};
    draw_text(canvas, origin, style, get_column_heading(table, i));
    style.bold = false;
    for (size_t row = 0; row < row_count; row++) {
      percentage buffer;
      origin.y += LINE_HEIGHT;
      draw_text(canvas, origin, style,
                format_cell(table, get_table_cell(table, row, i), &buffer));
    }
    left += width + gap;
  }
  point2d header_rule[] = {{IMAGE_MARGIN, top + 4}, {left - gap, top + 4}};
  draw_line(canvas, header_rule, 2, (stroke_style){0});
  canvas->height += (size_t)top + row_count * LINE_HEIGHT + IMAGE_MARGIN;
}
