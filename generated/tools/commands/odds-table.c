/* Tangled from chapters/tools/commands/odds-table.nw. Do not edit. */
/* Odds as a table or a chart. */
#include <gmp.h> /* before morale.h, for the exact weights */

#include "odds-table.h"
#include "rule-output.h"
#include "tools/formats/table.h"
#include <limits.h>
#include <stdlib.h>

typedef struct {
  odds_iterator *iterator;
  output_report *report;
  morale_error *error;
  output_table table;
  writer title, group_heading, measure, heading_text;
} table_builder;

static bool check_table_size(const table_builder *builder, size_t rows,
                             size_t columns) {
  return (columns <= MAX_ODDS_COLUMNS && rows <= MAX_ODDS_VALUES / columns) ||
         morale_fail(builder->error, MORALE_TOO_LARGE, "format",
                     "A table to read has at most %d columns and %d "
                     "figures: narrow a range, or use the format csv or "
                     "json.",
                     MAX_ODDS_COLUMNS, MAX_ODDS_VALUES);
}

static void extend_title(table_builder *builder) {
  write_format(&builder->title, "; %s", get_written_text(&builder->measure));
}

static bool write_odds_table(table_builder *builder) {
  builder->table.title = get_written_text(&builder->title);
  builder->table.value_label = get_written_text(&builder->measure);
  builder->table.group_heading = builder->group_heading.length
                                     ? get_written_text(&builder->group_heading)
                                     : NULL;
  if (!write_table(&builder->table, builder->report, builder->error))
    return false;
  write_blank_cell_note(builder->report, &builder->iterator->cause);
  return true;
}

static const char *get_outcome_label(const morale_field *field, int value) {
  if (field->type == MORALE_FLAG)
    return value ? "yes" : "no";
  if (field->type == MORALE_CHOICE)
    return field->choices[value];
  return field->zero_is_never && !value ? "never" : NULL;
}

static const char *get_axis_label(const morale_value *value) {
  if (!value)
    return "-";
  if (value->slot->input->type == MORALE_FLAG)
    return value->number ? "yes" : "no";
  return value->slot->input->type == MORALE_NUMBER ? NULL : value->text;
}

static void add_label(table_builder *builder, bool is_heading,
                      const char *label_text, int number) {
  if (is_heading) {
    write_repeated(&builder->heading_text, ", ",
                   builder->heading_text.length > 0);
    if (label_text)
      write_text(&builder->heading_text, label_text);
    else
      write_integer(&builder->heading_text, number);
  } else if (label_text)
    add_text_cell(&builder->table, label_text);
  else
    add_integer_cell(&builder->table, number);
}

static void add_heading_column(table_builder *builder) {
  int kind = builder->iterator->view->mean ? COLUMN_NUMBER : COLUMN_CHANCE;
  add_column(&builder->table, get_written_text(&builder->heading_text),
             kind | COLUMN_PLOT);
  builder->heading_text.length = 0;
}

static void label_cell(table_builder *builder, bool is_heading, size_t cell,
                       int first, int end) {
  morale_query_seek(builder->iterator->query, cell);
  for (int axis = first; axis < end; axis++) {
    const morale_value *value = get_axis_value(builder->iterator, axis);
    add_label(builder, is_heading, get_axis_label(value),
              value ? value->number : 0);
  }
}

static void label_outcome(table_builder *builder, bool is_heading,
                          const int *outcome) {
  for (int i = 0; i < builder->iterator->field_count; i++)
    add_label(builder, is_heading,
              get_outcome_label(builder->iterator->fields[i], outcome[i]),
              outcome[i]);
}

static void name_dimension(table_builder *builder, bool is_horizontal,
                           const char *name, bool number) {
  if (is_horizontal) {
    write_repeated(&builder->group_heading, ", ",
                   builder->group_heading.length > 0);
    write_text(&builder->group_heading, name);
  } else {
    add_column(&builder->table, name, number ? COLUMN_NUMBER : COLUMN_TEXT);
    builder->table.key_count++;
    builder->table.is_line_chart = number;
  }
}

static void name_axes(table_builder *builder, bool is_horizontal, int first,
                      int end) {
  for (int i = first; i < end; i++) {
    const morale_slot *slot = builder->iterator->axes[i]->slot;
    name_dimension(builder, is_horizontal, slot->name,
                   slot->input->type == MORALE_NUMBER);
  }
}

static void name_fields(table_builder *builder, bool is_horizontal) {
  for (int i = 0; i < builder->iterator->field_count; i++) {
    const morale_field *field = builder->iterator->fields[i];
    name_dimension(builder, is_horizontal, field->name,
                   field->type == MORALE_NUMBER);
  }
}

static table_cell make_weight_cell(table_builder *builder, mpz_srcptr weight) {
  morale_odds *odds = builder->iterator->odds;
  size_t length = 0;
  const char *exact = morale_odds_reduce(odds, weight, &length);
  return make_chance_cell(&builder->table, weight,
                          morale_odds_get_total_weight(odds), exact);
}

static table_cell make_zero_cell(table_builder *builder) {
  mpq_ptr zero = builder->iterator->statistic;
  mpz_set_ui(mpq_numref(zero), 0);
  mpz_set_ui(mpq_denref(zero), 1);
  return make_chance_cell(&builder->table, mpq_numref(zero), mpq_denref(zero),
                          "0");
}

static void add_statistic_cell(table_builder *builder) {
  const odds_iterator *iterator = builder->iterator;
  if (!iterator->is_defined)
    add_text_cell(&builder->table, iterator->odds ? "none" : "");
  else if (iterator->view->mean)
    add_decimal_cell(&builder->table, iterator->statistic);
  else
    add_chance_cell(&builder->table, iterator->statistic);
}

static const char *get_cumulative_name(const odds_iterator *iterator,
                                       bool sums_from_first) {
  if (iterator->fields[0]->scale == MORALE_AMOUNT)
    return sums_from_first ? "at most" : "at least";
  return sums_from_first ? "or better" : "or worse";
}

static void describe_measure(table_builder *builder, bool mean) {
  const odds_iterator *iterator = builder->iterator;
  const odds_view *view = iterator->view;
  writer *out = &builder->measure;
  out->length = 0;
  if (mean)
    write_format(out, "mean %s%s", iterator->fields[0]->name,
                 iterator->fields[0]->zero_is_never ? " if ever" : "");
  else if (view->cumulative)
    write_format(out, "chance of %s%s",
                 iterator->fields[0]->scale == MORALE_AMOUNT ? "" : "this ",
                 get_cumulative_name(iterator, iterator->sums_from_first));
  else
    write_text(out, "chance");
  write_repeated(out, mean ? " when " : " that ", view->conditions > 0);
  describe_conditions(out, &iterator->conditions);
}

static bool write_bare_statistic(table_builder *builder) {
  writer *out = builder->report->out;
  const table_cell *cell = builder->table.cells.items;
  percentage buffer;
  if (!check_writer(&builder->table.strings, builder->error))
    return false;
  begin_inline_block(builder->report);
  if (builder->report->format == FORMAT_LATEX)
    write_latex_cell(out, &builder->table, cell);
  else
    write_text(out, format_cell(&builder->table, cell, &buffer));
  write_char(out, '\n');
  return true;
}

static bool tabulate_statistic(table_builder *builder) {
  const odds_view *view = builder->iterator->view;
  if (!solve_cell(builder->iterator, 0, builder->error))
    return false;
  add_column(&builder->table, get_written_text(&builder->measure),
             view->mean ? COLUMN_NUMBER : COLUMN_CHANCE);
  add_statistic_cell(builder);
  return view->brief ? write_bare_statistic(builder)
                     : write_odds_table(builder);
}

static void add_cumulative_cells(table_builder *builder, size_t row) {
  odds_iterator *iterator = builder->iterator;
  mpz_srcptr total_weight = morale_odds_get_total_weight(iterator->odds);
  read_row_weight(iterator, row);
  mpz_srcptr totals[] = {iterator->prefix_weight, iterator->suffix_weight};
  for (int i = 0; i < 2; i++)
    append_cell(
        &builder->table,
        builder->report->format == FORMAT_LATEX
            ? make_weight_cell(builder, totals[i])
            : make_chance_cell(&builder->table, totals[i], total_weight, ""));
}

static void add_distribution_columns(table_builder *builder, bool ordered) {
  const odds_iterator *iterator = builder->iterator;
  output_table *table = &builder->table;
  int shown = COLUMN_BAR | COLUMN_PLOT;
  name_fields(builder, false);
  table->is_line_chart = false;
  add_column(table, "chance",
             COLUMN_CHANCE | (iterator->view->cumulative ? 0 : shown));
  if (ordered) {
    add_column(table, get_cumulative_name(iterator, true),
               COLUMN_PERCENT + iterator->sums_from_first * shown);
    add_column(table, get_cumulative_name(iterator, false),
               COLUMN_PERCENT + iterator->sums_from_last * shown);
  }
}

static void write_mean_note(table_builder *builder) {
  output_report *report = builder->report;
  compute_mean(builder->iterator);
  describe_measure(builder, true);
  table_cell mean =
      make_mean_cell(&builder->table, builder->iterator->statistic);
  if (!builder->iterator->is_defined || builder->table.strings.failure)
    return;
  if (report->format == FORMAT_LATEX) {
    write_format(report->out,
                 "\n\\moralenote{%s: ", get_written_text(&builder->measure));
    write_latex_cell(report->out, &builder->table, &mean);
    write_text(report->out, "}\n");
  } else {
    const char *exact = get_table_string(&builder->table, mean.exact);
    bool shown = strchr(exact, '/') && strlen(exact) <= MAX_FRACTION_WIDTH;
    write_paragraph(report, shown ? "%s: %s (%s)" : "%s: %s%.0s",
                    get_written_text(&builder->measure),
                    get_table_string(&builder->table, mean.text), exact);
  }
}

static bool tabulate_distribution(table_builder *builder) {
  odds_iterator *iterator = builder->iterator;
  if (!solve_cell(iterator, 0, builder->error) ||
      !check_table_size(builder, morale_odds_rows(iterator->odds), 1))
    return false;
  bool has_one_field = iterator->field_count == 1;
  bool number = has_one_field && iterator->fields[0]->type == MORALE_NUMBER;
  bool ordered = number || (has_one_field && iterator->fields[0]->ordered);
  add_distribution_columns(builder, ordered);
  for (size_t row = 0; row < morale_odds_rows(iterator->odds); row++) {
    label_outcome(builder, false, morale_odds_outcome(iterator->odds, row));
    append_cell(
        &builder->table,
        make_weight_cell(builder, morale_odds_get_weight(iterator->odds, row)));
    if (ordered)
      add_cumulative_cells(builder, row);
  }
  if (!write_odds_table(builder))
    return false;
  if (number)
    write_mean_note(builder);
  return true;
}

static bool tabulate_grid(table_builder *builder) {
  odds_iterator *iterator = builder->iterator;
  size_t cells = morale_query_cells(iterator->query);
  int row_axis_count = iterator->axis_count > 1 ? iterator->axis_count - 1 : 1;
  size_t width = row_axis_count < iterator->axis_count
                     ? iterator->axes[row_axis_count]->count
                     : 1;
  if (!check_table_size(builder, cells / width, width))
    return false;
  name_axes(builder, false, 0, row_axis_count);
  if (row_axis_count == iterator->axis_count)
    add_column(&builder->table, get_written_text(&builder->measure),
               COLUMN_BAR | COLUMN_PLOT |
                   (iterator->view->mean ? COLUMN_NUMBER : COLUMN_CHANCE));
  else {
    extend_title(builder);
    name_axes(builder, true, row_axis_count, row_axis_count + 1);
    for (size_t cell = 0; cell < width; cell++) {
      label_cell(builder, true, cell, row_axis_count, row_axis_count + 1);
      add_heading_column(builder);
    }
  }
  for (size_t cell = 0; cell < cells; cell++) {
    if (cell % width == 0)
      label_cell(builder, false, cell, 0, row_axis_count);
    if (!solve_cell(iterator, cell, builder->error))
      return false;
    add_statistic_cell(builder);
  }
  return write_odds_table(builder);
}

typedef struct {
  int rank[MORALE_MOST_FIELDS];
  size_t cell;
  table_cell value;
} matrix_entry;

static int compare_ranks(const void *first, const void *second) {
  const matrix_entry *a = first;
  const matrix_entry *b = second;
  for (int i = 0; i < MORALE_MOST_FIELDS; i++)
    if (a->rank[i] != b->rank[i])
      return a->rank[i] < b->rank[i] ? -1 : 1;
  return 0;
}

static void swap_never(const odds_iterator *iterator, const int *source,
                       int *target) {
  for (int i = 0; i < iterator->field_count; i++) {
    bool should_swap = iterator->fields[i]->zero_is_never &&
                       (!source[i] || source[i] == INT_MAX);
    target[i] = should_swap ? INT_MAX - source[i] : source[i];
  }
}

static bool collect_entries(table_builder *builder, morale_array *entries) {
  odds_iterator *iterator = builder->iterator;
  for (size_t cell = 0; cell < morale_query_cells(iterator->query); cell++) {
    if (!solve_cell(iterator, cell, builder->error))
      return false;
    if (!iterator->odds)
      continue;
    size_t rows = morale_odds_rows(iterator->odds);
    if (!check_table_size(builder, entries->count + rows, 1))
      return false;
    matrix_entry *entry_array =
        morale_array_extend(entries, rows, sizeof *entry_array);
    if (!entry_array)
      return morale_fail_no_memory(builder->error);
    for (size_t row = 0; row < rows; row++) {
      entry_array[row] = (matrix_entry){
          .cell = cell,
          .value = make_weight_cell(builder, read_row_weight(iterator, row))};
      swap_never(iterator, morale_odds_outcome(iterator->odds, row),
                 entry_array[row].rank);
    }
  }
  if (entries->items)
    qsort(entries->items, entries->count, sizeof(matrix_entry), compare_ranks);
  return true;
}

typedef struct {
  size_t cell_count, outcome_count;
  const matrix_entry **first_entries; /* of each outcome */
  const table_cell **values; /* [outcome * cell_count + cell], or NULL */
} outcome_matrix;

static bool starts_outcome(const matrix_entry *entry_array, size_t i) {
  return !i || compare_ranks(&entry_array[i - 1], &entry_array[i]);
}

static void index_entries(outcome_matrix *matrix, const morale_array *entries) {
  const matrix_entry *entry_array = entries->items;
  for (size_t i = 0, outcomes = 0; i < entries->count; i++) {
    if (starts_outcome(entry_array, i))
      matrix->first_entries[outcomes++] = &entry_array[i];
    matrix->values[(outcomes - 1) * matrix->cell_count + entry_array[i].cell] =
        &entry_array[i].value;
  }
}

static void fill_gaps(const odds_iterator *iterator, outcome_matrix *matrix,
                      const table_cell *zero_cell) {
  for (size_t cell = 0; cell < matrix->cell_count; cell++) {
    static const table_cell blank = {0};
    morale_query_seek(iterator->query, cell);
    const table_cell *fallback =
        morale_query_check_cell(iterator->query, NULL) ? zero_cell : &blank;
    for (size_t i = 0; i < matrix->outcome_count; i++) {
      size_t outcome =
          iterator->sums_from_last ? matrix->outcome_count - 1 - i : i;
      const table_cell **slot =
          &matrix->values[outcome * matrix->cell_count + cell];
      if (!*slot)
        *slot = fallback;
      if (iterator->view->cumulative)
        fallback = *slot;
    }
  }
}

static void label_dimension(table_builder *builder, bool is_heading,
                            const outcome_matrix *matrix, bool outcomes,
                            size_t index) {
  int outcome[MORALE_MOST_FIELDS] = {0};
  if (outcomes) {
    swap_never(builder->iterator, matrix->first_entries[index]->rank, outcome);
    label_outcome(builder, is_heading, outcome);
  } else
    label_cell(builder, is_heading, index, 0, builder->iterator->axis_count);
}

enum { MAX_OUTCOME_COLUMNS = 12 };

static bool should_transpose(const outcome_matrix *matrix) {
  return matrix->outcome_count > MAX_OUTCOME_COLUMNS &&
         matrix->cell_count < matrix->outcome_count;
}

static void lay_out_matrix(table_builder *builder,
                           const outcome_matrix *matrix) {
  bool is_transposed = should_transpose(matrix);
  size_t rows = is_transposed ? matrix->outcome_count : matrix->cell_count;
  size_t columns = is_transposed ? matrix->cell_count : matrix->outcome_count;
  name_axes(builder, is_transposed, 0, builder->iterator->axis_count);
  name_fields(builder, !is_transposed);
  for (size_t i = 0; i < columns; i++) {
    label_dimension(builder, true, matrix, !is_transposed, i);
    add_heading_column(builder);
  }
  for (size_t row = 0; row < rows; row++) {
    label_dimension(builder, false, matrix, is_transposed, row);
    for (size_t i = 0; i < columns; i++)
      append_cell(
          &builder->table,
          *matrix->values[is_transposed ? row * columns + i : i * rows + row]);
  }
}

static bool tabulate_matrix(table_builder *builder,
                            const morale_array *entries) {
  outcome_matrix matrix = {.cell_count =
                               morale_query_cells(builder->iterator->query),
                           .outcome_count = 1};
  for (size_t i = 1; i < entries->count; i++)
    matrix.outcome_count += starts_outcome(entries->items, i);
  if (!(should_transpose(&matrix)
            ? check_table_size(builder, matrix.outcome_count, matrix.cell_count)
            : check_table_size(builder, matrix.cell_count,
                               matrix.outcome_count)))
    return false;
  matrix.first_entries =
      calloc(matrix.outcome_count, sizeof(const matrix_entry *));
  matrix.values = calloc(matrix.outcome_count * matrix.cell_count,
                         sizeof(const table_cell *));
  bool ok = matrix.first_entries && matrix.values;
  if (ok) {
    table_cell zero_cell = make_zero_cell(builder);
    index_entries(&matrix, entries);
    fill_gaps(builder->iterator, &matrix, &zero_cell);
    lay_out_matrix(builder, &matrix);
  }
  free((void *)matrix.first_entries);
  free((void *)matrix.values);
  return ok ? write_odds_table(builder) : morale_fail_no_memory(builder->error);
}

static bool tabulate_view(table_builder *builder) {
  const odds_iterator *iterator = builder->iterator;
  if (iterator->view->cumulative)
    extend_title(builder);
  if (!iterator->axis_count)
    return iterator->has_statistic ? tabulate_statistic(builder)
                                   : tabulate_distribution(builder);
  if (iterator->has_statistic)
    return tabulate_grid(builder);
  morale_array entries = {0};
  bool ok =
      collect_entries(builder, &entries) && tabulate_matrix(builder, &entries);
  free(entries.items);
  return ok;
}

bool tabulate_odds(odds_iterator *iterator, output_report *report,
                   morale_error *error) {
  table_builder builder = {iterator, report, error};
  write_query_title(&builder.title, iterator->rule, iterator->query);
  describe_measure(&builder, iterator->view->mean);
  bool ok = tabulate_view(&builder);
  free_table(&builder.table);
  writer *writers[] = {&builder.title, &builder.group_heading, &builder.measure,
                       &builder.heading_text, &builder.table.strings};
  for (size_t i = 0; i < sizeof writers / sizeof(writer *); i++) {
    ok = ok && check_writer(writers[i], error);
    free_writer(writers[i]);
  }
  return ok;
}
