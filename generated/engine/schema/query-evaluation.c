/* Tangled from chapters/engine/schema/query-evaluation.nw. Do not edit. */
/* Rolling and enumerating the current cell of a query. */
#include <limits.h>
#include <math.h>

#include "engine/odds/simulation.h"
#include "engine/odds/solver.h"
#include "query.h"

static int read_field(const morale_field *field, const void *outcome) {
  const void *member = (const char *)outcome + field->offset;
  return field->type == MORALE_FLAG ? *(const bool *)member
                                    : *(const int *)member;
}

static bool require_ready(const morale_query *query, morale_error *error) {
  if (!query->is_ready)
    morale_fail(error, MORALE_BAD_REQUEST, "", "The query is not ready.");
  return query->is_ready;
}

bool morale_query_roll(const morale_query *query, morale_dice *dice,
                       int *outcome, morale_error *error) {
  if (!require_ready(query, error))
    return false;
  const morale_rule *rule = query->rule;
  _Alignas(max_align_t) char scratch[MORALE_MAX_OUTCOME_SIZE];
  rule->play(rule->context, query->inputs, scratch, dice);
  for (int i = 0; rule->fields[i].name; i++)
    outcome[i] = read_field(&rule->fields[i], scratch);
  return morale_dice_finish(dice, error);
}

void morale_query_play(const void *context, int *outcome, morale_dice *dice) {
  const morale_query *query = context;
  const morale_rule *rule = query->rule;
  _Alignas(max_align_t) char scratch[MORALE_MAX_OUTCOME_SIZE];
  bool is_coarse = rule->play_coarse && !query->shows_throw;
  (is_coarse ? rule->play_coarse : rule->play)(rule->context, query->inputs,
                                               scratch, dice);
  for (int i = 0; i < query->field_count; i++) {
    int value = read_field(query->fields[i], scratch);
    outcome[i] = query->fields[i]->zero_is_never && !value ? INT_MAX : value;
  }
}

void morale_query_decode_outcome(const void *context, int *outcome) {
  const morale_query *query = context;
  for (int i = 0; i < query->field_count; i++)
    if (query->fields[i]->zero_is_never && outcome[i] == INT_MAX)
      outcome[i] = 0;
}

static morale_experiment describe_experiment(const morale_query *query) {
  morale_experiment experiment = {morale_query_play,
                                  query,
                                  query->field_count,
                                  .trusted = true,
                                  .validated_rule = query->rule,
                                  .validated_inputs = query->inputs};
  for (int i = 0; i < query->field_count; i++)
    if (query->fields[i]->zero_is_never)
      experiment.decode_outcome = morale_query_decode_outcome;
  return experiment;
}

morale_odds *morale_query_odds(morale_query *query, morale_solver *solver,
                               morale_error *error) {
  if (!solver)
    morale_fail_no_memory(error);
  if (!solver || !require_ready(query, error) ||
      !morale_query_check_cell(query, error))
    return NULL;
  double inherited = query->axis_count ? fmax(query->work_spent, 0) : 0;
  morale_experiment experiment = describe_experiment(query);
  morale_odds *odds = morale_solve(solver, &experiment, inherited, error);
  query->work_spent += morale_get_net_work(solver) - inherited;
  query->work_spent -= (double)MORALE_TABLE_BUDGETS * MORALE_MAX_WORK /
                       (double)query->possible_cell_count;
  return odds;
}

morale_sampler *morale_query_create_sampler(const morale_query *query,
                                            morale_error *error) {
  if (!require_ready(query, error) || !morale_query_check_cell(query, error))
    return NULL;
  morale_experiment experiment = describe_experiment(query);
  return morale_create_sampler(&experiment, error);
}
