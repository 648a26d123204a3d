/* Tangled from chapters/rules/roleplay/fight-extension.nw. Do not edit. */
/* Extends the entry for `fight` with a further system. */
#ifndef MORALE_FIGHT_EXTENSION_H
#define MORALE_FIGHT_EXTENSION_H
#include "engine/schema/rule.h"

/* The entry's inputs are the choice, the situation, and then each system's. */
enum { MORALE_FIRST_SYSTEM_INPUT = 2, MORALE_MAX_SYSTEMS = 32 };

typedef struct {
  const morale_rule *rule;           /* the entry that has this context */
  const morale_rule *const *systems; /* in the order of the choice */
} morale_fight_context;

/* The `extend` function of the entry for `fight`. */
const morale_rule *morale_extend_fight(const morale_rule *fight,
                                       const morale_rule *added,
                                       morale_error *error);
#endif
