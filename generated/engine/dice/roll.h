/* Tangled from chapters/engine/dice/roll.nw. Do not edit. */
/* Answers to validated questions, from a player's faces or the generator. */
#ifndef MORALE_ROLL_H
#define MORALE_ROLL_H
#include "source.h"

enum { MORALE_MAX_CHITS = 10000 };

/* Returns the total of one throw of `pool`. */
int morale_roll_pool(morale_dice *dice, const morale_pool *pool);

/* Increments counts[k] for each die that shows kind k. */
void morale_roll_symbols(morale_dice *dice, const morale_symbol_query *query,
                         int *counts);

/* Returns the number of marked chits in one draw. */
int morale_roll_chits(morale_dice *dice, const morale_draw_query *query);
#endif
