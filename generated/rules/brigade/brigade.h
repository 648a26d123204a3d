/* Tangled from chapters/rules/brigade/brigade.nw. Do not edit. */
/* The limits and flags that the brigade's chapter shares. */
#ifndef MORALE_BRIGADE_H
#define MORALE_BRIGADE_H
#include "rules/builtin.h"

enum { MORALE_MAX_SP = 20, MORALE_MAX_BRIGADE_UNITS = 30 };

/* Applies a macro to each flag's name, member of morale_unit and help. */
#define MORALE_SURROUNDINGS(F)                                                 \
  F("supported", supported, "an unengaged friend is with or by it"),           \
      F("brigadier", brigadier, "its brigadier is in its square"),             \
      F("cinc", cinc, "the commander-in-chief is in its square"),              \
      F("fortified", fortified, "it is in a fieldwork or fortress"),           \
      F("enemy-adjacent", enemy_adjacent, "an enemy is next to it"),           \
      F("artillery", artillery, "artillery fired at it this turn"),            \
      F("out-of-command", out_of_command, "it is beyond command range")
#endif
