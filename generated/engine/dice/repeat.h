/* Tangled from chapters/engine/dice/repeat.nw. Do not edit. */
/* Chains and groups played with real dice. */
#ifndef MORALE_REPEAT_H
#define MORALE_REPEAT_H
#include "source.h"

/* As morale_repeat and morale_repeat_group, for validated arguments. */
int morale_play_chain(morale_dice *dice, const morale_chain *chain, void *state,
                      int step_count);
int morale_play_group(morale_dice *dice, const morale_group_query *query);
#endif
