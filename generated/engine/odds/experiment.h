/* Tangled from chapters/engine/odds/experiment.nw. Do not edit. */
/* A procedure whose outcomes are to be counted. */
#ifndef MORALE_EXPERIMENT_H
#define MORALE_EXPERIMENT_H
#include "distribution.h"

enum { MORALE_MAX_OUTCOME_WIDTH = MORALE_MAX_STATE_SIZE / sizeof(int) + 1 };

typedef struct {
  morale_procedure *play;
  const void *context;
  int width; /* of the outcome, in ints */
  /* Optional: maps an outcome from its sort key to its value, in place. */
  void (*decode_outcome)(const void *context, int *outcome);
  bool trusted; /* its pools and inputs need no validation in a simulation */
  /* Optional: the rule that `play` calls, with inputs that are valid. */
  const void *validated_rule, *validated_inputs;
} morale_experiment;

bool morale_check_experiment(const morale_experiment *experiment,
                             morale_error *error);

/* Applies `decode_outcome`, if there is one, to every key of `outcomes`. */
void morale_decode_outcomes(const morale_experiment *experiment,
                            morale_distribution *outcomes);
#endif
