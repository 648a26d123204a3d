/* Tangled from chapters/tools/commands/mac-table-command.nw. Do not edit. */
/* The verb mac-table: the built-in table of minimum scores. */
#include "request.h"
#include "tools/formats/table.h"
#include <stdio.h>

enum { MAX_THROW = 26, MAX_MODIFIER = 10 };

static int get_level_c_minimum(int rating, int mac) {
  return morale_mac_least(NULL, rating, mac).least[MORALE_MAC_C];
}

static bool has_scores(morale_mac_scores scores, int rating, int mac) {
  morale_mac_scores actual = morale_mac_least(NULL, rating, mac);
  return memcmp(&actual, &scores, sizeof actual) == 0;
}

static int find_band_end(morale_mac_scores scores, int rating, int mac) {
  while (has_scores(scores, rating, mac))
    mac++;
  return mac;
}

static void add_score_cells(output_table *table, morale_mac_scores scores) {
  for (int level = MORALE_MAC_A; level < MORALE_MAC_D; level++)
    add_integer_cell(table, scores.least[level]);
}

static void fill_list(output_table *table) {
  for (const char *const *name = morale_mac_columns; *name; name++)
    add_column(table, *name, COLUMN_NUMBER);
  for (int rating = MORALE_MAC_WORST; rating <= MORALE_MAC_BEST; rating++)
    for (int mac = 0, minimum = 0; minimum <= MAX_THROW + MAX_MODIFIER;) {
      morale_mac_scores scores = morale_mac_least(NULL, rating, mac);
      add_integer_cell(table, rating);
      add_integer_cell(table, mac);
      add_score_cells(table, scores);
      minimum = get_level_c_minimum(rating, mac);
      mac = find_band_end(scores, rating, mac);
    }
}

static void fill_grid(output_table *table) {
  table->key_count = MORALE_MAC_D;
  table->group_heading = "MAC up to, for a rating of";
  for (const char *const *name = morale_mac_columns + 2; *name; name++)
    add_column(table, *name, COLUMN_NUMBER);
  for (int rating = MORALE_MAC_WORST; rating <= MORALE_MAC_BEST; rating++) {
    char heading[12];
    snprintf(heading, sizeof heading, "%d", rating);
    add_column(table, heading, COLUMN_NUMBER);
  }
  int band_ends[MORALE_MAC_BEST + 1] = {0};
  while (get_level_c_minimum(MORALE_MAC_BEST, band_ends[MORALE_MAC_BEST]) <=
         MAX_THROW) {
    morale_mac_scores scores =
        morale_mac_least(NULL, MORALE_MAC_BEST, band_ends[MORALE_MAC_BEST]);
    add_score_cells(table, scores);
    for (int rating = MORALE_MAC_WORST; rating <= MORALE_MAC_BEST; rating++) {
      band_ends[rating] = find_band_end(scores, rating, band_ends[rating]);
      if (band_ends[rating])
        add_integer_cell(table, band_ends[rating] - 1);
      else
        add_text_cell(table, "");
    }
  }
}

static bool handle_mac_table(verb_request *request, morale_error *error) {
  output_table table = {.title = "Least scores for a MAC test (a house rule)"};
  output_format format = request->report.format;
  if (format == FORMAT_CSV || format == FORMAT_JSON)
    fill_list(&table);
  else
    fill_grid(&table);
  return write_table(&table, &request->report, error);
}

const verb_descriptor verb_mac_table = {
    .name = "mac-table",
    .summary = "print the least scores for a MAC test, to use or to edit",
    .usage = "",
    .description =
        "The original table is lost, and this one is a house rule. "
        "With --format csv it has a row for each rating and each mac "
        "from which new scores A, B and C apply. Edit that file and "
        "give it to --table wherever MAC is tested. Every rating "
        "needs a row from mac 0; a dash puts a level out of reach. "
        "A rating or a mac may be a band, such as 1-3. A test beyond "
        "the end of a rating's last band is an error; a last band "
        "such as 20 or 20+ has no end.",
    .options = (const verb_option[]){{0}},
    .formats = ALL_FORMATS,
    .handle = handle_mac_table};
