/* Tangled from chapters/tools/formats/chart.nw. Do not edit. */
/* Lays out charts, for the drawing backend or for a terminal. */
#include "chart.h"
#include <errno.h>
#include <stdlib.h>

enum { CHART_WIDTH = 480, PLOT_HEIGHT = 200, BAR_LIGHTNESS = 45 };
#define PLOT_TOP 30

typedef struct {
  output_table *table;
  drawing_canvas *canvas;
  size_t row_count, series_count;
  size_t *columns;    /* the index of each series in the table */
  size_t name_width;  /* of the widest series' heading */
  size_t label_width; /* of the widest row label */
  double min, max;    /* of the values and 0 */
  bool has_chances;
  double left, right, bottom; /* of the plot area */
  writer label;               /* a scratch buffer */
} chart_layout;

static const char *format_row_label(chart_layout *chart, size_t row) {
  const output_table *table = chart->table;
  chart->label.length = 0;
  for (size_t i = 0; i < table->key_count; i++) {
    percentage buffer;
    write_repeated(&chart->label, table->has_plain_labels ? ": " : ", ", i > 0);
    if (table->key_count > 1 && !table->has_plain_labels)
      write_format(&chart->label, "%s ", get_column_heading(table, i));
    write_text(&chart->label,
               format_cell(table, get_table_cell(table, row, i), &buffer));
  }
  return get_written_text(&chart->label);
}

static const table_cell *get_series_cell(const chart_layout *chart, size_t row,
                                         size_t series) {
  return get_table_cell(chart->table, row, chart->columns[series]);
}

static void extend_label_width(size_t *width, const char *text) {
  enum { MAX_LABEL_WIDTH = 72 };
  size_t text_width = get_text_width(text);
  if (text_width > *width)
    *width = text_width < MAX_LABEL_WIDTH ? text_width : MAX_LABEL_WIDTH;
}

static void measure_chart(chart_layout *chart) {
  const output_table *table = chart->table;
  for (size_t i = 0; i < table->columns.count; i++)
    if (get_table_column(table, i)->flags & COLUMN_PLOT) {
      chart->columns[chart->series_count++] = i;
      extend_label_width(&chart->name_width, get_column_heading(table, i));
    }
  for (size_t row = 0; row < chart->row_count; row++) {
    extend_label_width(&chart->label_width, format_row_label(chart, row));
    for (size_t i = 0; i < chart->series_count; i++) {
      const table_cell *cell = get_series_cell(chart, row, i);
      chart->has_chances |= cell->type == TABLE_CELL_CHANCE;
      chart->min = cell->value < chart->min ? cell->value : chart->min;
      chart->max = cell->value > chart->max ? cell->value : chart->max;
    }
  }
  if (chart->max <= chart->min)
    chart->max = 1;
}

static double normalise_value(const chart_layout *chart, double value) {
  return (value - chart->min) / (chart->max - chart->min);
}

/* A text cell has no value, and so no bar. */
static double get_bar_fraction(const chart_layout *chart,
                               const table_cell *cell) {
  return cell->type == TABLE_CELL_TEXT ? 0
                                       : normalise_value(chart, cell->value);
}

static void write_padded(writer *out, const char *text, size_t width) {
  size_t text_width = get_text_width(text);
  write_terminal_text(out, text);
  write_repeated(out, " ", (text_width < width ? width - text_width : 0) + 2);
}

static void write_text_bars(chart_layout *chart, writer *out) {
  const double max_bar_length = 40;
  for (size_t row = 0; row < chart->row_count; row++)
    for (size_t i = 0; i < chart->series_count; i++) {
      const table_cell *cell = get_series_cell(chart, row, i);
      size_t length =
          (size_t)(get_bar_fraction(chart, cell) * max_bar_length + 0.5);
      percentage buffer;
      write_padded(out, i ? "" : format_row_label(chart, row),
                   chart->label_width);
      if (chart->series_count > 1)
        write_padded(out, get_column_heading(chart->table, chart->columns[i]),
                     chart->name_width);
      write_repeated(out, "#", length);
      write_repeated(out, " ", length > 0);
      write_terminal_text(out, format_cell(chart->table, cell, &buffer));
      write_char(out, '\n');
    }
}

static double measure_row_labels(chart_layout *chart) {
  double max_width = (double)chart->label_width * CHARACTER_WIDTH;
  if (!chart->canvas->tikz)
    for (size_t row = 0; row < chart->row_count; row++) {
      double width = estimate_text_width(format_row_label(chart, row), false);
      max_width = width > max_width ? width : max_width;
    }
  return max_width;
}

static double draw_horizontal_bars(chart_layout *chart) {
  enum { SHADE_COUNT = 4 };
  const double max_bar_length = 270;
  double left = IMAGE_MARGIN + measure_row_labels(chart) + CHARACTER_WIDTH;
  double y = LINE_HEIGHT;
  draw_text(
      chart->canvas, (point2d){IMAGE_MARGIN, y}, (text_style){.bold = true},
      chart->table->key_count > 1 ? "" : get_column_heading(chart->table, 0));
  for (size_t row = 0; row < chart->row_count; row++) {
    draw_text(chart->canvas, (point2d){left - CHARACTER_WIDTH, y + LINE_HEIGHT},
              (text_style){.anchor = ANCHOR_END}, format_row_label(chart, row));
    for (size_t i = 0; i < chart->series_count; i++) {
      y += LINE_HEIGHT;
      const table_cell *cell = get_series_cell(chart, row, i);
      double length = get_bar_fraction(chart, cell) * max_bar_length;
      percentage rounded = format_cell_percentage(cell, 0);
      int lightness = 25 + 18 * (int)(i % SHADE_COUNT);
      draw_box(chart->canvas, (point2d){left, y - 10}, (point2d){length, 12},
               lightness);
      chart->label.length = 0;
      write_text(&chart->label,
                 cell->type == TABLE_CELL_CHANCE
                     ? rounded.text
                     : get_table_string(chart->table, cell->text));
      if (chart->series_count > 1)
        write_format(&chart->label, " %s",
                     get_column_heading(chart->table, chart->columns[i]));
      draw_text(chart->canvas, (point2d){left + length + 4, y}, (text_style){0},
                get_written_text(&chart->label));
    }
    y += chart->series_count > 1 ? IMAGE_MARGIN : 0;
  }
  return y;
}

static double get_value_y(const chart_layout *chart, double value) {
  return chart->bottom -
         normalise_value(chart, value) * (chart->bottom - PLOT_TOP);
}

static const double step_factors[] = {2, 2.5, 2};

static double choose_step(chart_layout *chart, int *first, int *last) {
  const double almost_one = 0.999999;
  double step = chart->has_chances ? 0.0001 : 0.01;
  for (int i = 0; (chart->max - chart->min) / step > 6; i++)
    step *= step_factors[i % 3];
  *first = (int)(chart->min / step - almost_one);
  *last = (int)(chart->max / step + almost_one);
  *last += *last == *first;
  chart->min = *first * step;
  chart->max = *last * step;
  return step;
}

static void draw_scale(chart_layout *chart) {
  int first = 0;
  int last = 0;
  double step = choose_step(chart, &first, &last);
  for (int i = first; i <= last; i++) {
    double y = get_value_y(chart, i * step);
    point2d grid_line[] = {{chart->left, y}, {chart->right, y}};
    draw_line(chart->canvas, grid_line, 2,
              (stroke_style){.lightness = i ? 80 : 0});
    chart->label.length = 0;
    write_format(&chart->label, chart->has_chances ? "%g%%" : "%g",
                 i * step * (chart->has_chances ? 100 : 1));
    draw_text(chart->canvas, (point2d){chart->left - 5, y + 4},
              (text_style){.anchor = ANCHOR_END},
              get_written_text(&chart->label));
  }
  if (chart->table->value_label)
    draw_text(chart->canvas, (point2d){IMAGE_MARGIN, LINE_HEIGHT},
              (text_style){0}, chart->table->value_label);
}

static double get_row_x(const chart_layout *chart, size_t row) {
  double row_width = (chart->right - chart->left) / (double)chart->row_count;
  return chart->left + row_width * ((double)row + 0.5);
}

static double draw_axes(chart_layout *chart) {
  size_t max_characters =
      (size_t)(chart->right - chart->left) / CHARACTER_WIDTH;
  size_t label_step = 1;
  for (int i = 0; chart->row_count * (chart->label_width + 1) >
                  label_step * max_characters;
       i++)
    label_step = (size_t)((double)label_step * step_factors[i % 3]);
  text_style centred = {.anchor = ANCHOR_MIDDLE};
  draw_scale(chart);
  for (size_t row = 0; row < chart->row_count; row += label_step)
    draw_text(chart->canvas,
              (point2d){get_row_x(chart, row), chart->bottom + LINE_HEIGHT},
              centred, format_row_label(chart, row));
  point2d origin = {(chart->left + chart->right) / 2,
                    chart->bottom + 2 * LINE_HEIGHT};
  draw_text(chart->canvas, origin, centred,
            get_column_heading(chart->table, 0));
  return origin.y;
}

static double draw_vertical_bars(chart_layout *chart) {
  double height = draw_axes(chart);
  double width = (chart->right - chart->left) / (double)chart->row_count * 0.8;
  for (size_t row = 0; row < chart->row_count; row++) {
    const table_cell *cell = get_series_cell(chart, row, 0);
    point2d top = {get_row_x(chart, row), get_value_y(chart, cell->value)};
    draw_box(chart->canvas, (point2d){top.x - width / 2, top.y},
             (point2d){width, chart->bottom - top.y}, BAR_LIGHTNESS);
    percentage rounded = format_cell_percentage(cell, 0);
    if (width > 3 * CHARACTER_WIDTH && cell->type == TABLE_CELL_CHANCE)
      draw_text(chart->canvas, (point2d){top.x, top.y - 3},
                (text_style){.anchor = ANCHOR_MIDDLE}, rounded.text);
  }
  return height;
}

typedef struct {
  size_t series;
  double end_y, y;
} line_label;

static int compare_labels(const void *first, const void *second) {
  const line_label *a = first;
  const line_label *b = second;
  int order = (a->end_y > b->end_y) - (a->end_y < b->end_y);
  return order ? order : (a->series > b->series) - (a->series < b->series);
}

static double get_last_value(const chart_layout *chart, size_t series) {
  size_t row = chart->row_count - 1;
  while (row && get_series_cell(chart, row, series)->type == TABLE_CELL_TEXT)
    row--;
  return get_series_cell(chart, row, series)->value;
}

static void spread_labels(const chart_layout *chart, line_label *labels) {
  for (size_t i = 0; i < chart->series_count; i++)
    labels[i] =
        (line_label){i, get_value_y(chart, get_last_value(chart, i)), 0};
  qsort(labels, chart->series_count, sizeof *labels, compare_labels);
  double min_y = PLOT_TOP;
  for (size_t i = 0; i < chart->series_count; i++) {
    labels[i].y = labels[i].end_y > min_y ? labels[i].end_y : min_y;
    min_y = labels[i].y + FONT_SIZE + 1;
  }
  double max_y = chart->bottom;
  for (size_t i = chart->series_count; i--;) {
    labels[i].y = labels[i].y < max_y ? labels[i].y : max_y;
    max_y = labels[i].y - FONT_SIZE - 1;
  }
}

static void draw_segment(drawing_canvas *canvas, const point2d *points,
                         size_t count, stroke_style style) {
  if (count == 1)
    draw_box(canvas, (point2d){points->x - 2, points->y - 2}, (point2d){4, 4},
             style.lightness);
  else if (count)
    draw_line(canvas, points, count, style);
}
#define SAMPLE_WIDTH 26

static void draw_series(chart_layout *chart, line_label label,
                        point2d *points) {
  stroke_style style = {STROKE_SERIES, label.series % SERIES_DASH_COUNT,
                        label.series / SERIES_DASH_COUNT % 2 ? 55 : 0};
  size_t count = 0;
  for (size_t row = 0; row < chart->row_count; row++) {
    const table_cell *cell = get_series_cell(chart, row, label.series);
    if (cell->type != TABLE_CELL_TEXT)
      points[count++] =
          (point2d){get_row_x(chart, row), get_value_y(chart, cell->value)};
    else {
      draw_segment(chart->canvas, points, count, style);
      count = 0;
    }
  }
  draw_segment(chart->canvas, points, count, style);
  point2d sample[] = {{chart->right + 4, label.y},
                      {chart->right + SAMPLE_WIDTH - 4, label.y}};
  draw_line(chart->canvas, sample, 2, style);
  draw_text(chart->canvas, (point2d){chart->right + SAMPLE_WIDTH, label.y + 4},
            (text_style){0},
            get_column_heading(chart->table, chart->columns[label.series]));
}

static double draw_line_chart(chart_layout *chart) {
  size_t label_width = chart->name_width * CHARACTER_WIDTH + SAMPLE_WIDTH;
  size_t max_width = CHART_WIDTH / 2;
  chart->right -= (double)(label_width < max_width ? label_width : max_width);
  if (chart->series_count * LINE_HEIGHT > PLOT_HEIGHT)
    chart->bottom = PLOT_TOP + (double)chart->series_count * LINE_HEIGHT;
  double height = draw_axes(chart);
  line_label *labels = calloc(chart->series_count, sizeof *labels);
  point2d *points = calloc(chart->row_count, sizeof *points);
  if (labels && points) {
    spread_labels(chart, labels);
    if (chart->table->group_heading)
      draw_text(chart->canvas,
                (point2d){chart->right + 4, labels->y - FONT_SIZE},
                (text_style){.bold = true}, chart->table->group_heading);
    for (size_t i = 0; i < chart->series_count; i++)
      draw_series(chart, labels[i], points);
  } else
    chart->label.failure = ENOMEM;
  free(labels);
  free(points);
  return height;
}

static void draw_chart(chart_layout *chart) {
  const output_table *table = chart->table;
  bool has_scale = table->key_count == 1 && chart->row_count > 1;
  bool has_numeric_keys =
      get_table_cell(table, 0, 0)->type == TABLE_CELL_NUMBER;
  begin_picture(chart->canvas, PICTURE_CHART);
  double height = 0;
  if (has_scale && table->is_line_chart)
    height = draw_line_chart(chart);
  else if (has_scale && has_numeric_keys && chart->series_count == 1)
    height = draw_vertical_bars(chart);
  else
    height = draw_horizontal_bars(chart);
  end_picture(chart->canvas, PICTURE_CHART, (point2d){CHART_WIDTH, height});
}

void render_chart(output_table *table, output_report *report) {
  chart_layout chart = {.table = table,
                        .canvas = &report->canvas,
                        .row_count = count_table_rows(table),
                        .left = 7 * CHARACTER_WIDTH,
                        .right = CHART_WIDTH - IMAGE_MARGIN,
                        .bottom = PLOT_TOP + PLOT_HEIGHT};
  chart.columns = calloc(table->columns.count, sizeof *chart.columns);
  if (chart.columns) {
    measure_chart(&chart);
    if (report->format == FORMAT_TEXT)
      write_text_bars(&chart, report->out);
    else
      draw_chart(&chart);
  } else
    chart.label.failure = ENOMEM;
  free(chart.columns);
  free_temporary_writer(&chart.label, &table->strings);
}
