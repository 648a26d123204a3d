/* Tangled from chapters/tools/formats/table-cells.nw. Do not edit. */
/* Stores a table's cells, and rounds chances and means exactly. */
#include "table-cells.h"
#include <errno.h>
#include <stdlib.h>

static size_t begin_string(output_table *table) {
  write_char(&table->strings, '\0');
  return table->strings.length;
}

static size_t store_string(output_table *table, const char *text) {
  size_t offset = begin_string(table);
  write_text(&table->strings, text);
  return offset;
}

static size_t store_fraction(output_table *table, mpq_srcptr value) {
  size_t offset = begin_string(table);
  write_fraction(&table->strings, value);
  return offset;
}

const char *get_table_string(const output_table *table, size_t offset) {
  table->strings.text[table->strings.length] = '\0';
  return table->strings.text + offset;
}

static void append_item(output_table *table, morale_array *array,
                        const void *item, size_t size) {
  void *slot = morale_array_extend(array, 1, size);
  if (slot)
    memcpy(slot, item, size);
  else
    table->strings.failure = ENOMEM;
}

void append_cell(output_table *table, table_cell cell) {
  append_item(table, &table->cells, &cell, sizeof cell);
}

void add_column(output_table *table, const char *heading, int flags) {
  table_column column = {store_string(table, heading), flags};
  append_item(table, &table->columns, &column, sizeof column);
}

void free_table(output_table *table) {
  free(table->columns.items);
  free(table->cells.items);
  free_writer(&table->strings);
  table->columns = table->cells = (morale_array){0};
}

void add_text_cell(output_table *table, const char *text) {
  append_cell(table, (table_cell){.text = store_string(table, text)});
}

void add_formatted_cell(output_table *table, const char *format, ...) {
  append_cell(table, (table_cell){.text = begin_string(table)});
  va_list arguments;
  va_start(arguments, format);
  write_vformat(&table->strings, format, arguments);
  va_end(arguments);
}

void add_integer_cell(output_table *table, long long number) {
  append_cell(table, (table_cell){.text = begin_string(table),
                                  .value = (double)number,
                                  .type = TABLE_CELL_NUMBER});
  write_integer(&table->strings, number);
}

enum { MAX_DECIMAL_PLACES = 4 };
#define CHANCE_SCALE 2000000

static table_cell scale_chance(mpz_srcptr weight, mpz_srcptr total_weight) {
  table_cell cell = {.type = TABLE_CELL_CHANCE};
  mpz_t scaled;
  mpz_init(scaled);
  mpz_mul_ui(scaled, weight, CHANCE_SCALE);
  mpz_fdiv_q(scaled, scaled, total_weight);
  cell.scaled_chance = (int)mpz_get_ui(scaled);
  mpz_clear(scaled);
  cell.is_certain = !mpz_sgn(weight) || cell.scaled_chance == CHANCE_SCALE;
  cell.value = (double)cell.scaled_chance / CHANCE_SCALE;
  return cell;
}

percentage format_cell_percentage(const table_cell *cell, int places) {
  static const int units[MAX_DECIMAL_PLACES + 1] = {10000, 1000, 100, 10, 1};
  percentage result = {""};
  char *end = result.text;
  places = cell->is_certain ? 0 : places;
  int unit = units[places];
  int rounded = (cell->scaled_chance + unit) / (2 * unit);
  if (!cell->is_certain && (!rounded || rounded == CHANCE_SCALE / 2 / unit)) {
    *end++ = rounded ? '>' : '<';
    rounded += rounded ? -1 : 1;
  }
  int one_percent = units[MAX_DECIMAL_PLACES - places];
  for (int power = 100 * one_percent; power; power /= 10) {
    if (rounded >= power || power <= one_percent)
      *end++ = (char)('0' + rounded / power % 10);
    if (power == one_percent && places)
      *end++ = '.';
  }
  *end = '%';
  return result;
}

percentage format_percentage(mpq_srcptr chance, int places) {
  table_cell cell = scale_chance(mpq_numref(chance), mpq_denref(chance));
  return format_cell_percentage(&cell, places);
}

const char *format_cell(const output_table *table, const table_cell *cell,
                        percentage *buffer) {
  if (cell->type != TABLE_CELL_CHANCE)
    return get_table_string(table, cell->text);
  *buffer = format_cell_percentage(cell, 1);
  return buffer->text;
}

table_cell make_chance_cell(output_table *table, mpz_srcptr weight,
                            mpz_srcptr total_weight, const char *fraction) {
  table_cell cell = scale_chance(weight, total_weight);
  cell.exact = store_string(table, fraction);
  return cell;
}

void add_chance_cell(output_table *table, mpq_srcptr chance) {
  table_cell cell = scale_chance(mpq_numref(chance), mpq_denref(chance));
  cell.exact = store_fraction(table, chance);
  cell.value = mpq_get_d(chance);
  append_cell(table, cell);
}

void add_fraction_cell(output_table *table, const char *chance) {
  mpq_t value;
  mpq_init(value);
  mpq_set_str(value, chance, 10);
  add_chance_cell(table, value);
  mpq_clear(value);
}

void add_estimate_cell(output_table *table, double chance) {
  append_cell(table,
              (table_cell){.type = TABLE_CELL_CHANCE,
                           .value = chance,
                           .scaled_chance = (int)(chance * CHANCE_SCALE)});
}

table_cell make_mean_cell(output_table *table, mpq_srcptr value) {
  table_cell cell = {.type = TABLE_CELL_MEAN, .value = mpq_get_d(value)};
  cell.exact = store_fraction(table, value);
  mpz_t scaled;
  mpz_init(scaled);
  mpz_mul_ui(scaled, mpq_numref(value), 200);
  mpz_tdiv_q(scaled, scaled, mpq_denref(value));
  long long hundredths = (llabs((long long)mpz_get_d(scaled)) + 1) / 2;
  mpz_clear(scaled);
  cell.text = begin_string(table);
  write_format(&table->strings, "%s%lld.%02lld",
               cell.value < 0 && hundredths ? "-" : "", hundredths / 100,
               hundredths % 100);
  return cell;
}

void add_decimal_cell(output_table *table, mpq_srcptr value) {
  append_cell(table, make_mean_cell(table, value));
}
