/* Tangled from chapters/engine/odds/experiment.nw. Do not edit. */
/* Validates an experiment, and decodes its outcomes. */
#include "experiment.h"

bool morale_check_experiment(const morale_experiment *experiment,
                             morale_error *error) {
  if (experiment->play && experiment->width >= 1 &&
      experiment->width <= MORALE_MAX_OUTCOME_WIDTH)
    return true;
  return morale_fail(error, MORALE_BAD_REQUEST, "",
                     "Odds need a procedure with 1 to %d ints of outcome.",
                     MORALE_MAX_OUTCOME_WIDTH);
}

void morale_decode_outcomes(const morale_experiment *experiment,
                            morale_distribution *outcomes) {
  for (size_t i = 0; experiment->decode_outcome && i < outcomes->count; i++)
    experiment->decode_outcome(experiment->context,
                               morale_get_key(outcomes, i));
}
