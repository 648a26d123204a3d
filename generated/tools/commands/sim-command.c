/* Tangled from chapters/tools/commands/sim-command.nw. Do not edit. */
/* The verb sim, for a rule of the catalogue. */
#include "rule-output.h"
#include "rule-query.h"
#include "sim-battle.h"
#include "simulation-runner.h"

static void begin_cell_json(writer *out, const morale_query *query,
                            uint64_t seed, uint64_t run_count) {
  begin_json_object(out, NULL);
  add_json_query(out, morale_query_get_rule(query), query);
  add_json_seed(out, "seed", seed);
  add_json_integer(out, "runs", (long long)run_count);
  begin_json_array(out, "odds");
}

static void write_impossible_cell(writer *out, const morale_query *query,
                                  uint64_t seed, const char *cause) {
  begin_cell_json(out, query, seed, 0);
  end_json_array(out);
  add_json_string(out, "impossible", cause);
  end_json_line(out);
}

static void write_cell_json(writer *out, const morale_query *query,
                            const simulation *sim) {
  int field_count = 0;
  const morale_field *const *fields = morale_query_fields(query, &field_count);
  size_t row_count = morale_sampler_get_row_count(sim->sampler);
  begin_cell_json(out, query, sim->seed, sim->completed_count);
  for (size_t row = 0; row < row_count; row++) {
    const int *outcome = morale_sampler_get_outcome(sim->sampler, row);
    begin_json_object(out, NULL);
    begin_json_object(out, "outcome");
    for (int i = 0; i < field_count; i++)
      add_json_field(out, fields[i]->name, fields[i], outcome[i]);
    end_json_object(out);
    add_json_estimate(out, sim, morale_sampler_get_count(sim->sampler, row));
    end_json_object(out);
  }
  end_json_array(out);
  end_json_line(out);
}

static const morale_value *find_axis(const morale_query *query, int axis) {
  int count = 0;
  const morale_value *value = morale_query_values(query, &count);
  while (value->axis != axis || !value->count)
    value++;
  return value;
}

static void add_key_columns(output_table *table, const morale_query *query) {
  int axis_count = morale_query_axes(query), field_count = 0;
  const morale_field *const *fields = morale_query_fields(query, &field_count);
  for (int axis = 0; axis < axis_count; axis++)
    add_column(table, find_axis(query, axis)->slot->name, COLUMN_TEXT);
  for (int i = 0; i < field_count; i++)
    add_column(table, fields[i]->name, COLUMN_TEXT);
  table->key_count = (size_t)axis_count + (size_t)field_count;
}

static void add_value_cell(output_table *table, morale_type type,
                           const char *text, int number) {
  if (type == MORALE_NUMBER)
    add_integer_cell(table, number);
  else
    add_text_cell(table, text ? text : number ? "true" : "false");
}

static void add_axis_cells(output_table *table, const morale_query *query) {
  for (int axis = 0; axis < morale_query_axes(query); axis++) {
    const morale_value *value = find_axis(query, axis);
    add_value_cell(table, value->slot->input->type, value->text, value->number);
  }
}

static void add_blank_row(output_table *table, const morale_query *query) {
  add_axis_cells(table, query);
  for (size_t i = (size_t)morale_query_axes(query); i < table->columns.count;
       i++)
    add_text_cell(table, "");
}

static void add_outcome_rows(output_table *table, const morale_query *query,
                             const simulation *sim, bool spells_never) {
  int field_count = 0;
  const morale_field *const *fields = morale_query_fields(query, &field_count);
  size_t row_count = morale_sampler_get_row_count(sim->sampler);
  for (size_t row = 0; row < row_count; row++) {
    const int *outcome = morale_sampler_get_outcome(sim->sampler, row);
    add_axis_cells(table, query);
    for (int i = 0; i < field_count; i++) {
      const char *const *choices = fields[i]->choices;
      if (spells_never && fields[i]->zero_is_never && !outcome[i])
        add_text_cell(table, "never");
      else
        add_value_cell(table, fields[i]->type,
                       choices ? choices[outcome[i]] : NULL, outcome[i]);
    }
    add_estimate_cells(table, sim, morale_sampler_get_count(sim->sampler, row));
  }
}

static bool simulate_cell(verb_request *request, const morale_query *query,
                          simulation *sim, output_table *table,
                          size_t *row_count, morale_error *error) {
  output_report *report = &request->report;
  sim->sampler = morale_query_create_sampler(query, error);
  bool ok = sim->sampler && run_simulation(request, sim, error);
  *row_count += ok ? morale_sampler_get_row_count(sim->sampler) : 0;
  if (ok && report->format == FORMAT_JSON)
    write_cell_json(report->out, query, sim);
  else if (ok && *row_count > MORALE_MAX_OUTCOMES)
    ok = morale_fail(error, MORALE_TOO_LARGE, "format",
                     "A table of estimates has at most %d rows: narrow a "
                     "range, or use the format json.",
                     MORALE_MAX_OUTCOMES);
  else if (ok)
    add_outcome_rows(table, query, sim, report->format != FORMAT_CSV);
  morale_sampler_free(sim->sampler);
  return ok && check_writer(report->out, error);
}

static bool simulate_query(verb_request *request, const char *title,
                           morale_query *query, simulation *sim,
                           morale_error *error) {
  output_report *report = &request->report;
  output_table table = {.title = title, .value_label = "estimated chance"};
  morale_error cause = {0};
  bool ok = true;
  add_key_columns(&table, query);
  add_estimate_columns(&table, report);
  report->out->deferred |= morale_query_axes(query) > 0;
  size_t cell_count = morale_query_cells(query), row_count = 0;
  sim->completed_count = sim->run_count;
  for (size_t cell = 0;
       ok && cell < cell_count && sim->completed_count == sim->run_count;
       cell++) {
    morale_query_seek(query, cell);
    if (morale_query_check_cell(query, &cause))
      ok = simulate_cell(request, query, sim, &table, &row_count, error);
    else if (report->format == FORMAT_JSON)
      write_impossible_cell(report->out, query, sim->seed, cause.message);
    else
      add_blank_row(&table, query);
  }
  if (!ok || report->format == FORMAT_JSON) {
    free_table(&table);
    return ok;
  }
  ok = write_table(&table, report, error);
  write_simulation_note(report, sim);
  write_blank_cell_note(report, &cause);
  return ok;
}

static bool handle_sim(verb_request *request, morale_error *error) {
  if (morale_names_equal(request->operands[0], "battle"))
    return handle_sim_battle(request, error);
  if (get_option(request, "roster"))
    return morale_fail(error, MORALE_UNKNOWN_INPUT, "roster",
                       "--roster goes only with sim battle.");
  const morale_rule *rule = NULL;
  morale_query *query = read_ready_query(request, &rule, error);
  if (!query)
    return false;
  simulation sim;
  writer title = {0};
  write_query_title(&title, rule, query);
  bool ok =
      check_writer(&title, error) &&
      read_simulation_options(request, &sim, error) &&
      simulate_query(request, get_written_text(&title), query, &sim, error);
  free_writer(&title);
  morale_query_free(query);
  return ok;
}

static const verb_option sim_options[] = {
    OPTION("runs", FORM_VALUE, "N", "how many times to play [100000]"),
    OPTION_SEED,
    OPTION("by", FORM_VALUE, "FIELD,...", "the outcome fields to count by"),
    OPTION("roster", FORM_TABLE, "FILE", "for battle: the two armies, as CSV"),
    OPTION_ENCODING,
    {0}};
const verb_descriptor verb_sim = {
    .name = "sim",
    .summary = "estimate odds by playing many times",
    .usage = "RULE [--INPUT VALUE | --FLAG]... | battle --roster FILE",
    .description =
        "Plays a rule on all cores and gives each outcome that came up, with a "
        "95% confidence interval. A seed gives the same answer on any number "
        "of threads. Ctrl-C shows the runs so far. Ranges and lists make a "
        "table as they do for odds, with impossible cells blank.\n\n"
        "sim battle playtests two armies under unit, brigade and army morale, "
        "from a roster like that of a tracked battle. Each turn a unit loses 1 "
        "SP on a d6 of --hit or less; --draws sets the chits in a turn, and "
        "--turns the nightfall. It reports the winner, the ending, the turn, "
        "and the loser's losses (units) and casualties (SP), or one of them "
        "with --by.",
    .options = sim_options,
    .min_operands = 1,
    .max_operands = -1,
    .operand_keys = (const operand_key[]){{"rule", FORM_STRING}, {0}},
    .formats = ALL_FORMATS,
    .takes_inputs = true,
    .writes_json_lines = true,
    .handle = handle_sim};
