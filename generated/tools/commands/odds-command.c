/* Tangled from chapters/tools/commands/odds-command.nw. Do not edit. */
/* The verb odds. */
#include "odds-command.h"
#include "odds-stream.h"
#include "odds-table.h"
#include "rule-query.h"

bool read_odds_view(const verb_request *request, odds_view *view,
                    morale_error *error) {
  const char *by = get_option(request, "by");
  *view = (odds_view){.by = by && *by ? by : NULL,
                      .cumulative = get_option(request, "cumulative"),
                      .mean = get_option(request, "mean"),
                      .brief = get_option(request, "brief")};
  for (size_t i = 0; i < request->option_count; i++) {
    if (strcmp(request->options[i].name, "where") != 0)
      continue;
    if (view->conditions == MAX_CONDITIONS)
      return morale_fail(error, MORALE_TOO_LARGE, "where",
                         "Give where at most %d times.", MAX_CONDITIONS);
    view->where[view->conditions++] = request->options[i].value;
  }
  return true;
}

bool write_odds(output_report *report, const morale_rule *rule,
                morale_query *query, const odds_view *view,
                morale_error *error) {
  odds_iterator iterator;
  bool ok = init_odds_iterator(&iterator, rule, query, view, error);
  report->out->deferred |= iterator.axis_count > 0;
  if (ok && report->format == FORMAT_JSON)
    ok = stream_json_odds(&iterator, report->out, error);
  else if (ok && report->format == FORMAT_CSV)
    ok = stream_csv_odds(&iterator, report->out, error);
  else if (ok)
    ok = tabulate_odds(&iterator, report, error);
  clear_odds_iterator(&iterator);
  return ok;
}

static bool handle_odds(verb_request *request, morale_error *error) {
  odds_view view;
  if (!read_odds_view(request, &view, error))
    return false;
  const morale_rule *rule = NULL;
  morale_query *query = read_query(request, &rule, error);
  bool ok = query && write_odds(&request->report, rule, query, &view, error);
  morale_query_free(query);
  return ok;
}

static const verb_option odds_options[] = {
    OPTION("by", FORM_VALUE, "FIELDS",
           "the outcome fields to tell apart, such as state,mac"),
    OPTION("where", FORM_STRINGS, "EVENT",
           "only the chance of this, such as result=breaks, level=A,B, "
           "total=8..12 or 'total>7'; given twice, of both together"),
    FLAG_OPTION("mean", "only the mean of a number; with --where, given that"),
    CHOICE_OPTION("cumulative", "WAY", MORALE_WORDS("at-least", "at-most"),
                  "running totals: at-least or at-most"),
    FLAG_OPTION("brief", "with --where or --mean, the bare figure",
                .scope = SCOPE_COMMAND_LINE),
    OPTION_CHART,
    OPTION_ENCODING,
    {0}};
const verb_descriptor verb_odds = {
    .name = "odds",
    .summary = "give a rule's exact odds, or a table of them",
    .usage = "RULE [--INPUT VALUES | --FLAG]...",
    .description =
        "RULE is a name from morale rules, or a dice expression such as "
        "4dA+d6. For its inputs and outcomes, see morale odds RULE --help.\n\n"
        "An input given as a range (2..12, or 0..60/5 in steps of five) or a "
        "list (7,9 or false,true) becomes an axis of a table. With --where or "
        "--mean, the last of several axes runs across the top. A cell whose "
        "inputs are impossible together is blank.\n\n"
        "--where takes = or != with a list of values and ranges, or one of < "
        "<= > >= with one value; quote these in a shell. Choices compare in "
        "the "
        "order that the rule's --help shows, so level>=B is A or B, and "
        "result>=retreats is retreats or worse. Unordered choices must be "
        "listed. Never comes after every number, so broke-at>=2 includes it.",
    .options = odds_options,
    .min_operands = 1,
    .max_operands = -1,
    .operand_keys = (const operand_key[]){{"rule", FORM_STRING}, {0}},
    .formats = ALL_FORMATS,
    .takes_inputs = true,
    .writes_json_lines = true,
    .handle = handle_odds};
