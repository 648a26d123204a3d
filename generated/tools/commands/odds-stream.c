/* Tangled from chapters/tools/commands/odds-stream.nw. Do not edit. */
/* Streaming output of odds. */
#include <gmp.h> /* before morale.h, for the exact weights */

#include "odds-stream.h"
#include "rule-output.h"

typedef struct {
  writer text;
  int gap_count;
  size_t offsets[MORALE_MOST_SLOTS];
  const morale_value *values[MORALE_MOST_SLOTS];
  writer gap_keys[MORALE_MOST_SLOTS];    /* each with its colon */
  writer field_keys[MORALE_MOST_FIELDS]; /* each with its comma and colon */
} query_template;

static void add_gap(query_template *encoded, const morale_value *value) {
  int gap = encoded->gap_count++;
  encoded->offsets[gap] = encoded->text.length;
  encoded->values[gap] = value;
  add_json_key(&encoded->gap_keys[gap], value->slot->name);
  encoded->text.failure |= encoded->gap_keys[gap].failure;
}

static void build_template(query_template *encoded,
                           const odds_iterator *iterator) {
  int count = 0;
  const morale_value *values = morale_query_values(iterator->query, &count);
  begin_json_object(&encoded->text, NULL);
  add_json_string(&encoded->text, "rule", iterator->rule->name);
  begin_json_object(&encoded->text, "inputs");
  for (int i = 0; i < count; i++)
    if (values[i].axis >= 0 || values[i].slot->when >= 0)
      add_gap(encoded, &values[i]);
    else
      add_json_input(&encoded->text, &values[i]);
  for (int i = 0; i < iterator->field_count; i++) {
    write_text(&encoded->field_keys[i], i ? "," : "");
    add_json_key(&encoded->field_keys[i], iterator->fields[i]->name);
    encoded->text.failure |= encoded->field_keys[i].failure;
  }
}

static void fill_template(const query_template *encoded, writer *out) {
  const char *text = encoded->text.text;
  for (size_t i = 0, start = 0; i <= (size_t)encoded->gap_count; i++) {
    bool is_gap = i < (size_t)encoded->gap_count;
    size_t end = is_gap ? encoded->offsets[i] : encoded->text.length;
    if (start && start < end) {
      start += text[start] == ',';
      separate_json_value(out);
    }
    write_bytes(out, text + start, end - start);
    if (is_gap && encoded->values[i]->present) {
      separate_json_value(out);
      write_bytes(out, encoded->gap_keys[i].text, encoded->gap_keys[i].length);
      add_json_input_value(out, encoded->values[i]);
    }
    start = end;
  }
  end_json_object(out);
}

static const char *get_measure_key(const odds_iterator *iterator) {
  if (iterator->view->mean)
    return "mean";
  return !iterator->view->cumulative ? "p"
         : iterator->is_at_least     ? "at-least"
                                     : "at-most";
}

static void add_json_weight(writer *out, const char *key, morale_odds *odds,
                            mpz_srcptr weight) {
  size_t length = 0;
  const char *fraction = morale_odds_reduce(odds, weight, &length);
  add_json_unescaped(out, key, fraction, length);
}

static void add_json_odds(writer *out, odds_iterator *iterator,
                          const writer *field_keys) {
  morale_odds *odds = iterator->odds;
  size_t row_count = odds ? morale_odds_rows(odds) : 0;
  begin_json_array(out, "odds");
  for (size_t row = 0; row < row_count; row++) {
    begin_json_object(out, NULL);
    const int *outcome = morale_odds_outcome(odds, row);
    begin_json_object(out, "outcome");
    for (int i = 0; i < iterator->field_count; i++) {
      write_bytes(out, field_keys[i].text, field_keys[i].length);
      add_json_field_value(out, iterator->fields[i], outcome[i]);
    }
    end_json_object(out);
    const char *probability = morale_odds_fraction(odds, row);
    add_json_unescaped(out, "p", probability, strlen(probability));
    if (iterator->view->cumulative)
      add_json_weight(out, get_measure_key(iterator), odds,
                      read_row_weight(iterator, row));
    end_json_object(out);
  }
  end_json_array(out);
}

static void add_json_statistic(writer *out, const odds_iterator *iterator) {
  const odds_view *view = iterator->view;
  if (view->conditions) {
    begin_json_array(out, "where");
    for (int i = 0; i < view->conditions; i++)
      add_json_string(out, NULL, view->where[i]);
    end_json_array(out);
  }
  add_json_fraction(out, get_measure_key(iterator),
                    iterator->is_defined ? iterator->statistic : NULL);
}

bool stream_json_odds(odds_iterator *iterator, writer *out,
                      morale_error *error) {
  query_template encoded = {.gap_count = 0};
  build_template(&encoded, iterator);
  bool ok = check_writer(&encoded.text, error);
  for (size_t i = 0; ok && i < morale_query_cells(iterator->query); i++) {
    ok = check_writer(out, error) && solve_cell(iterator, i, error);
    if (!ok)
      break;
    fill_template(&encoded, out);
    if (iterator->has_statistic)
      add_json_statistic(out, iterator);
    else
      add_json_odds(out, iterator, encoded.field_keys);
    if (!iterator->odds)
      add_json_string(out, "impossible", iterator->cause.message);
    end_json_line(out);
  }
  free_writer(&encoded.text);
  for (int i = 0; i < encoded.gap_count; i++)
    free_writer(&encoded.gap_keys[i]);
  for (int i = 0; i < iterator->field_count; i++)
    free_writer(&encoded.field_keys[i]);
  return ok;
}

static void write_csv_axes(writer *out, const odds_iterator *iterator) {
  for (int axis = 0; axis < iterator->axis_count; axis++) {
    const morale_value *value = get_axis_value(iterator, axis);
    if (value && value->slot->input->type == MORALE_POOL)
      write_csv_cell(out, value->text);
    else if (value)
      write_input_value(out, value);
    write_char(out, ',');
  }
}

static void write_csv_statistic(writer *out, const odds_iterator *iterator) {
  write_csv_axes(out, iterator);
  if (iterator->is_defined) {
    write_fraction(out, iterator->statistic);
    write_format(out, ",%.10g\n", mpq_get_d(iterator->statistic));
  } else {
    write_repeated(out, ",",
                   iterator->has_statistic ? 0 : (size_t)iterator->field_count);
    write_text(out, ",\n");
  }
}

static void write_csv_odds(writer *out, odds_iterator *iterator) {
  morale_odds *odds = iterator->odds;
  mpq_ptr probability = iterator->statistic;
  mpz_set(mpq_denref(probability), morale_odds_get_total_weight(odds));
  for (size_t row = 0, length = 0; row < morale_odds_rows(odds); row++) {
    const int *outcome = morale_odds_outcome(odds, row);
    bool is_cumulative = iterator->view->cumulative;
    mpz_srcptr weight = is_cumulative ? read_row_weight(iterator, row)
                                      : morale_odds_get_weight(odds, row);
    write_csv_axes(out, iterator);
    for (int i = 0; i < iterator->field_count; i++) {
      write_field_value(out, iterator->fields[i], outcome[i]);
      write_char(out, ',');
    }
    write_text(out, is_cumulative ? morale_odds_reduce(odds, weight, &length)
                                  : morale_odds_fraction(odds, row));
    mpz_set(mpq_numref(probability), weight);
    write_format(out, ",%.10g\n", mpq_get_d(probability));
  }
}

bool stream_csv_odds(odds_iterator *iterator, writer *out,
                     morale_error *error) {
  for (int axis = 0; axis < iterator->axis_count; axis++)
    write_format(out, "%s,", iterator->axes[axis]->slot->name);
  for (int i = 0; !iterator->has_statistic && i < iterator->field_count; i++)
    write_format(out, "%s,", iterator->fields[i]->name);
  write_format(out, "%s,decimal\n", get_measure_key(iterator));
  for (size_t i = 0; i < morale_query_cells(iterator->query); i++) {
    if (!check_writer(out, error) || !solve_cell(iterator, i, error))
      return false;
    if (iterator->has_statistic || !iterator->odds)
      write_csv_statistic(out, iterator);
    else
      write_csv_odds(out, iterator);
  }
  return true;
}
