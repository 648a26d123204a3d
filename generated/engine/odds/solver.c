/* Tangled from chapters/engine/odds/solver.nw. Do not edit. */
/* Assembles the enumerator, the answer functions and the result. */
#include "solver.h"

#include <stdlib.h>

#include "fraction.h"
#include "markov-group.h"
#include "markov.h"
#include "throw-answers.h"

struct morale_solver {
  morale_enumerator enumerator;
  morale_odds odds;
};

static morale_answer_function *const answer_functions[] = {
    [MORALE_ASK_TOTAL] = morale_list_totals,
    [MORALE_ASK_BAND] = morale_list_bands,
    [MORALE_ASK_KINDS] = morale_list_kind_counts,
    [MORALE_ASK_DRAW] = morale_list_draws,
    [MORALE_ASK_CHAIN] = morale_list_chain_ends,
    [MORALE_ASK_GROUP] = morale_list_stopping_turns};
morale_solver *morale_solver_new(void) {
  morale_solver *solver = calloc(1, sizeof *solver);
  if (!solver)
    return NULL;
  morale_init_enumerator(&solver->enumerator, answer_functions);
  morale_init_odds(&solver->odds, &solver->enumerator.budget);
  return solver;
}

void morale_solver_free(morale_solver *solver) {
  if (!solver)
    return;
  morale_clear_odds(&solver->odds);
  morale_clear_enumerator(&solver->enumerator);
  free(solver);
}

morale_odds *morale_solve(morale_solver *solver,
                          const morale_experiment *experiment,
                          double initial_work, morale_error *error) {
  morale_enumerator *enumerator = &solver->enumerator;
  morale_dice *dice = &enumerator->dice;
  if (dice->error.code || enumerator->cache.work > MORALE_MAX_CACHED_WORK)
    morale_clear_cache(&enumerator->cache);
  dice->error.code = MORALE_OK;
  dice->replay = &enumerator->replay;
  dice->trusted = experiment->trusted;
  dice->replay->validated_rule = experiment->validated_rule;
  dice->replay->validated_inputs = experiment->validated_inputs;
  enumerator->budget.spent = initial_work;
  enumerator->budget.spent_on_integers = 0;
  morale_enumerate(enumerator, experiment->play, experiment->context,
                   (size_t)experiment->width, &solver->odds.outcomes);
  morale_prepare_odds(&solver->odds);
  morale_decode_outcomes(experiment, &solver->odds.outcomes);
  return morale_dice_finish(dice, error) ? &solver->odds : NULL;
}

double morale_get_net_work(const morale_solver *solver) {
  const morale_budget *budget = &solver->enumerator.budget;
  return budget->spent - 0.9 * budget->spent_on_integers;
}

morale_odds *morale_odds_of(morale_solver *solver, morale_procedure *play,
                            const void *context, int width,
                            morale_error *error) {
  morale_experiment experiment = {play, context, width};
  if (!solver) {
    morale_fail_no_memory(error);
    return NULL;
  }
  if (!morale_check_experiment(&experiment, error))
    return NULL;
  return morale_solve(solver, &experiment, 0, error);
}
