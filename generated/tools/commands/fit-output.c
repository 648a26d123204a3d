/* Tangled from chapters/tools/commands/fit-output.nw. Do not edit. */
/* Output of a ranking of fits. */
#include "fit-output.h"
#include "tools/formats/json.h"
#include "tools/formats/table.h"
#include <stdio.h>

enum { TEST_COUNT = MORALE_PROFILE_TESTS, SCORE_COUNT = MORALE_SCORE_COUNT };

void add_json_profile(writer *out, const char *key,
                      const morale_profile *profile) {
  if (!profile) {
    add_json_null(out, key);
    return;
  }
  begin_json_array(out, key);
  for (int test = 0; test < TEST_COUNT; test++)
    add_json_fraction(out, NULL, profile->broken[test]);
  end_json_array(out);
}

static void write_fit_json(writer *out, const morale_fit_ranking *ranking,
                           const morale_fit *fit, const size_t *counts) {
  begin_json_object(out, NULL);
  add_json_integer(out, "x", fit->x);
  add_json_integer(out, "y", fit->y);
  add_json_integer(out, "z", fit->z);
  add_json_fraction(out, "error", fit->error);
  begin_json_array(out, "groups");
  for (int score = 0; score < SCORE_COUNT; score++)
    if (counts[score]) {
      int modifier = (score - ranking->median_score) * fit->z;
      begin_json_object(out, NULL);
      add_json_integer(out, "score", score);
      add_json_integer(out, "count", (long long)counts[score]);
      add_json_integer(out, "modifier", modifier);
      add_json_profile(out, "moldvay", &ranking->moldvay[score]);
      add_json_profile(out, "inverted", &fit->inverted[score]);
      end_json_object(out);
    }
  end_json_array(out);
  end_json_line(out);
}

static void add_odds_columns(output_table *table, const size_t *counts) {
  for (int score = 0; score < SCORE_COUNT; score++)
    for (int i = 0; counts[score] && i < 2 * TEST_COUNT; i++) {
      char heading[48];
      (void)snprintf(heading, sizeof heading, "%s %d by test %d",
                     i % 2 ? "inverted" : "moldvay", score, i / 2 + 1);
      add_column(table, heading, COLUMN_PERCENT);
    }
}

static void add_odds_cells(output_table *table,
                           const morale_fit_ranking *ranking,
                           const morale_fit *fit, const size_t *counts) {
  for (int score = 0; score < SCORE_COUNT; score++)
    for (int test = 0; counts[score] && test < TEST_COUNT; test++) {
      add_chance_cell(table, ranking->moldvay[score].broken[test]);
      add_chance_cell(table, fit->inverted[score].broken[test]);
    }
}

static void add_error_cells(output_table *table, const morale_fit *fit,
                            const size_t *counts) {
  char exact[24];
  if (gmp_snprintf(exact, sizeof exact, "%Qd", fit->error) < (int)sizeof exact)
    add_text_cell(table, exact);
  else
    add_formatted_cell(table, "%.6f", mpq_get_d(fit->error));
  size_t term_count = 0;
  for (int score = 0; score < SCORE_COUNT; score++)
    term_count += TEST_COUNT * counts[score];
  mpq_t mean;
  mpq_init(mean);
  mpq_set_ui(mean, 1, term_count);
  mpq_mul(mean, mean, fit->error);
  add_chance_cell(table, mean);
  mpq_clear(mean);
}

static bool write_ranking_table(output_report *report,
                                const morale_fit_ranking *ranking,
                                const size_t *counts, morale_error *error) {
  output_table table = {.title = "The best fits"};
  for (const char *const *name = MORALE_WORDS("x", "y", "z", "error"); *name;
       name++)
    add_column(&table, *name, COLUMN_NUMBER);
  add_column(&table, "average miss", COLUMN_PERCENT);
  if (report->format == FORMAT_CSV)
    add_odds_columns(&table, counts);
  for (int i = 0; i < ranking->fit_count; i++) {
    const morale_fit *fit = &ranking->fits[i];
    add_integer_cell(&table, fit->x);
    add_integer_cell(&table, fit->y);
    add_integer_cell(&table, fit->z);
    add_error_cells(&table, fit, counts);
    if (report->format == FORMAT_CSV)
      add_odds_cells(&table, ranking, fit, counts);
  }
  return write_table(&table, report, error);
}

static bool write_odds_table(output_report *report,
                             const morale_fit_ranking *ranking,
                             const size_t *counts, morale_error *error) {
  output_table table = {.title =
                            "Chance to have broken: Moldvay, and each X/Y/Z",
                        .value_label = "chance to have broken"};
  const morale_fit *fits = ranking->fits;
  add_column(&table, "score", COLUMN_TEXT);
  add_column(&table, "Moldvay", COLUMN_PERCENT | COLUMN_PLOT);
  for (int i = 0; i < ranking->fit_count; i++) {
    char heading[40];
    (void)snprintf(heading, sizeof heading, "%d/%d/%d", fits[i].x, fits[i].y,
                   fits[i].z);
    add_column(&table, heading, COLUMN_PERCENT | (i ? 0 : COLUMN_PLOT));
  }
  for (int test = 0; test < TEST_COUNT; test++)
    for (int score = 0; score < SCORE_COUNT; score++)
      if (counts[score]) {
        add_formatted_cell(&table, "%d by test %d", score, test + 1);
        add_chance_cell(&table, ranking->moldvay[score].broken[test]);
        for (int i = 0; i < ranking->fit_count; i++)
          add_chance_cell(&table, fits[i].inverted[score].broken[test]);
      }
  return write_table(&table, report, error);
}

bool write_fits(output_report *report, const morale_fit_ranking *ranking,
                const size_t *group_counts, morale_error *error) {
  if (report->format == FORMAT_JSON) {
    for (int i = 0; i < ranking->fit_count; i++)
      write_fit_json(report->out, ranking, &ranking->fits[i], group_counts);
    return true;
  }
  bool ok = write_ranking_table(report, ranking, group_counts, error) &&
            (report->format == FORMAT_CSV ||
             write_odds_table(report, ranking, group_counts, error));
  if (ok && !report->fragment)
    write_paragraph(report,
                    "Score %d rolls plain; each point above or below it adds "
                    "or takes Z.",
                    ranking->median_score);
  return ok;
}
