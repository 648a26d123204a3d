/* Tangled from chapters/engine/schema/rule.nw. Do not edit. */
/* Defining and validating rule descriptors. */
#ifndef MORALE_RULE_H
#define MORALE_RULE_H
#include "morale.h"

/* Defines morale_rule_ID for `Outcome function(const Inputs *, morale_dice *)`.
   The remaining arguments are designated initialisers. */
#define MORALE_RULE(id, function, Inputs, Outcome, ...)                        \
  static void play_rule_##id(const void *context, const void *inputs,          \
                             void *outcome, morale_dice *dice) {               \
    _Static_assert(sizeof(Outcome) <= MORALE_MAX_OUTCOME_SIZE, #Outcome);      \
    (void)context;                                                             \
    *(Outcome *)outcome = function((const Inputs *)inputs, dice);              \
  }                                                                            \
  const morale_rule morale_rule_##id = {.inputs_size = sizeof(Inputs),         \
                                        .outcome_size = sizeof(Outcome),       \
                                        .play = play_rule_##id,                \
                                        __VA_ARGS__}

/* Checks that a query can run `rule`, which was built at run time. */
bool morale_validate_descriptor(const morale_rule *rule, morale_error *error);
#endif
