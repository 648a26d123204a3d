/* Tangled from chapters/rules/brigade/attrition.nw. Do not edit. */
/* The model of fire that the playtest shares. */
#ifndef MORALE_ATTRITION_H
#define MORALE_ATTRITION_H
#include "army.h"

/* The input `hit`, at a given place in a struct of inputs. */
#define MORALE_HIT_INPUT(offset)                                               \
  {                                                                            \
    "hit", MORALE_NUMBER, offset,                                              \
        "each turn a unit loses SP on a d6 of this or less",                   \
        .min = 1, .max = 6, .default_value = "2"                               \
  }

/* Rule 5.12: the SP that one unit loses this turn. */
int morale_roll_attrition(int hit, morale_dice *dice);
#endif
