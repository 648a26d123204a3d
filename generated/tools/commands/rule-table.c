/* Tangled from chapters/tools/commands/rule-table.nw. Do not edit. */
/* The table that a rule takes as an input. */
#include "rule-table.h"
#include "tools/formats/csv-header.h"
#include "unknown-columns.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const csv_column aliased_columns[] = {
    {"rating", MORALE_WORDS("ratings", "morale rating", "rating from",
                            "from rating", "min rating", "rating min")},
    {"mac", MORALE_WORDS("mac from", "from mac", "min mac", "mac min",
                         "mac band", "mac range")},
    {"A", MORALE_WORDS("level A")},
    {"B", MORALE_WORDS("level B")},
    {"C", MORALE_WORDS("level C")},
    {0}};

/* In the order of the first two of morale_mac_columns. */
enum { BAND_COUNT = 2 };
static const csv_column band_ends[BAND_COUNT] = {
    {"rating to", MORALE_WORDS("to rating", "max rating", "rating max"), true},
    {"mac to", MORALE_WORDS("to mac", "max mac", "mac max", "to", "until"),
     true}};

static const column_rules table_rules = {
    (const column_pattern[]){{"", "", "", .numeric = true}, {0}}, ""};
static bool join_bands(csv_file *file, morale_error *error) {
  morale_rows *rows = &file->selected;
  size_t width = rows->width - BAND_COUNT, size = 1;
  for (size_t i = 0; i < rows->count * rows->width; i++)
    size += strlen(rows->cells[i]) + 1;
  char *next = file->extra_text = malloc(size);
  if (!next)
    return morale_fail_no_memory(error);
  const char **cells = (const char **)rows->cells;
  for (size_t row = 0; row < rows->count; row++) {
    const char **source = cells + row * rows->width;
    for (size_t band = 0; band < BAND_COUNT; band++) {
      const char *start = source[band], *end = source[width + band];
      if (match_heading(end, ""))
        continue;
      size_t band_size = strlen(start) + strlen(end) + sizeof "-";
      (void)snprintf(next, band_size, "%s-%s", start, end);
      source[band] = next;
      next += band_size;
    }
    memmove((void *)(cells + row * width), (void *)source,
            width * sizeof *cells);
  }
  rows->width = width;
  return true;
}

csv_file *read_rule_table(const verb_request *request, const char *source,
                          const char *const *names, morale_error *error) {
  csv_column columns[MORALE_MOST_COLUMNS + 1] = {0};
  int count = 0;
  for (; count < MORALE_MOST_COLUMNS && names[count]; count++) {
    const csv_column *known = aliased_columns;
    while (known->name && strcmp(known->name, names[count]) != 0)
      known++;
    columns[count] = (csv_column){names[count], known->aliases};
  }
  bool has_bands = names == morale_mac_columns;
  if (has_bands)
    memcpy(columns + count, band_ends, sizeof band_ends);
  csv_file *file = read_table(request, source, columns, error);
  if (file &&
      check_unknown_columns(request, file, columns, &table_rules, error) &&
      (!has_bands || join_bands(file, error)))
    return file;
  free_csv(file);
  return NULL;
}
