/* Tangled from chapters/rules/mac/mac-table.nw. Do not edit. */
/* Reading and validating a user's table of least scores. */
#include "mac-table.h"
#include "engine/base/integer.h"
#include <stdlib.h>
#include <string.h>

const char *const morale_mac_columns[] = {"rating", "mac", "A", "B", "C", NULL};
enum { RATING_COLUMN, MAC_COLUMN, LEVEL_COLUMNS };
enum { OUT_OF_REACH = 999, OPEN = -1 };

typedef struct {
  morale_mac_scores scores;
  int last_mac; /* the last MAC of its band, or OPEN */
  long line;    /* of the row that starts here, or 0 */
} table_entry;

struct morale_mac_table {
  table_entry entries[MORALE_MAC_BEST][MORALE_MAC_MOST + 1];
};

morale_mac_scores morale_mac_table_get_row(const morale_mac_table *table,
                                           int rating, int mac) {
  return table->entries[rating - 1][min_int(mac, MORALE_MAC_MOST)].scores;
}

bool morale_mac_table_check(const morale_mac_table *table, int rating, int mac,
                            morale_error *error) {
  if (!table)
    return true;
  mac = min_int(mac, MORALE_MAC_MOST);
  const table_entry *band = &table->entries[rating - 1][mac];
  if (band->last_mac == OPEN || mac <= band->last_mac)
    return true;
  return morale_fail(error, MORALE_OUT_OF_RANGE, "table",
                     "table, row %ld: rating %d ends at MAC %d, but a test "
                     "is due at MAC %d. Add rows, or leave the last band "
                     "open, as in 10+.",
                     band->line, rating, band->last_mac, mac);
}

static bool skip_token(const char **text, const char *word) {
  size_t length = strlen(word);
  bool found = strncmp(*text, word, length) == 0;
  if (found)
    *text += length + strspn(*text + length, " ");
  return found;
}

static bool skip_dash(const char **text) {
  return skip_token(text, "-") || skip_token(text, "\xE2\x80\x93") ||
         skip_token(text, "\xE2\x80\x94");
}

static bool read_integer(const char **text, int min, int max, int *value) {
  char *end;
  double parsed = strtod(*text, &end);
  if (end == *text || !(parsed >= min && parsed <= max) || parsed > (int)parsed)
    return false;
  if (strspn(end, ".,") == 1 && end[1] == '0')
    end += 1 + strspn(end + 1, "0");
  *text = end + strspn(end, " ");
  *value = (int)parsed;
  return true;
}

static bool read_ratings(const char *text, int *first, int *last) {
  if (!read_integer(&text, MORALE_MAC_WORST, MORALE_MAC_BEST, first))
    return false;
  if (skip_dash(&text) || skip_token(&text, "to"))
    return read_integer(&text, *first, MORALE_MAC_BEST, last) && !*text;
  *last = skip_token(&text, "+") ? MORALE_MAC_BEST : *first;
  return !*text;
}

static bool read_band(const char *text, int *first_mac, int *last_mac) {
  *last_mac = OPEN;
  if (!read_integer(&text, 0, MORALE_MAC_MOST, first_mac))
    return false;
  if (skip_dash(&text) || skip_token(&text, "to"))
    return read_integer(&text, *first_mac, MORALE_MAC_MOST, last_mac) && !*text;
  skip_token(&text, "+");
  return !*text;
}

static bool read_min_score(const char *text, int *min_score) {
  *min_score = OUT_OF_REACH;
  if (read_integer(&text, 0, OUT_OF_REACH, min_score))
    skip_token(&text, "+");
  else if (!skip_dash(&text))
    return false;
  return !*text;
}

static bool reject_cell(const char *const *cells, int column, long line,
                        const char *expected, morale_error *error) {
  return morale_fail(error, MORALE_BAD_VALUE, "table",
                     "table, row %ld: %s is \"%s\", but must be %s.", line,
                     morale_mac_columns[column],
                     morale_quote(cells[column]).text, expected);
}

static bool add_row(morale_mac_table *table, const char *const *cells,
                    long line, morale_error *error) {
  table_entry row = {.line = line};
  int first, last, mac, *min = row.scores.least;
  if (!read_ratings(cells[RATING_COLUMN], &first, &last))
    return reject_cell(cells, RATING_COLUMN, line,
                       "1 to 10, or a band such as 1-3", error);
  if (!read_band(cells[MAC_COLUMN], &mac, &row.last_mac))
    return reject_cell(cells, MAC_COLUMN, line,
                       "0 to 1000, or a band such as 5-9", error);
  for (int level = MORALE_MAC_A; level < MORALE_MAC_D; level++)
    if (!read_min_score(cells[LEVEL_COLUMNS + level], &min[level]))
      return reject_cell(cells, LEVEL_COLUMNS + level, line,
                         "0 to 999, or a dash if it is out of reach", error);
  if (min[MORALE_MAC_A] < min[MORALE_MAC_B] ||
      min[MORALE_MAC_B] < min[MORALE_MAC_C])
    return morale_fail(error, MORALE_BAD_VALUE, "table",
                       "table, row %ld: the levels are out of order. A (%d) "
                       "must need at least as much as B (%d), and B as C (%d).",
                       line, min[MORALE_MAC_A], min[MORALE_MAC_B],
                       min[MORALE_MAC_C]);
  for (int rating = first; rating <= last; rating++) {
    table_entry *slot = &table->entries[rating - 1][mac];
    if (slot->line)
      return morale_fail(error, MORALE_BAD_VALUE, "table",
                         "table, row %ld: rating %d at MAC %d is already given "
                         "in row %ld.",
                         line, rating, mac, slot->line);
    *slot = row;
  }
  return true;
}

static bool fill_bands(table_entry *entries, int rating, morale_error *error) {
  if (!entries->line)
    return morale_fail(error, MORALE_BAD_VALUE, "table",
                       "table has a gap: no row gives rating %d from MAC 0.",
                       rating);
  for (int mac = 1; mac <= MORALE_MAC_MOST; mac++) {
    const table_entry *previous = &entries[mac - 1];
    if (!entries[mac].line)
      entries[mac] = *previous;
    else if (previous->last_mac != OPEN && previous->last_mac != mac - 1)
      return morale_fail(error, MORALE_BAD_VALUE, "table",
                         "table, row %ld: rating %d has a gap or an overlap. "
                         "This band starts at MAC %d; the last ended at %d.",
                         entries[mac].line, rating, mac, previous->last_mac);
    if (entries[mac].last_mac != OPEN && mac > entries[mac].last_mac)
      entries[mac].scores =
          (morale_mac_scores){{OUT_OF_REACH, OUT_OF_REACH, OUT_OF_REACH}};
  }
  return true;
}

morale_mac_table *morale_mac_table_read(const morale_rows *rows,
                                        morale_error *error) {
  morale_mac_table *table = calloc(1, sizeof *table);
  if (!table) {
    morale_fail_no_memory(error);
    return NULL;
  }
  bool ok = true;
  for (size_t i = 0; ok && i < rows->count; i++)
    ok = add_row(table, rows->cells + i * rows->width, rows->lines[i], error);
  for (int i = 0; ok && i < MORALE_MAC_BEST; i++)
    ok = fill_bands(table->entries[i], i + 1, error);
  if (ok)
    return table;
  free(table);
  return NULL;
}

void *morale_mac_table_load(const morale_rows *rows, morale_error *error) {
  return morale_mac_table_read(rows, error);
}
