/* Tangled from chapters/tools/commands/sim-battle.nw. Do not edit. */
/* The form of the verb sim that playtests two armies. */
#include "sim-battle.h"
#include "roster.h"
#include "rule-output.h"
#include "simulation-runner.h"
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WINNER, ENDING, TURN, LOSSES, CASUALTIES, FIELD_COUNT };
enum { DRAWN = MORALE_MAX_PLAYTEST_TURNS + 1, VALUE_COUNT };
const char *const battle_field_names[] = {"winner", "ending",     "turn",
                                          "losses", "casualties", NULL};

static int round_percentage(int part, int total) {
  return (200 * part + total) / (2 * total);
}

static void fight_battle(const void *battle, int *values, morale_dice *dice) {
  morale_playtest_outcome end = morale_playtest_fight(battle, dice);
  bool drawn = end.winner < 0;
  values[WINNER] = drawn ? DRAWN : end.winner;
  values[ENDING] = drawn ? DRAWN : !end.by_test;
  values[TURN] = end.turn;
  values[LOSSES] = drawn ? DRAWN : round_percentage(end.units_lost, end.units);
  values[CASUALTIES] = drawn ? DRAWN : round_percentage(end.sp_lost, end.sp);
}

typedef struct {
  const morale_game_kind *kind;
  morale_playtest battle;
  simulation sim;
  int first_field, last_field; /* those to report */
} playtest;

static int find_list(const playtest *test, const char *name) {
  int list = 0;
  while (strcmp(test->kind->lists[list].name, name) != 0)
    list++;
  return list;
}

static int get_draws(const playtest *test) {
  int cup = find_list(test, "cup");
  const morale_field *column = test->kind->lists[cup].columns;
  while (strcmp(column->name, "draws") != 0)
    column++;
  return morale_game_entry(test->battle.battle, cup, 0, column).number;
}

/* Returns the name of `value`, or NULL if it is a number or DRAWN. */
static const char *get_value_name(const playtest *test, int field, int value) {
  if (value == DRAWN || field >= TURN)
    return NULL;
  if (field == WINNER)
    return morale_game_name(test->battle.battle, find_list(test, "armies"),
                            value);
  return value ? "no-units" : "army-test";
}

typedef struct {
  uint64_t counts[VALUE_COUNT];
  bool has_mean;
  double mean, half_width; /* of the mean's 95% confidence interval */
} marginal;

static marginal compute_marginal(const simulation *sim, int field) {
  marginal result = {0};
  for (size_t row = 0; row < morale_sampler_get_row_count(sim->sampler); row++)
    result.counts[morale_sampler_get_outcome(sim->sampler, row)[field]] +=
        morale_sampler_get_count(sim->sampler, row);
  double n = (double)(sim->completed_count - result.counts[DRAWN]);
  result.has_mean = field >= TURN && n > 1;
  if (!result.has_mean)
    return result;
  double sum_of_squares = 0;
  for (int value = 0; value < DRAWN; value++)
    result.mean += value * (double)result.counts[value] / n;
  for (int value = 0; value < DRAWN; value++)
    sum_of_squares +=
        (double)result.counts[value] * pow(value - result.mean, 2);
  result.half_width = 1.96 * sqrt(sum_of_squares / (n - 1) / n);
  return result;
}

static void add_json_count(writer *out, const playtest *test, int field,
                           int value, uint64_t count) {
  const char *name = get_value_name(test, field, value);
  begin_json_object(out, NULL);
  if (name || value == DRAWN)
    add_json_string(out, "value", name);
  else
    add_json_integer(out, "value", value);
  add_json_estimate(out, &test->sim, count);
  end_json_object(out);
}

static void add_json_marginal(writer *out, const playtest *test, int field) {
  marginal result = compute_marginal(&test->sim, field);
  begin_json_object(out, battle_field_names[field]);
  begin_json_array(out, "odds");
  for (int value = 0; value < VALUE_COUNT; value++)
    if (result.counts[value])
      add_json_count(out, test, field, value, result.counts[value]);
  end_json_array(out);
  if (result.has_mean) {
    add_json_real(out, "mean", result.mean);
    add_json_real(out, "low", result.mean - result.half_width);
    add_json_real(out, "high", result.mean + result.half_width);
  }
  end_json_object(out);
}

static void write_playtest_json(writer *out, const playtest *test) {
  begin_json_object(out, NULL);
  add_json_string(out, "rule", "battle");
  begin_json_object(out, "inputs");
  add_json_integer(out, "hit", test->battle.hit);
  add_json_integer(out, "turns", test->battle.turns);
  add_json_integer(out, "draws", get_draws(test));
  end_json_object(out);
  add_json_seed(out, "seed", test->sim.seed);
  add_json_integer(out, "runs", (long long)test->sim.completed_count);
  for (int field = test->first_field; field <= test->last_field; field++)
    add_json_marginal(out, test, field);
  end_json_line(out);
}

static void add_field_rows(output_table *table, const playtest *test,
                           int field) {
  marginal result = compute_marginal(&test->sim, field);
  for (int value = 0; value < VALUE_COUNT; value++) {
    if (!result.counts[value])
      continue;
    const char *name = get_value_name(test, field, value);
    if (test->first_field < test->last_field)
      add_text_cell(table, battle_field_names[field]);
    if (name || value == DRAWN)
      add_text_cell(table, name ? name : "drawn");
    else
      add_formatted_cell(table, "%d%s", value, field == TURN ? "" : "%");
    add_estimate_cells(table, &test->sim, result.counts[value]);
  }
}

static void write_mean(output_report *report, const playtest *test, int field) {
  static const char *const labels[] = {
      [TURN] = "Mean length in turns",
      [LOSSES] = "Mean losses, per cent of the loser's units shaken or removed",
      [CASUALTIES] = "Mean casualties, per cent of the loser's SP"};
  marginal result = compute_marginal(&test->sim, field);
  if (result.has_mean)
    write_paragraph(report, "%s: %.2f (%.2f to %.2f).", labels[field],
                    result.mean, result.mean - result.half_width,
                    result.mean + result.half_width);
}

static bool write_playtest_table(output_report *report, const playtest *test,
                                 morale_error *error) {
  bool has_one_field = test->first_field == test->last_field;
  output_table table = {.title = "battle",
                        .value_label = "estimated chance",
                        .key_count = has_one_field ? 1 : 2,
                        .has_plain_labels = true};
  if (!has_one_field)
    add_column(&table, "question", COLUMN_TEXT);
  add_column(&table,
             has_one_field ? battle_field_names[test->first_field] : "answer",
             COLUMN_TEXT);
  add_estimate_columns(&table, report);
  for (int field = test->first_field; field <= test->last_field; field++)
    add_field_rows(&table, test, field);
  if (!write_table(&table, report, error))
    return false;
  for (int field = test->first_field; field <= test->last_field; field++)
    write_mean(report, test, field);
  write_simulation_note(report, &test->sim);
  return true;
}

static bool check_input_name(const char *name, morale_error *error) {
  static const char *const names[] = {"hit", "turns", "draws"};
  morale_suggestion suggestion = {.typed = name};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    if (!strcmp(name, names[i]))
      return true;
    morale_add_candidate(&suggestion, names[i]);
  }
  return morale_fail(error, MORALE_UNKNOWN_INPUT, name,
                     "sim battle takes hit, turns and draws, but not %s.%s",
                     morale_quote(name).text,
                     morale_format_suggestion(&suggestion).text);
}

static bool read_playtest_options(const verb_request *request, playtest *test,
                                  morale_error *error) {
  if (request->operand_count > 1 || !get_option(request, "roster"))
    return morale_fail(error, MORALE_MISSING_INPUT, "roster",
                       "Give the two armies as --roster FILE.csv.");
  for (size_t i = 0; i < request->input_count; i++)
    if (!check_input_name(request->inputs[i].name, error))
      return false;
  for (const morale_field *input = morale_playtest_inputs; input->name;
       input++) {
    const char *text = get_input(request, input->name);
    int value = 0;
    if (!morale_parse_value(input, input->name,
                            text ? text : input->default_value, &value, error))
      return false;
    morale_store_value(input, (char *)&test->battle + input->offset, value);
  }
  static const morale_field by = {"by", MORALE_CHOICE,
                                  .choices = battle_field_names};
  const char *name = get_option(request, "by");
  if (name && !morale_parse_value(&by, "by", name, &test->first_field, error))
    return false;
  test->last_field = name ? test->first_field : FIELD_COUNT - 1;
  return read_simulation_options(request, &test->sim, error);
}

static bool start_battle(const verb_request *request,
                         const morale_game_kind *kind, morale_game *game,
                         morale_error *error) {
  const morale_field *setting = kind->begin.details;
  long long draws = 0;
  char settings[32] = "";
  if (!parse_integer("draws", get_input(request, "draws"), setting->min,
                     setting->max, &draws, error))
    return false;
  if (draws)
    (void)snprintf(settings, sizeof settings, "draws %lld", draws);
  csv_file *roster =
      read_roster(request, kind, get_option(request, "roster"), error);
  if (!roster)
    return false;
  morale_dice *dice = morale_dice_seeded(0, 0);
  bool ok = dice ? morale_game_start(game, &roster->selected, settings, NULL,
                                     dice, error)
                 : morale_fail_no_memory(error);
  morale_dice_free(dice);
  free_csv(roster);
  return ok;
}

static bool run_playtest(verb_request *request, playtest *test,
                         morale_error *error) {
  simulation *sim = &test->sim;
  sim->sampler =
      morale_sampler_new(fight_battle, &test->battle, FIELD_COUNT, error);
  if (!sim->sampler)
    return false;
  morale_sampler_disable_checks(sim->sampler);
  bool ok = run_simulation(request, sim, error);
  if (ok && request->report.format == FORMAT_JSON)
    write_playtest_json(request->report.out, test);
  else if (ok)
    ok = write_playtest_table(&request->report, test, error);
  morale_sampler_free(sim->sampler);
  return ok;
}

bool handle_sim_battle(verb_request *request, morale_error *error) {
  const morale_catalogue *catalogue = request->catalogue;
  morale_game *game = morale_game_create(catalogue, "battle", NULL, error);
  playtest test = {
      .kind = morale_catalogue_find_game_kind(catalogue, "battle", error),
      .battle.battle = game};
  bool ok = game && read_playtest_options(request, &test, error) &&
            start_battle(request, test.kind, game, error) &&
            morale_playtest_check(&test.battle, error) &&
            run_playtest(request, &test, error);
  morale_game_free(game);
  return ok;
}
