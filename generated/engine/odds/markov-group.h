/* Tangled from chapters/engine/odds/markov-group.nw. Do not edit. */
/* The exact distribution of the turn in which a group stops. */
#ifndef MORALE_MARKOV_GROUP_H
#define MORALE_MARKOV_GROUP_H
#include "enumerator.h"

/* Answers a morale_group_query. */
morale_answer_function morale_list_stopping_turns;
#endif
